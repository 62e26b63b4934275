"""Times a first solve by the server's clock."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, Field

from app.catalog import Chart
from app.database.gateway import Gateway
from app.messages import Say
from app.names import LONGEST_NAME, clean_name
from app.puzzles.checker import check
from app.puzzles.errors import PuzzleError
from app.puzzles.formats.links import MAX_LINK, read_link
from app.puzzles.formats.marks import read_marks
from app.records.entry import Entry, Removed
from app.records.fastest import Time
from app.records.tickets import BadToken, Notary, TooFast, stored_key
from app.web.errors import Statuses
from app.web.fields import ChartId, Line, Question, Rows
from app.web.pacing import paced

SHOWN = 10
REFUSALS: Statuses = {BadToken: 403, Removed: 410, TooFast: 422}

Token = Annotated[str, Field(max_length=MAX_LINK)]  # A ticket or a receipt, which holds its puzzle's key.


class Start(Question):
    chart: ChartId


class Ticket(BaseModel):
    ticket: str = Field(description="Opaque, and good for a day.")


class Finish(Question):
    ticket: Token
    marks: Rows


class Receipt(BaseModel):
    receipt: str = Field(description="Opaque, and good for a day.")
    ms: int = Field(description="From the ticket’s issue to this board’s arrival, in milliseconds.")


class Claim(Question):
    receipt: Token
    name: Annotated[Line, AfterValidator(clean_name)] = Field(
        description=f"1 to {LONGEST_NAME} characters once trimmed, with no control or direction-changing one."
    )


class Standing(BaseModel):
    rank: int = Field(description="1 is the fastest.")


class Record(BaseModel):
    name: str
    ms: int


class Records(BaseModel):
    records: list[Record]

    @classmethod
    def of(cls, times: list[Time]) -> "Records":
        return cls(records=[Record(name=time.name, ms=time.ms) for time in times])


class Timekeeper:
    def __init__(self, gateway: Gateway) -> None:
        self._gateway = gateway
        self._notary: Notary | None = None

    async def notary(self) -> Notary:
        """Needs the database only until it has answered once."""
        self._notary = self._notary or Notary(await self._gateway.write(stored_key))
        return self._notary

    async def start(self, key: str, chart: Chart) -> Ticket:
        """Every time begins with a ticket, so this is the one place that refuses a chart."""
        if not chart.is_out:
            raise PuzzleError(
                Say("This chart is not out until {date}, so it cannot be timed yet.", date=chart.begins)
            )
        return Ticket(ticket=(await self.notary()).issue_ticket(key, chart.id))

    async def stop(self, finish: Finish) -> Receipt:
        return await paced(_receipt_for, await self.notary(), finish)

    async def entry_for(self, receipt: str, name: str) -> Entry:
        return (await self.notary()).read_receipt(receipt, name)


def _receipt_for(notary: Notary, finish: Finish) -> Receipt:
    attempt = notary.read_ticket(finish.ticket)
    puzzle = read_link(attempt.puzzle)
    verdict = check(puzzle, read_marks(puzzle, finish.marks))
    if not verdict.complete:
        rules = ", ".join(verdict.broken)
        raise PuzzleError(
            Say("These marks do not finish {chart}: they break {rules}.", chart=attempt.chart, rules=rules)
        )
    receipt, ms = notary.issue_receipt(attempt)
    return Receipt(receipt=receipt, ms=ms)
