"""What a browser may send to a room. See docs/rooms.md."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

LARGEST_MESSAGE = 64 * 1024

Name = Annotated[str, Field(pattern=r"^[0-9a-z]{1,32}$")]
Cell = Annotated[int, Field(ge=0, lt=900)]


class Message(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True)


class Hello(Message):
    secret: str = Field(max_length=64)
    seat: str = Field(pattern=r"^[0-9a-f]{32}$")  # The browser's own secret, by which it is known again.
    name: str = Field(default="", max_length=200)


class Mark(Message):
    do: Literal["mark"]
    name: Name
    changes: list[tuple[Cell, Literal["#", ".", "?"]]] = Field(max_length=900)


class Travel(Message):
    do: Literal["undo", "redo"]
    name: Name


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
    """It is applied once, however often it is sent."""

    name: Name
    cursor: Cell | None = None
    acts: list[Act] = Field(max_length=20)
