"""Entries, stores and receipts for tests."""

import time
from contextlib import closing, contextmanager
from dataclasses import replace

from app.catalog import load_catalog
from app.database.location import open_database
from app.database.migrations import migrate
from app.puzzles.formats.links import puzzle_key
from app.records.entry import Entry, new_id
from app.records.store import Selection, Store
from app.records.tickets import Notary, stored_key
from app.settings import Settings

CHART = load_catalog().chart("nanro-001")
OTHER_CHART = load_catalog().chart("nanro-002")


def entry(name="Ada", ms=60_000, chart=CHART, **changes):
    return replace(Entry(new_id(), puzzle_key(chart.puzzle), chart.id, name, ms, 1_800_000_000), **changes)


@contextmanager
def opened_store(**settings):
    with closing(open_database(Settings(**settings))) as database:
        migrate(database)
        yield Store(database)


def stored_entries(**settings):
    with opened_store(**settings) as store:
        return list(store.entries(Selection()))


def signing_key(**settings):
    with opened_store(**settings) as store:
        return stored_key(store.database)


def ticket_from(key, seconds_ago, chart=CHART):
    """What the site would have issued that long ago, so that no test has to wait."""
    return Notary(key, lambda: time.time() - seconds_ago).issue_ticket(puzzle_key(chart.puzzle), chart.id)


def receipt_for(key, seconds):
    notary = Notary(key)
    return notary.issue_receipt(notary.read_ticket(ticket_from(key, seconds)))[0]
