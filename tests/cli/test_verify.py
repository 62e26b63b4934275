"""The command's verdict. What makes a chart sound is tested with the catalog."""

import shutil
from dataclasses import replace

import pytest

from app.catalog import Catalog
from app.cli import verify
from app.console.terminal import Failure
from app.resources import CHARTS
from tests.records.samples import CHART, OTHER_CHART


@pytest.fixture
def verify_only(monkeypatch):
    def verify_only(*charts, collection_problems=()):
        monkeypatch.setattr(Catalog, "everything", lambda _: charts)
        monkeypatch.setattr(verify, "verify_collection", lambda _: list(collection_problems))
        verify.verify()

    return verify_only


def test_sound_charts_pass(verify_only, capsys):
    verify_only(CHART, OTHER_CHART)
    assert capsys.readouterr() == ("Verified 2 charts.\n", "")


def test_every_problem_is_printed_and_fails_the_command(verify_only, capsys):
    with pytest.raises(Failure, match="Found 2 problems in 2 charts"):
        verify_only(
            replace(CHART, link="nanro/2/1/0h"), OTHER_CHART, collection_problems=["A shelf is short."]
        )
    shelf, chart = capsys.readouterr().err.splitlines()
    assert (shelf, chart.split()[0]) == ("A shelf is short.", CHART.id)


@pytest.mark.parametrize("name", ["atlas.jsonl", "plan.toml"])
def test_a_damaged_file_is_one_line(name, tmp_path, monkeypatch):
    shutil.copytree(CHARTS, tmp_path, dirs_exist_ok=True)
    (tmp_path / "nanro" / name).write_text("{")
    monkeypatch.setattr(verify, "load_catalog", lambda: Catalog(tmp_path))
    with pytest.raises(Failure, match="cannot be read"):
        verify.verify()
