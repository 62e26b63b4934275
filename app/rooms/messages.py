"""What a browser may send to a room. See docs/rooms.md."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from app.puzzles.formats.links import MAX_LINK

Name = Annotated[str, Field(max_length=32, pattern=r"^[0-9a-z]+$")]
Count = Annotated[int, Field(ge=0, lt=2**53)]
Sign = Literal["#", ".", "?"]
Cell = Annotated[int, Field(ge=0, lt=900)]
# The browser's own secret, by which it is known again.
SeatSecret = Annotated[str, Field(max_length=32, pattern=r"^[0-9a-f]{32}$")]
Link = Annotated[str, Field(max_length=MAX_LINK)]


class Message(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True)


class Hello(Message):
    secret: str = Field(max_length=64)
    seat: SeatSecret


class Onward(Hello):
    round: Count  # the one that is to be left
    puzzle: Link | None = None  # None for the next of the set


class Mark(Message):
    do: Literal["mark"]
    name: Name
    saw: Count  # the room's stamp, as its maker had last heard it
    changes: list[tuple[Cell, Sign, Sign]] = Field(max_length=900, fail_fast=True)  # a cell, from and to


class Travel(Message):
    do: Literal["undo", "redo"]
    name: Name
    saw: Count


class Point(Message):
    do: Literal["point"]
    cell: Cell


class Hint(Message):
    do: Literal["hint"]


class Rename(Message):
    do: Literal["rename"]
    name: str = Field(max_length=200)


class Remove(Message):
    do: Literal["remove"]
    seat: Count
    arrival: Count  # so that it cannot hit someone who has had the seat since


class Door(Message):
    do: Literal["door"]
    closed: bool


Act = Annotated[Mark | Travel | Point | Hint | Rename | Remove | Door, Field(discriminator="do")]


class Batch(Message):
    """A page numbers its acts, so each is applied once, however often and by whichever tab it is sent."""

    name: Name
    sender: Name  # the page that made them
    first: Count  # how many it made before these
    round: Count = 0  # the one whose puzzle that page showed
    cursor: Cell | None = None
    acts: list[Act] = Field(max_length=20, fail_fast=True)
