import string

import pytest

from app.records.entry import Entry
from app.records.tickets import BadToken, Notary, TooFast

PUZZLE = "nuribou/2/1/g./"
START = 1_800_000_000
DAY = 24 * 60 * 60


def notary_at(seconds, key="key"):
    return Notary(key, lambda: START + seconds)


def finish(ticket, seconds):
    notary = notary_at(seconds)
    return notary.issue_receipt(notary.read_ticket(ticket))


@pytest.fixture
def ticket():
    return notary_at(0).issue_ticket(PUZZLE, "nuribou-001")


def test_a_receipt_carries_the_time_from_ticket_to_finish(ticket):
    receipt, ms = finish(ticket, 61.5)
    ticket_id = notary_at(0).read_ticket(ticket).id
    assert ms == 61_500
    assert notary_at(500).read_receipt(receipt, "Ada") == Entry(
        ticket_id, PUZZLE, "nuribou-001", "Ada", ms, START + 61
    )


@pytest.mark.parametrize("seconds", [0.999, -30])
def test_under_a_second_is_refused_and_the_ticket_stays_good(ticket, seconds):
    with pytest.raises(TooFast):
        finish(ticket, seconds)
    assert finish(ticket, 1)[1] == 1000


def test_tickets_and_receipts_last_a_day(ticket):
    receipt, _ = finish(ticket, DAY)
    assert notary_at(2 * DAY).read_receipt(receipt, "Ada").ms == DAY * 1000
    with pytest.raises(BadToken, match="began more than a day ago"):
        finish(ticket, DAY + 1)
    with pytest.raises(BadToken, match="ended more than a day ago"):
        notary_at(2 * DAY + 1).read_receipt(receipt, "Ada")


def test_every_change_of_one_character_is_refused(ticket):
    for index, original in enumerate(ticket):
        for other in {*string.ascii_letters, *string.digits, *"~=é", ""} - {original}:
            with pytest.raises(BadToken):
                finish(ticket[:index] + other + ticket[index + 1 :], 5)


def test_another_sites_ticket_is_refused(ticket):
    with pytest.raises(BadToken):
        notary_at(5, key="other").read_ticket(ticket)


def test_a_receipt_is_no_ticket_and_a_ticket_no_receipt(ticket):
    with pytest.raises(BadToken, match="not a ticket"):
        finish(finish(ticket, 5)[0], 10)
    with pytest.raises(BadToken, match="not a receipt"):
        notary_at(5).read_receipt(ticket, "Ada")
