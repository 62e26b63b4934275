"""The files that commands read and write. `-` stands for standard input or output."""

import codecs
import io
import os
import stat
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TextIO

from app.console.terminal import Failure

STANDARD = Path("-")
_PRIVATE = 0o600


def read_whole(file: Path) -> bytes:
    try:
        return sys.stdin.buffer.read() if file == STANDARD else file.read_bytes()
    except OSError as error:
        raise Failure(f"Cannot read {file}: {error.strerror}.") from None


@contextmanager
def rereadable(file: Path) -> Iterator[Callable[[], Iterator[str]]]:
    """Gives a file's lines any number of times. It may not fit in memory, so a pipe is copied to disk."""
    if file != STANDARD and os.path.isfile(file):  # noqa: PTH113 (this one never raises)
        yield partial(_lines_in, file)
        return
    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as copy:
        try:
            copy.writelines(_lines_in(file))
            copy.flush()
        except OSError as error:
            raise Failure(f"Cannot keep a copy in {copy.name}: {error.strerror}. Set TMPDIR.") from None
        yield partial(_lines_in, Path(copy.name))


def _lines_in(file: Path) -> Iterator[str]:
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
    """Private UTF-8 output that takes the place of an earlier file only once it is whole."""
    try:
        if file == STANDARD:
            with open(1, "w", encoding="utf-8", newline="", closefd=False) as output:
                if stat.S_ISREG(os.fstat(1).st_mode):  # The shell has made it, for everyone to read.
                    with suppress(OSError):
                        os.fchmod(1, _PRIVATE)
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
        draft.chmod(_PRIVATE)
        draft.replace(file)
