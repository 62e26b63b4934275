"""Connections and transactions, whichever kind of database is behind them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event
from typing import Any

from sqlalchemy import URL, Connection, Insert, Table, create_engine, event, exc

from app.database.errors import Unavailable, Unusable

PATIENCE_SECONDS = 4  # How long to wait for a lock or a connection.


class Database(ABC):
    folder: Path | None = None  # Where it is, if that is on this machine.

    def __init__(self, url: URL, **options: Any) -> None:
        # Parameters hold players' names and secrets, which must not reach a log by way of an error.
        self._engine = create_engine(url, hide_parameters=True, pool_timeout=PATIENCE_SECONDS, **options)
        event.listen(self._engine, "connect", lambda connection, _: self._set_up(connection))

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        try:
            with self._engine.connect() as connection:
                yield connection
        except (exc.DBAPIError, exc.TimeoutError) as error:
            cause = getattr(error, "orig", error)
            kind = Unusable if self._is_lasting(cause) else Unavailable
            first_line = " ".join(str(cause).partition("\n")[0].split())
            raise kind(f"The database {self} cannot be used: {first_line}") from None

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction, which is on disk when the block ends."""
        with self.reading() as connection, connection.begin():
            self._begin_writing(connection)
            yield connection

    @contextmanager
    def erasing(self) -> Iterator[Connection]:
        """A transaction that deletes what somebody stored. In a file it leaves no trace and needs no room."""
        with self.writing() as connection:
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """Reads everything as it was at one moment, and holds up no writer."""
        with self.reading() as connection, connection.begin():
            self._begin_snapshot(connection)
            yield connection

    def close(self) -> None:
        self._engine.dispose()

    @abstractmethod
    def check_fitness(self) -> None:
        """Raise `Unusable` if the database could not keep all that it will be given. It may still be read."""

    @abstractmethod
    def insert_new(self, table: Table) -> Insert:
        """An INSERT that skips rows whose primary key is taken."""

    @abstractmethod
    def shut_out_other_migrations(self, connection: Connection) -> None:
        """Hold a lock until this writing transaction ends."""

    @abstractmethod
    def announce(self, connection: Connection) -> None:
        """Have every process's `watch` hear of this writing transaction, once it is committed."""

    @abstractmethod
    def watch(self, stop: Event, on_change: Callable[[], object]) -> None:
        """Blocks until stopped. It calls back as it starts, after what is announced, and maybe needlessly."""

    @abstractmethod
    def _set_up(self, driver_connection: Any) -> None:
        """Configure a connection that has just been opened."""

    @abstractmethod
    def _begin_writing(self, connection: Connection) -> None:
        """Run whatever must come first in a transaction that will write."""

    @abstractmethod
    def _begin_snapshot(self, connection: Connection) -> None:
        """Run whatever must come first in a transaction that sees no later change."""

    @abstractmethod
    def _is_lasting(self, driver_error: BaseException) -> bool:
        """Whether waiting is sure not to help."""
