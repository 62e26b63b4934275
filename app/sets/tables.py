"""How sets are stored and exported. A change to a table needs a migration in `app.database`."""

from collections.abc import Callable

from pydantic import BaseModel, Field
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Index,
    MetaData,
    RowMapping,
    Table,
    Text,
    func,
    literal,
    select,
    update,
)

from app.catalog import UnknownChart, read_puzzle
from app.console.terminal import counted
from app.database.collection import Collection, Row, Saved, SavedNumber, SavedText
from app.database.connection import Database
from app.database.migrations.claimed_times import players_and_solves
from app.database.shares import Stock, source_column
from app.messages import Say
from app.names import clean_name
from app.puzzles.errors import PuzzleError
from app.puzzles.formats.links import puzzle_key
from app.sets.contents import MOST_PUZZLES, SET_ID, Conduct, clean_title, members_from_text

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
    # A set from before codes gets one when it is used.
    Column("code", Text, nullable=False, server_default=""),
    Column("conduct", Text, nullable=False, server_default="{}"),
    Index("sets_by_code", "code"),
)

players = Table(
    "set_players",
    metadata,
    Column("owner", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("secret", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("joined", BigInteger, nullable=False),
    Column("removed", Boolean, nullable=False),
    source_column(),
    Index("set_players_by_source", "source"),
)

solves = Table(
    "set_solves",
    metadata,
    Column("owner", Text, primary_key=True),
    Column("player", Text, primary_key=True),
    Column("puzzle", Text, primary_key=True),  # A member's tag.
    Column("started", BigInteger, nullable=False),
    Column("opened", BigInteger, nullable=False),  # The last time, which tells what the player is on.
    Column("finished", BigInteger),
    Column("helped", Boolean, nullable=False),
)


class SavedPlayer(BaseModel):
    id: SavedText
    secret: SavedText
    name: SavedText
    joined: SavedNumber
    removed: bool


class SavedSolve(BaseModel):
    player: SavedText
    puzzle: SavedText
    started: SavedNumber
    opened: SavedNumber
    finished: SavedNumber | None
    helped: bool


class ClaimedTime(BaseModel):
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
    code: SavedText = ""
    conduct: SavedText = "{}"
    set_players: list[SavedPlayer] = Field(default=[])
    set_solves: list[SavedSolve] = Field(default=[])
    set_times: list[ClaimedTime] = Field(default=[], exclude=True)  # Version 1 has these instead.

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
        Conduct.model_validate_json(self.conduct)
        rows = self.model_dump()
        if self.set_times:
            rows["set_players"], rows["set_solves"] = players_and_solves(map(dict, self.set_times))
        for player in rows["set_players"]:
            clean_name(player["name"])
        return rows


def _describe(row: RowMapping) -> str:
    return f"{counted(len(members_from_text(row['puzzles'])), 'puzzle')}  {row['title']}"


def _strike_names(database: Database, is_banned: Callable[[str], bool]) -> int:
    """A player keeps their times, under a few digits of their id, until the set's maker renames them."""
    with database.reading() as connection:
        names = [*filter(is_banned, connection.scalars(select(players.c.name).distinct()))]
    digits = literal("#") + func.substr(players.c.id, 1, 4, type_=Text)
    with database.erasing() as connection:
        return connection.execute(
            update(players).where(players.c.name.in_(names)).values(name=digits)
        ).rowcount


_STOCK = Stock(
    sets,
    site_full=Say("This site has as many sets as it can hold. Try again later."),
    share_taken=Say("Your network has as many sets on this site as it may. Try again later."),
)
COLLECTION = Collection(
    "set",
    "sets",
    _STOCK,
    {"set_players": players, "set_solves": solves},
    SavedSet,
    _describe,
    version=2,
    strike_names=_strike_names,
)
