"""What can go wrong with records. Every message is a sentence for a player or a host."""


class RecordsError(Exception):
    pass


class Unavailable(RecordsError):
    """The database is locked, full or down. Trying again later may work."""


class Unusable(RecordsError):
    """The database will not work until the host changes something."""


class BadToken(RecordsError):
    """A ticket or receipt that this site did not sign, or that has expired."""


class TooFast(RecordsError):
    """A finish that no person could have made."""


class Removed(RecordsError):
    """A claim for an entry that the host has removed."""


class BadFile(RecordsError):
    """A file that cannot be imported."""
