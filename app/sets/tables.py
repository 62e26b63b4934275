"""How sets are stored and exported. A change to a table needs a migration in `app.database`."""

from pydantic import BaseModel
from sqlalchemy import BigInteger, Column, Index, MetaData, RowMapping, Table, Text

from app.catalog import UnknownChart, read_puzzle
from app.console.terminal import counted
from app.database.collection import Collection, Row, Saved, SavedNumber, SavedText
from app.database.shares import Stock, source_column
from app.messages import Say
from app.names import clean_name
from app.puzzles.errors import PuzzleError
from app.puzzles.formats.links import puzzle_key
from app.sets.contents import MOST_PUZZLES, SET_ID, clean_title, members_from_text

# The name of a time that the maker has removed. Its row keeps its receipt from being used again.
REMOVED = ""

metadata = MetaData()

sets = Table(
    "sets",
    metadata,
    Column("id", Text, primary_key=True),
    Column("secret", Text, nullable=False),
    Column("title", Text, nullable=False),
    Column("puzzles", Text, nullable=False),
    Column("seen", BigInteger, nullable=False),
    source_column(),
)

times = Table(
    "set_times",
    metadata,
    Column("owner", Text, primary_key=True),
    Column("id", Text, primary_key=True),  # The ticket's, which is why one solve makes one entry.
    Column("puzzle", Text, nullable=False),  # A member's tag.
    Column("name", Text, nullable=False),
    Column("ms", BigInteger, nullable=False),
    Column("finished", BigInteger, nullable=False),
    source_column(),
    Index("set_times_by_source", "source"),
)


class SavedTime(BaseModel):
    id: SavedText
    puzzle: SavedText
    name: SavedText
    ms: SavedNumber
    finished: SavedNumber


class SavedSet(Saved):
    id: SavedText
    secret: SavedText
    title: SavedText
    puzzles: SavedText
    seen: SavedNumber
    set_times: list[SavedTime]

    def rows(self) -> Row:
        members = members_from_text(self.puzzles)
        if not (SET_ID.fullmatch(self.id) and 1 <= len(members) <= MOST_PUZZLES):
            raise ValueError(f"A set has an id of 16 hexadecimal digits, and 1 to {MOST_PUZZLES} puzzles.")
        clean_title(self.title)
        for member in members:
            try:
                key = puzzle_key(read_puzzle(member.path).whole_puzzle())
            except (PuzzleError, UnknownChart) as error:
                raise ValueError(str(error)) from None
            if key != member.key:
                raise ValueError("A puzzle’s key and its path name different puzzles.")
        for time in self.set_times:
            if time.name != REMOVED:
                clean_name(time.name)
        return self.model_dump()


def _describe(row: RowMapping) -> str:
    return f"{counted(len(members_from_text(row['puzzles'])), 'puzzle')}  {row['title']}"


_STOCK = Stock(
    sets,
    site_full=Say("This site has as many sets as it can hold. Try again later."),
    share_taken=Say("Your network has as many sets on this site as it may. Try again later."),
)
COLLECTION = Collection("set", "sets", _STOCK, {"set_times": times}, SavedSet, _describe)
