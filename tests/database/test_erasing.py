"""What is deleted from SQLite is gone from its files, and deleting needs no free room."""

import subprocess
import sys

import pytest

from tests.cli.command import run
from tests.records.samples import receipt_for, signing_key
from tests.sets.clubs import Club
from tests.sync.devices import Device, write


def test_nothing_that_was_deleted_stays_readable(site, tmp_path):
    def is_readable(word):
        # Closing a file in this process would drop SQLite's locks on it.
        return subprocess.run(["grep", "-rqF", word, tmp_path]).returncode == 0

    key, phone, club = signing_key(data_dir=tmp_path), Device(site).start(), Club(site, title="OldTitle")
    phone.exchange(write(pad="OldProgress" * 5000))
    renamed, _ = club.join("OldName"), club.join("OldPupil")
    site.post("/api/records", json={"receipt": receipt_for(key, 5), "name": "OldRecord"})
    for word, delete in [
        ("OldProgress", lambda: phone.ask("erase")),
        ("OldName", lambda: club.as_maker("player", player=renamed.id, name="Ada")),
        ("OldPupil", lambda: club.step("clear")),
        ("OldTitle", lambda: club.as_maker("delete")),
        ("OldRecord", lambda: run("records", "remove", "--name", "OldRecord", ATLAS_DATA_DIR=tmp_path)),
    ]:
        assert is_readable(word)
        delete()
        assert not is_readable(word)


ON_A_SMALL_DISK = """
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path
from tests.cli.command import run
from tests.server import running_server
from tests.sync.devices import Device, write

disk, names = Path(sys.argv[1]), count()

def add(device):
    return device.post("exchange", since=2**50, writes=[write(f"chart:{next(names)}", pad="x" * 400_000)])

def fill():
    with suppress(OSError), (disk / "other").open("ab", buffering=0) as file:
        for _ in range(10_000):
            file.write(bytes(4096))

def remove_the_largest():
    id = run("sync", "list", ATLAS_DATA_DIR=disk).stdout.split()[0]
    print(run("sync", "remove", "--id", id, ATLAS_DATA_DIR=disk).stdout.strip())

with running_server(disk) as server:
    glutton, player = Device(server.client).start(), Device(server.client).start()
    for _ in range(8):
        add(glutton).raise_for_status()
    fill()
    print(add(glutton).status_code)
    remove_the_largest()
    print(add(player).status_code)
fill()
remove_the_largest()
"""


def test_remove_works_on_a_full_disk_whether_or_not_the_site_runs(tmp_path):
    mount = f'mount -t tmpfs -o size=32m none "{tmp_path}" && exec "$@"'
    on_the_disk = ["unshare", "--map-root-user", "--mount", "sh", "-c", mount, "sh"]
    if sys.platform != "linux" or subprocess.run([*on_the_disk, "true"], capture_output=True).returncode:
        pytest.skip("this machine cannot mount a small disk of the test's own")
    printed = subprocess.check_output(
        [*on_the_disk, sys.executable, "-c", ON_A_SMALL_DISK, tmp_path], text=True
    )
    assert printed.splitlines() == ["503", "Removed 1 player.", "200", "Removed 1 player."]
