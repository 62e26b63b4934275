import pytest

from app.database.errors import Unusable
from app.database.location import open_database
from app.settings import Settings


@pytest.mark.parametrize(
    "url", ["secret", "mysql://a:secret@b/c", "postgresql://a:secret@b:x/c", "sqlite://"]
)
def test_a_wrong_database_url_is_refused_without_showing_its_password(url):
    with pytest.raises(Unusable, match="ATLAS_DATABASE_URL") as refusal:
        open_database(Settings(database_url=url))
    assert "secret" not in str(refusal.value)
