"""All that the checker can say about a Nuribou board: each rule's code, a stable id, and the wording."""

from app.puzzles.breach import Message


class NuribouMessage(Message):
    CELLS_TO_MARK = "unknown-cells", "cells-to-mark", "The board has {cells} to mark."
    STRIP_BENDS = "bent-strip", "strip-bends", "Dark cells must form straight strips, one cell wide."
    EQUAL_STRIPS = "equal-corner", "equal-strips", "Two strips of length {length} touch at a corner."
    ISLAND_CUT_OFF = "island-no-number", "island-cut-off", "A White island is cut off from every number."
    NUMBERS_JOINED = "island-many-numbers", "numbers-joined", "A White island holds more than one number."
    ISLAND_TOO_BIG = "island-size", "island-too-big", "An island numbered {number} has {cells}."
    ISLAND_TOO_SMALL = (
        "island-size",
        "island-too-small",
        "An island numbered {number} has room for only {cells}.",
    )
