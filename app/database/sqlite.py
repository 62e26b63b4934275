"""A database in one file, shared safely by several processes."""

import glob
import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from threading import Event

from sqlalchemy import URL, Connection, Insert, Table, exc
from sqlalchemy.dialects.sqlite import insert

from app.database.connection import PATIENCE_SECONDS, Database
from app.database.disk_reserve import DiskReserve
from app.database.errors import Unusable

_LASTING = {sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN}
_OLDEST = (3, 24)  # The first with ON CONFLICT DO NOTHING.
_ANY_READ = "SELECT count(*) FROM sqlite_master"
_WATCH_SECONDS = 0.015
_TRIES_AT_THE_LOG = 3
_COPY_SECONDS = 30 * 86_400


class SQLite(Database):
    def __init__(self, file: Path) -> None:
        self._file = file.absolute()
        self.folder = self._file.parent
        _make_writable(self._file)
        self._reserve = DiskReserve(self._file.resolve())
        self._reserve.allow_opening()
        self._drop_old_copies()
        self._opened = {self._file: _identity_of(self._file)}
        # With no isolation level the driver begins nothing itself, which leaves BEGIN IMMEDIATE to us.
        options = {"isolation_level": None, "timeout": 0.25}
        super().__init__(URL.create("sqlite", database=str(self._file)), connect_args=options)

    def __str__(self) -> str:
        return str(self._file)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """SQLite goes on using files that have been deleted, and what it writes to them is lost."""
        self._refuse_if_moved()
        with super().reading() as connection:
            yield connection
        self._refuse_if_moved()

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with super().writing() as connection:
            yield connection
        self._reserve.keep_up()

    @contextmanager
    def erasing(self) -> Iterator[Connection]:
        with self._reserve.lent():
            with self.writing() as connection:
                yield connection
            self._empty_log()
        self._drop_old_copies()

    def close(self) -> None:
        if self._moved() and self._engine.pool.checkedin():  # type: ignore[attr-defined]
            # SQLite would leave its log behind, and later play it into whichever file has taken this name.
            self._empty_log()
        super().close()

    def keep_copy(self, ending: str) -> None:
        """A private copy of all that is committed. It gets its name only when it is whole."""
        with TemporaryDirectory(dir=self.folder) as folder:
            file = Path(folder, self._file.name)
            try:
                file.touch(mode=0o600)
                with closing(sqlite3.connect(self._file)) as source, closing(sqlite3.connect(file)) as copy:
                    source.backup(copy)
            except (OSError, sqlite3.Error) as error:
                raise Unusable(f"A copy of the database {self} cannot be made beside it: {error}.") from None
            file.replace(f"{self._file}.{ending}")

    def _drop_old_copies(self) -> None:
        """They hold whatever has been deleted since."""
        for copy in self._file.parent.glob(f"{glob.escape(self._file.name)}.before-[0-9][0-9][0-9][0-9]"):
            with suppress(OSError):
                if time.time() - copy.stat().st_mtime > _COPY_SECONDS:
                    copy.unlink()

    def check_fitness(self) -> None:
        if sqlite3.sqlite_version_info < _OLDEST:
            raise Unusable(
                f"Records need SQLite {_OLDEST[0]}.{_OLDEST[1]} or newer, and this Python has "
                f"{sqlite3.sqlite_version}. Use another Python, or PostgreSQL."
            )

    def insert_new(self, table: Table) -> Insert:
        return insert(table).on_conflict_do_nothing()

    def shut_out_other_migrations(self, connection: Connection) -> None:
        """A writer already has the whole file, but an older SQLite notices new tables only when it reads."""
        connection.exec_driver_sql(_ANY_READ).all()

    def announce(self, connection: Connection) -> None:
        """Nothing to do: a watch notices every commit."""

    def watch(self, stop: Event, on_change: Callable[[], object]) -> None:
        known = None
        with self.reading() as connection:
            while not stop.wait(_WATCH_SECONDS):
                # This reads a counter in shared memory, and no table.
                version = connection.exec_driver_sql("PRAGMA data_version").scalar()
                if version != known:
                    known = version
                    on_change()

    def _set_up(self, driver_connection: sqlite3.Connection) -> None:
        _patiently(driver_connection.execute, "PRAGMA journal_mode = WAL")
        _patiently(driver_connection.execute, "PRAGMA synchronous = FULL")
        _patiently(driver_connection.execute, "PRAGMA secure_delete = ON")
        # The first read opens the log, which then stays for as long as the pool holds a connection.
        _patiently(driver_connection.execute, _ANY_READ)
        log = Path(f"{self._file.resolve()}-wal")
        self._opened = {log: _identity_of(log)} | self._opened

    def _begin_writing(self, connection: Connection) -> None:
        # A transaction that reads first and writes later fails at once if another process wrote in between.
        _patiently(connection.exec_driver_sql, "BEGIN IMMEDIATE")

    def _begin_snapshot(self, connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    def _empty_log(self) -> None:
        """It holds earlier copies of pages. If an export is reading them, they go at the next erasure."""
        with suppress(exc.DBAPIError), self._engine.connect() as connection:
            for _ in range(_TRIES_AT_THE_LOG):
                if not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
                    break
                time.sleep(_WATCH_SECONDS)

    def _is_lasting(self, driver_error: BaseException) -> bool:
        return _code_of(driver_error) in _LASTING

    def _moved(self) -> bool:
        return any(_identity_of(file) != identity for file, identity in self._opened.items())

    def _refuse_if_moved(self) -> None:
        if self._moved():
            raise Unusable(f"The database {self} was deleted or replaced while in use. Restart Puzzle Atlas.")


def _identity_of(file: Path) -> tuple[int, int] | None:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


def _make_writable(file: Path) -> None:
    try:
        file.parent.mkdir(0o700, parents=True, exist_ok=True)
        TemporaryFile(dir=file.parent).close()
        if not file.exists():
            file.touch(mode=0o600)  # It will hold the signing key.
    except OSError as error:
        reason = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise Unusable(
            f"The data folder {file.parent} cannot be written: {reason}. Set ATLAS_DATA_DIR."
        ) from None
    if not os.access(file, os.W_OK):
        raise Unusable(f"The database {file} cannot be written by this user.")


def _patiently(execute: Callable[[str], object], statement: str) -> None:
    # SQLite's own wait backs off until busier processes starve this one, and skips a switch to WAL entirely.
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            execute(statement)
            return
        except (sqlite3.OperationalError, exc.OperationalError) as error:
            if _code_of(getattr(error, "orig", error)) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
        time.sleep(0.002)


def _code_of(error: BaseException) -> int:
    """The primary result code, which is the low byte of the extended one."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
