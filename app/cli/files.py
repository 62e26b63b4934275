"""The files that commands read and write. `-` stands for standard input or output."""

import codecs
import io
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from app.cli.terminal import Failure

STANDARD = Path("-")


def read_whole(file: Path) -> bytes:
    try:
        return sys.stdin.buffer.read() if file == STANDARD else file.read_bytes()
    except OSError as error:
        raise Failure(f"Cannot read {file}: {error.strerror}.") from None


def read_lines(file: Path) -> Iterator[str]:
    """For a file that may not fit in memory."""
    try:
        with text_in(str(file)) as text:
            yield from text
    except OSError as error:
        raise Failure(f"Cannot read {file}: {error.strerror}.") from None
    except UnicodeError:
        raise Failure("The file is not UTF-8 or UTF-16 text.") from None


@contextmanager
def text_in(name: str, errors: str = "strict") -> Iterator[TextIO]:
    """With any line endings. PowerShell's > writes UTF-16, which its byte-order mark gives away."""
    with open(0 if name == "-" else name, "rb", closefd=name != "-") as source:
        wide = source.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        with io.TextIOWrapper(source, "utf-16" if wide else "utf-8-sig", errors=errors) as text:
            yield text


@contextmanager
def replacing(file: Path) -> Iterator[TextIO]:
    """UTF-8 output that takes the place of an earlier file only once it is whole."""
    try:
        if file == STANDARD:
            with open(1, "w", encoding="utf-8", newline="", closefd=False) as output:
                yield output
        elif file.exists() and not file.is_file():  # A device or a pipe must not be replaced.
            with file.open("w", encoding="utf-8", newline="") as output:
                yield output
        else:
            with _staged(file.resolve()) as output:
                yield output
    except BrokenPipeError:
        raise
    except OSError as error:
        raise Failure(f"Cannot write {file}: {error.strerror}.") from None


@contextmanager
def _staged(file: Path) -> Iterator[TextIO]:
    if file.exists():
        with file.open("rb") as earlier:
            if earlier.read(16) == b"SQLite format 3\0":
                raise Failure(f"{file} is a database. Choose another name, such as records.csv.")
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        draft = Path(folder, file.name)
        with draft.open("w", encoding="utf-8", newline="") as output:
            yield output
            output.flush()
            os.fsync(output.fileno())
        if file.exists():
            shutil.copymode(file, draft)  # A backup that was made private stays so.
        draft.replace(file)
