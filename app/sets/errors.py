"""What can go wrong with a set. Every message is a sentence for a player."""


class UnknownSet(Exception):
    """There is no such set, or no such puzzle in it."""


class NotTheMaker(Exception):
    pass


class TableFull(Exception):
    pass
