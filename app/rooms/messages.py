"""What a browser may send to a room. See docs/rooms.md."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

Name = Annotated[str, Field(max_length=32, pattern=r"^[0-9a-z]+$")]
Count = Annotated[int, Field(ge=0, lt=2**53)]
Sign = Literal["#", ".", "?"]
Cell = Annotated[int, Field(ge=0, lt=900)]


class Message(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True)


class Hello(Message):
    secret: str = Field(max_length=64)
    # The browser's own secret, by which it is known again.
    seat: str = Field(max_length=32, pattern=r"^[0-9a-f]{32}$")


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


Act = Annotated[Mark | Travel | Point | Hint | Rename, Field(discriminator="do")]


class Batch(Message):
    """A page numbers its acts, so each is applied once, however often and by whichever tab it is sent."""

    name: Name
    sender: Name  # the page that made them
    first: Count  # how many it made before these
    cursor: Cell | None = None
    acts: list[Act] = Field(max_length=20, fail_fast=True)
