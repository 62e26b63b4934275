"""A database on a PostgreSQL server, shared by any number of replicas."""

import re
from collections.abc import Callable
from threading import Event
from typing import Any

from sqlalchemy import URL, Connection, Insert, Table, exc, func, select
from sqlalchemy.dialects.postgresql import insert

from app.database.connection import PATIENCE_SECONDS, Database
from app.database.errors import Unavailable, Unusable

_MIGRATION_LOCK = int.from_bytes(b"atlas")
_CHANNEL = "puzzle_atlas"
_LASTING_CODES = {"42501", "3F000"}  # No permission, and no schema to make tables in.
# A refused connection comes with no code. In another language it is taken for a passing fault, which is safe.
_WRONG_LOGIN = (
    "authentication failed|no password supplied",
    "pg_hba.conf|not permitted to log in|permission denied for",
    '(database|role|file) ".*" does not exist',
    "but SSL was required|certificate verify failed|does not match host name",
    r"invalid connection option|invalid \w+ value|bad value for",
)
_WHOLE_ENCODINGS = {"UTF8", "SQL_ASCII"}  # SQL_ASCII keeps whatever bytes it is sent.
# A stock server allows 100, which leaves room for a second replica and for commands.
_CONNECTIONS_IN_ALL = 40


def connections_each(workers: int) -> int:
    """At least two, since one listens for rooms."""
    return max(2, min(10, _CONNECTIONS_IN_ALL // workers))


class PostgreSQL(Database):
    def __init__(self, url: URL, workers: int) -> None:
        self._shown = url.set(query={}).render_as_string(hide_password=True)
        timeouts = {"connect_timeout": str(PATIENCE_SECONDS), "tcp_user_timeout": f"{PATIENCE_SECONDS}000"}
        url = url.set(
            drivername="postgresql+psycopg", query={**timeouts, **url.query, "client_encoding": "utf8"}
        )
        try:
            super().__init__(url, pool_pre_ping=True, pool_size=connections_each(workers), max_overflow=0)
        except ImportError:
            raise Unusable(
                "PostgreSQL needs its driver: install Puzzle Atlas with the postgres extra."
            ) from None
        except exc.ArgumentError as error:
            raise Unusable(f"ATLAS_DATABASE_URL cannot be read: {error}") from None

    def __str__(self) -> str:
        return self._shown

    def check_fitness(self) -> None:
        with self.reading() as connection:
            encoding = connection.scalar(select(func.current_setting("server_encoding")))
        if encoding not in _WHOLE_ENCODINGS:
            raise Unusable(
                f"The database {self} is encoded in {encoding}, which cannot hold every name. "
                "Export any records, and import them into a database created with ENCODING 'UTF8'."
            )

    def insert_new(self, table: Table) -> Insert:
        return insert(table).on_conflict_do_nothing()

    def shut_out_other_migrations(self, connection: Connection) -> None:
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))

    def announce(self, connection: Connection) -> None:
        connection.exec_driver_sql(f"NOTIFY {_CHANNEL}")

    def watch(self, stop: Event, on_change: Callable[[], object]) -> None:
        import psycopg

        with self.reading() as connection:
            connection.exec_driver_sql(f"LISTEN {_CHANNEL}")
            connection.commit()
            listener: Any = connection.connection.driver_connection
            try:
                on_change()
                while not stop.is_set():
                    for _ in listener.notifies(timeout=0.5):
                        on_change()
            except psycopg.Error:
                raise Unavailable(f"The database {self} can no longer be watched.") from None
            finally:
                connection.invalidate()  # It must not go back to the pool still listening.

    def _set_up(self, driver_connection: Any) -> None:
        driver_connection.execute(f"SET lock_timeout = '{PATIENCE_SECONDS}s'")
        driver_connection.commit()

    def _begin_writing(self, connection: Connection) -> None:
        """Nothing to do: PostgreSQL locks rows as they are written."""

    def _begin_snapshot(self, connection: Connection) -> None:
        connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")

    def _is_lasting(self, driver_error: BaseException) -> bool:
        code = getattr(driver_error, "sqlstate", None)
        return code in _LASTING_CODES or any(re.search(words, str(driver_error)) for words in _WRONG_LOGIN)
