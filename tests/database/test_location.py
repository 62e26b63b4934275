import pytest

from app.database.errors import Unusable
from app.database.location import open_database
from app.settings import Settings


@pytest.mark.parametrize(
    "url",
    [
        *["secret", "mysql://a:secret@b/c", "postgresql://a:secret@b:x/c", "sqlite://"],
        *[f"postgresql://a:my@{rest}@127.0.0.1/c" for rest in ["secret", "secret/x", "x/secret", "secret?x"]],
    ],
)
def test_a_wrong_database_url_is_refused_without_showing_its_password(url):
    with pytest.raises(Unusable, match="ATLAS_DATABASE_URL") as refusal:
        open_database(Settings(database_url=url))
    assert "secret" not in str(refusal.value)


@pytest.mark.parametrize(
    "rest", ["a:my%40secret@b/c", "a@site:secret@b/c", "a:secret@b/c?application_name=a@b"]
)
def test_an_at_sign_is_welcome_where_it_cannot_be_misread(rest):
    assert "secret" not in str(open_database(Settings(database_url=f"postgresql://{rest}")))
