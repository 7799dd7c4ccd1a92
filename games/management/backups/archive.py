"""The backup file: gzipped JSON Lines.

A header; then for each table a line that names it and its columns, and an array a row; and last
the SHA-256 of every line before. Later releases must go on reading every format ever written.
"""

import gzip
import hashlib
import json
import zlib
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import IO, Any, NamedTuple

from games.management.backups.columns import to_json
from games.management.schema import Migration

FORMAT = 1
LONGEST_LINE = 32 * 1024 * 1024

_OPENING = b'{"tenspot_backup":'
_GZIP_MAGIC = b"\x1f\x8b"
_encode = json.JSONEncoder(separators=(",", ":"), default=to_json).encode


class Unusable(Exception):
    """Its text completes a sentence that starts with the file's name."""


class Header(NamedTuple):
    made_at: str
    migrations: list[Migration]
    secret_key: str


class Heading(NamedTuple):
    model: str
    columns: list[str]


Row = list[Any]


def write(file: IO[bytes], header: Header, contents: Iterable[Heading | Row]) -> None:
    digest = hashlib.sha256()
    first = {"tenspot_backup": FORMAT, **header._asdict()}
    lines = (item._asdict() if isinstance(item, Heading) else item for item in contents)
    with gzip.GzipFile("", "wb", compresslevel=3, fileobj=file) as packed:
        for value in chain([first], lines):
            line = f"{_encode(value)}\n".encode()
            digest.update(line)
            packed.write(line)
        packed.write(_seal(digest.hexdigest()))


def read(file: IO[bytes]) -> tuple[Header, Iterator[Heading | Row]]:
    """From the start. The contents can be trusted only once they have been read to their end."""
    lines = _sealed_lines(file)
    fields = _decoded(next(lines))
    if type(fields["tenspot_backup"]) is not int:
        raise Unusable("is damaged: it does not say which format it is in.")
    if fields["tenspot_backup"] != FORMAT:
        raise Unusable(
            f"is in backup format {fields['tenspot_backup']!r}, from a newer release of Tenspot. "
            "Upgrade Tenspot."
        )
    try:
        migrations = [(str(app), str(name)) for app, name in fields["migrations"]]
        header = Header(str(fields["made_at"]), migrations, str(fields["secret_key"]))
    except (KeyError, TypeError, ValueError):
        raise Unusable("is damaged: its first line is incomplete.") from None
    return header, map(_item, lines)


def verify(file: IO[bytes]) -> tuple[Header, int]:
    """Reads all of it, and counts its rows."""
    header, contents = read(file)
    return header, sum(not isinstance(item, Heading) for item in contents)


def _sealed_lines(file: IO[bytes]) -> Iterator[bytes]:
    file.seek(0)
    is_packed = file.read(2) == _GZIP_MAGIC
    file.seek(0)
    source = gzip.GzipFile(fileobj=file, mode="rb") if is_packed else file
    digest = hashlib.sha256()
    try:
        if source.read(len(_OPENING)) != _OPENING:
            raise Unusable("is not a Tenspot backup: give a file that `tenspot backup` wrote.")
        line = _OPENING + source.readline(LONGEST_LINE)
        while not line.startswith(b'{"sha256":'):
            if not line.endswith(b"\n"):
                raise EOFError
            digest.update(line)
            yield line
            line = source.readline(LONGEST_LINE)
        if line != _seal(digest.hexdigest()) or source.read(1):
            raise Unusable("is damaged: its checksum does not match.")
    except EOFError:
        raise Unusable("is damaged: it stops before its end.") from None
    except (gzip.BadGzipFile, zlib.error):
        raise Unusable("is damaged: it cannot be unpacked.") from None


def _seal(checksum: str) -> bytes:
    return f"{_encode({'sha256': checksum})}\n".encode()


def _item(line: bytes) -> Heading | Row:
    match _decoded(line):
        case list(row):
            return row
        case {"model": str(model), "columns": list(columns)}:
            return Heading(model, columns)
    raise Unusable("is damaged: a line is neither a table nor a row.")


def _decoded(line: bytes) -> Any:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        raise Unusable("is damaged: a line cannot be read.") from None
