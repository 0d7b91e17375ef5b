"""Text files in any encoding, gzipped or not."""

import codecs
import gzip
import os
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BufferedIOBase
from pathlib import Path

from dclex_gui.errors import DclexError

MAX_CHARACTERS = 200_000_000
"""The most that is read into memory at once. `read_pieces` has no limit."""

MAX_UNPACKED, MAX_RATIO = 250_000_000, 100
"""Past so many bytes, a gzip may be only so many times its own size. Real text packs to about a third."""

_PIECE = 1 << 20
_SAMPLE = 1 << 18


class EncodingError(DclexError):
    """Naming another encoding may help."""


def read_text(path: Path, encoding: str | None = None) -> str:
    """The whole text, without a byte-order mark and with its newlines as they are."""
    return whole_text(read_pieces(path, encoding), path.name)


def whole_text(pieces: Iterable[str], source: str) -> str:
    held, length = [], 0
    for piece in pieces:
        length += len(piece)
        if length > MAX_CHARACTERS:
            raise DclexError(f"{source} has more than {MAX_CHARACTERS:,} characters. Split it into smaller files.")
        held.append(piece)
    return "".join(held)


def read_pieces(path: Path, encoding: str | None = None) -> Iterator[str]:
    """The same text in pieces of about a megabyte, which may end anywhere."""
    encoding = encoding or encoding_of(path)
    try:
        "".encode(encoding)
        decoder = codecs.getincrementaldecoder(encoding)()
    except LookupError as error:
        raise EncodingError(f"“{encoding}” is not an encoding. Use one such as utf-8, big5 or gb18030.") from error
    lines, first = 0, True
    with _opened(path) as file:
        try:
            for block in _blocks(file, path):
                piece = decoder.decode(block)
                yield piece.removeprefix("\ufeff") if first else piece
                lines, first = lines + block.count(b"\n"), False
            decoder.decode(b"", final=True)
        except UnicodeError as error:
            if isinstance(error, UnicodeDecodeError):
                lines += error.object.count(b"\n", 0, error.start)
            raise EncodingError(f"{path.name}, line {lines + 1}, is not {encoding} text. Name its encoding.") from error


def format_suffix(path: Path) -> str:
    """`.tsv` for `Talks.TSV.gz`."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


def encoding_of(path: Path) -> str:
    import chardet

    with _opened(path) as file:
        sample = file.read(_SAMPLE)
    found = chardet.detect(sample, encoding_era=chardet.EncodingEra.MODERN_WEB, compat_names=False)["encoding"]
    if found is None:
        raise DclexError(f"{path.name} is not a text file.")
    # Only the start was looked at, and the rest may go beyond ASCII.
    return "utf-8" if found == "ascii" else found


def is_folder(path: Path) -> bool:
    """False where the system refuses to look, which `reading` then explains."""
    try:
        return path.is_dir()
    except OSError:
        return False


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turns the system's refusal to read `path` into a sentence."""
    if is_folder(path):
        raise DclexError(f"{path} is a folder, not a file.")
    try:
        yield
    except FileNotFoundError as error:
        raise DclexError(f"{path} does not exist.") from error
    except (gzip.BadGzipFile, zlib.error, EOFError) as error:
        raise DclexError(f"{path.name} is damaged or cut short, and cannot be unpacked.") from error
    except OSError as error:
        raise DclexError(f"Could not read {path}: {error.strerror or error}.") from error


def _blocks(file: BufferedIOBase, path: Path) -> Iterator[bytes]:
    size = 0
    while block := file.read(_PIECE):
        size += len(block)
        if size > MAX_UNPACKED and isinstance(file, gzip.GzipFile) and size > MAX_RATIO * _packed_so_far(file):
            raise DclexError(f"{path.name} unpacks to over {MAX_RATIO} times its size, as no real text does.")
        yield block


def _packed_so_far(file: gzip.GzipFile) -> int:
    return os.lseek(file.fileno(), 0, os.SEEK_CUR)


@contextmanager
def _opened(path: Path) -> Iterator[BufferedIOBase]:
    with reading(path), path.open("rb") as file:
        if file.peek(2).startswith(b"\x1f\x8b"):
            with gzip.open(file) as unpacked:
                yield unpacked
        else:
            yield file
