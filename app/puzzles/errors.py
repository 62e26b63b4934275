"""The two ways in which the engine declines to answer."""


class PuzzleError(ValueError):
    """Bad input. The message is a sentence fit to show to a player."""


class OutOfTime(Exception):
    """The deadline passed before there was an answer."""
