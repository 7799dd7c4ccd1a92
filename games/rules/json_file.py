"""Finds the JSON objects in a file, however a person saved it, and however large it is."""

import io
import json
import re
from collections.abc import Iterator
from typing import Any, BinaryIO, NamedTuple, TextIO, cast

from games.rules.typed import quoted

MAX_BYTES = 1_000_000
MAX_DEPTH = 32
_TOO_LARGE = "The record is too large: the most is 1 MB."
_TOO_DEEP = f"The record is nested too deep: more than {MAX_DEPTH} levels."

# Joined files carry a byte-order mark at each seam, and DOS tools an end-of-file mark.
_GAP = re.compile(r"[\s\ufeff\x1a,]+")
_NEXT_RECORD = re.compile(r"\n\ufeff?\{")
_NEXT_RECORD_IN_LIST = re.compile(r'\n[ \t]*\{\s*"(?:format|game|name|rules)"')


class Item(NamedTuple):
    line: int
    value: Any = None
    error: str = ""


def as_text(binary: BinaryIO) -> TextIO:
    file = io.BufferedReader(cast(io.RawIOBase, binary))
    # Bytes in another code page can only be in a key that the rules never read.
    return io.TextIOWrapper(file, json.detect_encoding(file.peek(4)), errors="replace")


def read_items(file: TextIO) -> Iterator[Item]:
    """Each object in the file or in its outermost lists. A broken one does not hide the rest."""
    text, line, in_list, is_lost = "", 1, False, False
    # The text is topped up to just over the size of the largest record.
    while text := text + file.read(MAX_BYTES + 1 - len(text)):
        next_record = _NEXT_RECORD_IN_LIST if in_list else _NEXT_RECORD
        if is_lost:
            found = next_record.search(text)
            # Half is kept, as the next record may begin at the very edge.
            used, is_lost = (found.start(), False) if found else (len(text) // 2 + 1, True)
        elif gap := _GAP.match(text):
            used = gap.end()
        elif text[0] == ("]" if in_list else "["):
            used, in_list = 1, not in_list
        else:
            item, used = _first_item(text, line)
            is_lost = bool(item.error)
            # A record that was cut short runs into the next one, so judge it again without that.
            if is_lost and (found := next_record.search(text)):
                item, _ = _first_item(text[: found.start()], line)
            yield item
        line += text.count("\n", 0, used)
        text = text[used:]
    if in_list and not is_lost:
        yield Item(line, error="The file ends before its list is closed.")


def _first_item(text: str, line: int) -> tuple[Item, int]:
    """Also gives the number of characters that it takes up, which is 0 for a broken one."""
    try:
        value, end = _parse(text, line)
    except ValueError as error:
        return Item(line, error=str(error)), 0
    return Item(line, value), end


def _parse(text: str, line: int) -> tuple[Any, int]:
    if text[0] not in "{[":
        found = text[:20].partition("\n")[0]
        raise ValueError(f"Expected a JSON object, but found {found!r}.")
    decoder = json.JSONDecoder(object_pairs_hook=_without_repeats, parse_int=_integer)
    try:
        value, end = decoder.raw_decode(text)
    except RecursionError:
        raise ValueError(_TOO_DEEP) from None
    except json.JSONDecodeError as error:
        ran_out = error.msg.startswith("Unterminated") or error.pos > MAX_BYTES - 10
        if ran_out and len(text) > MAX_BYTES:
            raise ValueError(_TOO_LARGE) from None
        place = f"line {line + error.lineno - 1}, column {error.colno}"
        raise ValueError(f"Not valid JSON ({place}): {error.msg.removesuffix(' at')}.") from None
    if len(text[:end].encode()) > MAX_BYTES:
        raise ValueError(_TOO_LARGE)
    _check_depth(value)
    return value, end


def _check_depth(value: object, depth: int = 1) -> None:
    if isinstance(value, dict | list):
        if depth > MAX_DEPTH:
            raise ValueError(_TOO_DEEP)
        for child in value.values() if isinstance(value, dict) else value:
            _check_depth(child, depth + 1)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    # Readers differ on which of two values counts, so such a record proves nothing.
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise ValueError(f"The key {quoted(key)} appears twice in one object.")
        fields[key] = value
    return fields


def _integer(digits: str) -> int:
    if len(digits) > 100:
        raise ValueError("A number has more than 100 digits.")
    return int(digits)
