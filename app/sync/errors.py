"""Why sync refuses. Every message is a sentence for a player or a host."""


class SyncError(Exception):
    pass


class UnknownDevice(SyncError):
    def __init__(self) -> None:
        super().__init__("This device is no longer synced. Turn sync on again, or join with a code.")


class WrongCode(SyncError):
    def __init__(self) -> None:
        super().__init__("That code is wrong, used or expired. Check it, or get a new one.")


class TooManyDevices(SyncError):
    pass


class Malformed(SyncError):
    pass


class TooLarge(SyncError):
    pass
