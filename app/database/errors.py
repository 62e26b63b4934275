"""The two ways in which a database fails. Every message is a sentence for a player or a host."""


class DatabaseError(Exception):
    pass


class Unavailable(DatabaseError):
    """The database is locked, full or down. Trying again later may work."""


class Unusable(DatabaseError):
    """The database will not work until the host changes something."""
