"""A real PostgreSQL server of the tests' own, on loopback."""

import itertools
import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg

from tests.programs import free_port, require_program


class Postgres:
    def __init__(self, programs, folder):
        self._programs = programs
        self._folder = folder
        self._port = free_port()
        self._numbers = itertools.count()
        self._user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root.
        if self._user:
            shutil.chown(folder, self._user)
        self._run("initdb", "--username=atlas", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync")
        rules = Path(folder, "cluster", "pg_hba.conf")
        rules.write_text("host all rejected all reject\n" + rules.read_text())

    def start(self):
        options = f"-p {self._port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        self._run("pg_ctl", "start", "--log=log", f"--options={options}")

    def stop(self):
        self._run("pg_ctl", "stop", "--mode=immediate")

    @contextmanager
    def down(self):
        self.stop()
        try:
            yield
        finally:
            self.start()

    def new_database(self, options=""):
        name = f"atlas{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name} {options}")
        return self._url(name)

    def execute(self, statement):
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def _url(self, name):
        return f"postgresql://atlas@127.0.0.1:{self._port}/{name}"

    def _run(self, program, *args):
        command = [self._programs / program, *args, "--pgdata=cluster"]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL)


@contextmanager
def running_postgres():
    programs = Path(require_program("initdb", "/usr/lib/postgresql/*/bin")).parent
    with tempfile.TemporaryDirectory() as folder:
        postgres = Postgres(programs, folder)
        postgres.start()
        try:
            yield postgres
        finally:
            postgres.stop()
