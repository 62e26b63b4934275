"""Times a first solve without storing anything: the player carries the signed start and result."""

import hashlib
import hmac
import secrets
import time
from collections.abc import Callable
from dataclasses import astuple, dataclass

from itsdangerous import Signer
from sqlalchemy import Column, Integer, MetaData, Table, Text, select

from app.database.connection import Database
from app.messages import Problem, Say
from app.records.entry import LONGEST_MS, SHORTEST_MS, Entry, new_id

_SEPARATOR = "~"  # No field can hold one.
_MOST_FIELDS = 5
_FORGED = {
    "ticket": Say("This is not a ticket that this site issued."),
    "receipt": Say("This is not a receipt that this site issued."),
}
# Players read these, and have never heard of a ticket or a receipt.
_EXPIRED = {
    "ticket": Say("This solve began more than a day ago, so it can no longer be timed."),
    "receipt": Say("This solve ended more than a day ago, so it can no longer go on the records."),
}

signing_keys = Table(
    "signing_keys",
    MetaData(),
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("secret", Text, nullable=False),
)


class BadToken(Problem):
    """A ticket or receipt that this site did not sign, or that has expired."""


class TooFast(Problem):
    """A finish that no person could have made."""


@dataclass(frozen=True)
class Attempt:
    id: str
    puzzle: str
    chart: str
    started_ms: int


class Notary:
    """Issues and reads tickets and receipts. Each is good for a day."""

    def __init__(self, key: str, clock: Callable[[], float] = time.time) -> None:
        self._key = key
        self._clock = clock

    def issue_ticket(self, puzzle: str, chart: str) -> str:
        return self._sign("ticket", *astuple(Attempt(new_id(), puzzle, chart, self._now_ms())))

    def read_ticket(self, ticket: str) -> Attempt:
        id, puzzle, chart, started_ms = self._verify("ticket", ticket)
        self._refuse_expired("ticket", int(started_ms))
        return Attempt(id, puzzle, chart, int(started_ms))

    def issue_receipt(self, attempt: Attempt) -> tuple[str, int]:
        """Stop the clock, and return the receipt with the milliseconds that it vouches for."""
        now = self._now_ms()
        ms = min(now - attempt.started_ms, LONGEST_MS)
        if ms < SHORTEST_MS:
            raise TooFast(Say("A time under one second is not accepted. The ticket is still good."))
        return self._sign("receipt", attempt.id, attempt.puzzle, attempt.chart, ms, now), ms

    def read_receipt(self, receipt: str, name: str) -> Entry:
        id, puzzle, chart, ms, finished_ms = self._verify("receipt", receipt)
        self._refuse_expired("receipt", int(finished_ms))
        return Entry(id, puzzle, chart, name, int(ms), int(finished_ms) // 1000)

    def id_in(self, receipt: str) -> str:
        """The entry that it made, however long ago."""
        return self._verify("receipt", receipt)[0]

    def _now_ms(self) -> int:
        return round(self._clock() * 1000)

    def _sign(self, kind: str, *fields: object) -> str:
        signer = Signer(
            self._key, salt=kind, sep=_SEPARATOR, key_derivation="hmac", digest_method=hashlib.sha256
        )
        return signer.sign(_SEPARATOR.join(map(str, fields))).decode()

    def _verify(self, kind: str, token: str) -> list[str]:
        # Signing again, unlike Signer.unsign, also refuses a change to the spare bits of the last letter.
        fields = token.split(_SEPARATOR, _MOST_FIELDS)[:-1]
        if not (token.isascii() and hmac.compare_digest(self._sign(kind, *fields), token)):
            raise BadToken(_FORGED[kind])
        return fields

    def _refuse_expired(self, kind: str, issued_ms: int) -> None:
        if self._now_ms() - issued_ms > LONGEST_MS:
            raise BadToken(_EXPIRED[kind])


def stored_key(database: Database) -> str:
    """The key that signs tickets. The first process to ask makes it, and all others get the same one."""
    query = select(signing_keys.c.secret)
    with database.reading() as connection:
        if key := connection.scalar(query):
            return str(key)
    with database.writing() as connection:
        connection.execute(database.insert_new(signing_keys), {"id": 1, "secret": secrets.token_hex(32)})
        return str(connection.scalar(query))
