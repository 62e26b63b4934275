import pytest

from app.console.terminal import plain
from tests.cli.command import failure_of, run
from tests.records.samples import CHART, OTHER_CHART, entry, opened_store, stored_entries

ENTRIES = [entry("=Zoë", 1500), entry("山田", 30_000), entry("Bo", 2000, OTHER_CHART)]


@pytest.fixture
def data_dir(tmp_path):
    with opened_store(data_dir=tmp_path) as store:
        store.add_all(ENTRIES)
    return tmp_path


def test_list_shows_what_remove_takes(data_dir):
    options = ["--under", "2.5", "--chart", CHART.id]
    listed = run("records", "list", *options, ATLAS_DATA_DIR=data_dir).stdout
    assert listed.split() == [ENTRIES[0].id, CHART.id, "1.500", "s", "2027-01-15T08:00:00Z", "=Zoë"]
    assert run("records", "remove", *options, ATLAS_DATA_DIR=data_dir).stdout == "Removed 1 record.\n"
    assert stored_entries(data_dir=data_dir) == ENTRIES[1:]


def test_remove_takes_an_id_or_a_name_in_any_unicode_form(data_dir):
    run("records", "remove", "--id", ENTRIES[1].id, ATLAS_DATA_DIR=data_dir)
    run("records", "remove", "--name", "=Zoe\u0308", ATLAS_DATA_DIR=data_dir)
    assert stored_entries(data_dir=data_dir) == ENTRIES[2:]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ([], "Say what"),
        (["--name", ""], "visible"),
        (["--under", "inf"], "seconds"),
        (["--name", "Cy"], "No record"),
    ],
)
def test_a_doubtful_removal_removes_nothing(data_dir, options, cause):
    assert cause in failure_of("records", "remove", *options, ATLAS_DATA_DIR=data_dir)
    assert stored_entries(data_dir=data_dir) == ENTRIES


def test_export_and_import_move_records_to_another_database(data_dir, database_url):
    exported = run("records", "export", ATLAS_DATA_DIR=data_dir).stdout.encode()
    reports = [
        run("records", "import", "-", stdin=exported, ATLAS_DATABASE_URL=database_url).stdout for _ in "12"
    ]
    assert reports == ["Imported 3 records.\n", "Imported 0 records. Left 3 that the database already had.\n"]
    assert stored_entries(database_url=database_url) == ENTRIES


def test_one_wrong_line_imports_nothing(data_dir, tmp_path_factory):
    backup, elsewhere = data_dir / "backup.csv", tmp_path_factory.mktemp("elsewhere")
    run("records", "export", backup, ATLAS_DATA_DIR=data_dir)
    backup.write_bytes(backup.read_bytes().replace(b",2000,", b",soon,"))
    assert "Line 4 has 'soon' under ms" in failure_of("records", "import", backup, ATLAS_DATA_DIR=elsewhere)
    assert stored_entries(data_dir=elsewhere) == []


def test_the_wrong_data_folder_does_not_replace_a_backup_with_nothing(tmp_path):
    backup = tmp_path / "backup.csv"
    backup.write_text("precious")
    assert "There is no database" in failure_of("records", "export", backup, ATLAS_DATA_DIR=tmp_path / "typo")
    assert backup.read_text() == "precious"


def test_a_private_backup_stays_private_when_it_is_replaced(data_dir):
    backup = data_dir / "backup.csv"
    backup.touch(0o600)
    run("records", "export", backup, ATLAS_DATA_DIR=data_dir)
    assert ENTRIES[0].id in backup.read_text(encoding="utf-8")
    assert backup.stat().st_mode & 0o777 == 0o600


def test_an_export_never_replaces_a_database(data_dir):
    assert "is a database" in failure_of(
        "records", "export", data_dir / "records.sqlite3", ATLAS_DATA_DIR=data_dir
    )
    assert stored_entries(data_dir=data_dir) == ENTRIES


def test_control_characters_never_reach_a_terminal():
    assert plain("Zoë\x1b[2J\u202e\n") == r"Zoë\x1b[2J\u202e\n"
