"""Disk space that is held back for removals, because SQLite must write in order to delete."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_MOST = 64 * 2**20  # Twice what removing the largest player writes.
_STEP = 2**18  # More than opening the database needs.


class DiskReserve:
    """A file of zeros beside the database. No fault of its own ever stops a transaction."""

    def __init__(self, database: Path) -> None:
        self._database = database
        self._log = Path(f"{database}-wal")
        self._file = Path(f"{database}-spare")

    def keep_up(self) -> None:
        """Grows with the database, but never into the room that a removal has just been lent."""
        with suppress(OSError):
            wanted = self._wanted()
            if _size_of(self._file) < wanted and self._free() > 2 * wanted:
                self._resize(wanted)

    def allow_opening(self) -> None:
        with suppress(OSError):
            if self._free() < _STEP // 2:
                self._resize(max(0, _size_of(self._file) - _STEP))

    @contextmanager
    def lent(self) -> Iterator[None]:
        is_short = False
        with suppress(OSError):
            if is_short := self._free() < self._wanted():
                self._resize(0)
        try:
            yield
        finally:
            with suppress(OSError):
                if is_short:  # The other half is the site's, to go on with.
                    self._resize(min(self._wanted(), self._free() // 2))

    def _wanted(self) -> int:
        """A removal may write every page to the log, and the log must then fit in the database too."""
        written = _size_of(self._database) + 2 * _size_of(self._log)
        return min(_MOST, (written // _STEP + 1) * _STEP)

    def _free(self) -> int:
        return shutil.disk_usage(self._database.parent).free

    def _resize(self, size: int) -> None:
        self._file.touch(0o600)
        with self._file.open("r+b") as file:
            for start in range(file.seek(0, os.SEEK_END), size, _STEP):
                file.write(bytes(min(_STEP, size - start)))
            file.truncate(size)


def _size_of(file: Path) -> int:
    return file.stat().st_size if file.exists() else 0
