"""The tables that sets use. A change here needs a migration in `app.database`."""

from sqlalchemy import BigInteger, Column, Index, RowMapping, Table, Text

from app.catalog import UnknownChart, read_puzzle
from app.database.collection import Collection, Row
from app.database.schema import metadata
from app.database.shares import source_column
from app.names import clean_name
from app.puzzles.errors import PuzzleError
from app.puzzles.formats.links import puzzle_key
from app.puzzles.wording import counted
from app.sets.contents import MOST_PUZZLES, SET_ID, clean_title, members_from_text

# The name of a time that the maker has removed. Its row keeps its receipt from being used again.
REMOVED = ""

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


def _describe(row: RowMapping) -> str:
    return f"{counted(len(members_from_text(row['puzzles'])), 'puzzle')}  {row['title']}"


def _check(row: Row, parts: dict[str, list[Row]]) -> None:
    members = members_from_text(row["puzzles"])
    if not (SET_ID.fullmatch(row["id"]) and 1 <= len(members) <= MOST_PUZZLES):
        raise ValueError(f"A set has an id of 16 hexadecimal digits, and 1 to {MOST_PUZZLES} puzzles.")
    clean_title(row["title"])
    for member in members:
        try:
            key = puzzle_key(read_puzzle(member.path).whole_puzzle())
        except (PuzzleError, UnknownChart) as error:
            raise ValueError(str(error)) from None
        if key != member.key:
            raise ValueError("A puzzle’s key and its path name different puzzles.")
    for time in parts[times.name]:
        if time["name"] != REMOVED:
            clean_name(time["name"])


COLLECTION = Collection("set", sets, [times], _describe, _check)
