"""All that the checker can say about a Nanro board: each rule's code, a stable id, and the wording."""

from app.puzzles.breach import Message


class NanroMessage(Message):
    NO_LABEL = "empty-region", "no-label", "Every region needs at least one label."
    GIVENS_DISAGREE = "count", "givens-disagree", "A region has givens that disagree."
    TOO_MANY_LABELS = "count", "too-many-labels", "A region numbered {number} has {labels}."
    TOO_FEW_LABELS = "count", "too-few-labels", "A region numbered {number} has only {labels}."
    NO_ROOM_FOR_LABELS = (
        "count",
        "no-room-for-labels",
        "A region numbered {number} has room for only {labels}.",
    )
    FULL_SQUARE = "square", "full-square", "Labels may not fill a 2×2 square."
    EQUAL_LABELS = "equal-neighbours", "equal-labels", "Two {number}s touch across a border."
    LABELS_CUT_OFF = "disconnected", "labels-cut-off", "Some labels are cut off from the rest."
