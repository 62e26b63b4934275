"""Each of these runs on SQLite and on PostgreSQL."""

import multiprocessing
from dataclasses import replace
from unittest.mock import Mock

import pytest

from app.records.entry import Removed
from app.records.store import Selection, ranking_of
from tests.records.samples import OTHER_CHART, entry, opened_store, signing_key


@pytest.fixture
def store(database_url):
    with opened_store(database_url=database_url) as store:
        yield store


def names(entries):
    return [entry.name for entry in entries]


def test_ranks_go_by_time_and_then_by_who_was_first(store):
    early = entry("early", 5000, finished=1_700_000_000)
    claims = [entry("late", 5000), entry("slow", 9000), entry("fast", 2000), early]
    store.claim(entry("elsewhere", 1000, OTHER_CHART))
    assert [store.claim(claim) for claim in claims] == [1, 2, 1, 2]
    assert names(ranking_of(early.puzzle).fastest(store.database, 3)) == ["fast", "early", "late"]


def test_one_ticket_makes_one_entry_and_the_first_claim_stands(store):
    first = entry("Ada", 9000)
    store.add_all([first, entry("Bo", 5000)])
    assert store.claim(replace(first, name="Eve", ms=1000)) == 2
    assert names(store.entries(Selection())) == ["Bo", "Ada"]


def test_a_name_stays_text(store):
    hostile = entry("';DROP TABLE records;%s😀")
    store.claim(hostile)
    assert list(store.entries(Selection(name=hostile.name))) == [hostile]
    assert store.remove(Selection(name="%")) == 0


@pytest.mark.parametrize(
    ("selection", "left"),
    [
        (Selection(id="b" * 16), ["Ada", "Cy"]),
        (Selection(name="Ada"), ["Bo", "Cy"]),
        (Selection(under_ms=3000), ["Cy"]),
        (Selection(under_ms=9000, puzzle=entry().puzzle), ["Cy"]),
        (Selection(under_ms=2000, name="Bo"), ["Ada", "Bo", "Cy"]),
    ],
)
def test_removal_takes_only_what_meets_every_condition(store, selection, left):
    store.add_all([entry("Ada", 1000), entry("Bo", 2000, id="b" * 16), entry("Cy", 3000, OTHER_CHART)])
    assert store.remove(selection) == 3 - len(left)
    assert names(store.entries(Selection())) == left


def test_a_removed_entry_comes_back_by_import_but_not_by_its_receipt(store):
    rude = entry("rude")
    store.claim(rude)
    store.remove(Selection(name="rude"))
    with pytest.raises(Removed):
        store.claim(rude)
    assert list(store.entries(Selection())) == []
    assert store.add_all([rude]) == 1
    assert store.claim(rude) == 1


def test_adding_many_is_all_or_nothing(store):
    def interrupted():
        yield from (entry() for _ in range(1500))
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        store.add_all(interrupted())
    assert list(store.entries(Selection())) == []


def test_claims_go_in_between_the_batches_of_an_import_or_a_removal(store, database_url, monkeypatch):
    with opened_store(database_url=database_url) as site:
        monkeypatch.setattr("app.records.store.time", Mock(sleep=lambda _: site.claim(entry("live"))))
        many = [entry() for _ in range(1200)]
        assert store.add_all(many[:700]) == 700
        assert store.add_all(many) == 500
        assert store.remove(Selection(name="Ada")) == 1200
    assert names(store.entries(Selection())) == ["live"] * 5


def start_with_the_others(barrier, keys, database_url):
    barrier.wait()
    try:
        keys.put(signing_key(database_url=database_url))
    except Exception as error:
        keys.put(error)


def test_processes_that_start_at_once_share_one_key(database_url):
    context = multiprocessing.get_context("spawn")
    barrier, keys = context.Barrier(4), context.SimpleQueue()
    processes = [
        context.Process(target=start_with_the_others, args=(barrier, keys, database_url)) for _ in range(4)
    ]
    for process in processes:
        process.start()
    for process in processes:
        process.join()
    assert [process.exitcode for process in processes] == [0] * 4
    assert {keys.get() for _ in processes} == {signing_key(database_url=database_url)}


def test_a_times_rank_follows_the_table_and_is_0_without_an_entry(store):
    ada, elsewhere = entry("Ada", 5000), entry("Cy", 1000, OTHER_CHART)
    times = [(ada.puzzle, 5000), (ada.puzzle, 1000), (elsewhere.puzzle, 1000), (ada.puzzle, 5000)]
    store.add_all([ada, elsewhere])
    assert store.ranks(times) == [1, 0, 1, 1]
    store.claim(entry("Bo", 4999))
    assert store.ranks(times) == [2, 0, 1, 2]
    store.remove(Selection(name="Ada"))
    assert store.ranks(times) == [0, 0, 1, 0]
