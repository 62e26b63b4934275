import subprocess
from pathlib import Path

import pytest

from tests.cli.command import failure_of, run
from tests.server import COMMAND, environment
from tests.sync.devices import Device, write

SAMPLE = (Path(__file__).parents[1] / "records" / "released" / "sync-1.jsonl").read_text(encoding="utf-8")


@pytest.fixture
def phone(open_site):
    """The larger of two players."""
    site = open_site()
    Device(site).start()
    phone = Device(site, "Zoë’s phone").start()
    phone.paired().exchange(write(pad="山\u2028" * 1000), write("draft:nanro"))
    return phone


def test_list_shows_whom_remove_takes(phone, tmp_path):
    large, small = run("sync", "list", ATLAS_DATA_DIR=tmp_path).stdout.splitlines()
    assert large.split()[1:3] + large.split()[4:] == ["6.5", "kB", "2", "devices"]
    assert "Say whom" in failure_of("sync", "remove", ATLAS_DATA_DIR=tmp_path)
    assert "No player" in failure_of("sync", "remove", "--over", 5, "--idle", 1, ATLAS_DATA_DIR=tmp_path)
    assert run("sync", "remove", "--over", 5, ATLAS_DATA_DIR=tmp_path).stdout == "Removed 1 player.\n"
    assert phone.post("status").status_code == 401
    assert run("sync", "remove", "--id", small.split()[0], ATLAS_DATA_DIR=tmp_path).returncode == 0


def test_devices_carry_on_after_a_move_to_another_database(phone, open_site, tmp_path, database_url):
    file, there = tmp_path / "sync.jsonl", {"ATLAS_DATABASE_URL": database_url}
    run("sync", "export", file, ATLAS_DATA_DIR=tmp_path)
    assert run("sync", "import", file, **there).stdout == "Imported 2 players.\n"
    assert "Left 2" in run("sync", "import", "-", stdin=file.read_bytes(), **there).stdout
    assert run("sync", "export", **there).stdout.encode() == file.read_bytes()
    moved = Device(open_site(database_url=database_url), secret=phone.secret)
    assert moved.ask("status") == phone.ask("status")
    assert moved.exchange() == phone.exchange()
    assert moved.join(phone.recovery).status_code == 200


def test_import_checks_the_whole_file_first_and_names_the_cause(phone, tmp_path):
    whole = run("sync", "export", ATLAS_DATA_DIR=tmp_path).stdout.encode()
    there = {"ATLAS_DATA_DIR": tmp_path / "new"}
    assert "not a sync export" in failure_of("sync", "import", "-", stdin=b"id,chart\n", **there)
    assert not (tmp_path / "new").exists()
    for cut, cause in [
        (whole[:-9], "Line 3 is cut short"),
        (whole[: whole.rindex(b"\n", 0, -1) + 1], "counts 2"),
    ]:
        refusal = failure_of("sync", "import", "-", stdin=cut, **there)
        assert "Nothing was added" in refusal
        assert cause in refusal
    assert not (tmp_path / "new").exists()


def test_a_deep_entry_that_an_earlier_release_took_does_not_stop_an_import(tmp_path):
    deep = SAMPLE.replace('[\\"offered\\"]', "[" * 982 + "]" * 982)
    assert run("sync", "import", "-", stdin=deep.encode(), ATLAS_DATA_DIR=tmp_path).returncode == 0
    assert "[" * 982 in run("sync", "export", ATLAS_DATA_DIR=tmp_path).stdout


def test_an_export_is_private_even_where_a_public_file_was(phone, tmp_path):
    named, redirected = tmp_path / "sync.jsonl", tmp_path / "piped.jsonl"
    for file in (named, redirected):
        file.touch()
        file.chmod(0o644)
    run("sync", "export", named, ATLAS_DATA_DIR=tmp_path)
    with redirected.open("w") as output:
        subprocess.run([COMMAND, "sync", "export"], stdout=output, env=environment(ATLAS_DATA_DIR=tmp_path))
    assert {file.stat().st_mode & 0o777 for file in tmp_path.iterdir()} == {0o600}


@pytest.mark.parametrize(("ending", "encoding"), [("\n", "utf-8"), ("\r", "utf-8-sig"), ("\r\n", "utf-16")])
def test_an_export_of_version_1_opens_whole_however_it_was_saved(tmp_path, ending, encoding):
    saved = SAMPLE.replace("\n", ending).encode(encoding)
    assert run("sync", "import", "-", stdin=saved, ATLAS_DATA_DIR=tmp_path).stdout == "Imported 1 player.\n"
    assert run("sync", "export", ATLAS_DATA_DIR=tmp_path).stdout.splitlines()[1:] == SAMPLE.splitlines()[1:]
