"""The files that commands read and write. `-` stands for standard input or output."""

import io
import os
import shutil
import stat
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO, TextIO

import webencodings

from app.console.terminal import Failure

STANDARD = Path("-")
_PRIVATE = 0o600
_CHUNK_BYTES = 2**20


def lines_in(file: Path, errors: str = "strict", longest: int | None = None) -> Iterator[str]:
    """Each line as it arrives. One that is longer than `longest` is cut there."""
    with open(0 if file == STANDARD else file, "rb", buffering=0, closefd=file != STANDARD) as source:
        yield from decoded_lines(iter(partial(source.read, _CHUNK_BYTES), b""), errors, longest)


def decoded_lines(
    chunks: Iterable[bytes], errors: str = "strict", longest: int | None = None
) -> Iterator[str]:
    """UTF-8, or the UTF-16 that PowerShell's > writes, with any line endings."""
    newlines, rest = io.IncrementalNewlineDecoder(None, translate=True), ""
    for text in webencodings.iter_decode(chunks, "utf-8", errors)[0]:
        *lines, rest = (rest[:longest] + newlines.decode(text)).split("\n")
        # Files joined end to end have a byte-order mark at each joint.
        yield from (line[:longest].removeprefix("\ufeff") + "\n" for line in lines)
    if rest:
        yield rest[:longest].removeprefix("\ufeff")


def read_whole(file: Path) -> bytes:
    try:
        return sys.stdin.buffer.read() if file == STANDARD else file.read_bytes()
    except OSError as error:
        raise Failure(f"Cannot read {file}: {error.strerror}.") from None


@contextmanager
def rereadable(file: Path) -> Iterator[Callable[[], Iterator[str]]]:
    """Gives a file's lines any number of times. It may not fit in memory, so a pipe is copied to disk."""
    if file != STANDARD and os.path.isfile(file):  # noqa: PTH113 (this one never raises)
        yield partial(_strict_lines_in, file)
        return
    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as copy:
        try:
            copy.writelines(_strict_lines_in(file))
            copy.flush()
        except OSError as error:
            raise Failure(f"Cannot keep a copy in {copy.name}: {error.strerror}. Set TMPDIR.") from None
        yield partial(_strict_lines_in, Path(copy.name))


@contextmanager
def seekable(file: Path) -> Iterator[BinaryIO]:
    """A file's bytes, to be read more than once. A pipe is copied to disk."""
    try:
        with open(0 if file == STANDARD else file, "rb", closefd=file != STANDARD) as source:
            if source.seekable():
                yield source
                return
            with tempfile.TemporaryFile() as copy:
                shutil.copyfileobj(source, copy)
                yield copy
    except OSError as error:
        step = f"read {file}" if error.filename == str(file) else f"read {file} into a copy in TMPDIR"
        raise Failure(f"Cannot {step}: {error.strerror}.") from None


def _strict_lines_in(file: Path) -> Iterator[str]:
    try:
        yield from lines_in(file)
    except OSError as error:
        raise Failure(f"Cannot read {file}: {error.strerror}.") from None
    except UnicodeError:
        raise Failure("The file is not UTF-8 or UTF-16 text.") from None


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
