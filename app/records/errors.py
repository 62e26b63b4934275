"""What can go wrong with records. Every message is a sentence for a player or a host."""


class RecordsError(Exception):
    pass


class BadToken(RecordsError):
    """A ticket or receipt that this site did not sign, or that has expired."""


class TooFast(RecordsError):
    """A finish that no person could have made."""


class Removed(RecordsError):
    """A claim for an entry that the host has removed."""


class BadFile(RecordsError):
    """A file that cannot be imported."""
