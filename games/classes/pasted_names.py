"""Reads a list of names as it comes from a spreadsheet, a document or a school system."""

import re
import unicodedata
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from games.models.accounts import EMAIL_ENDING, name_key
from games.models.classes import MAX_NAME_LENGTH, MAX_PUPILS
from games.rules.errors import Refusal
from games.rules.typed import one_line, quoted, read_text

# Room for a full class with a few more columns than are needed.
MOST_CHARACTERS = 200 * MAX_PUPILS

_HEADING_WORDS = {
    *("name", "names", "first", "last", "full", "given", "family", "preferred", "nickname"),
    *("firstname", "lastname", "forename", "surname", "pupil", "pupils", "student", "students"),
    *("class", "list", "group", "no", "nr", "number", "id", "email", "e", "mail", "address", "s"),
    *("namen", "vorname", "nachname", "familienname", "schüler", "schülerin", "klasse"),
    *("nombre", "nombres", "apellido", "apellidos", "alumno", "alumna", "alumnos", "y"),
}
_NUMBERING = re.compile(
    r"(?:[#(]?\d+\s?[.):]\s*|#\d+\s+|\d+\s[-\N{EN DASH}]\s+|[-*]\s+|[•·◦▪]\s*)(?=\D)"
)
_BARE_NUMBER = re.compile(r"\d+\s+(?=\D)")
_IN_QUOTES = re.compile(
    r"""["“„«'\N{LEFT SINGLE QUOTATION MARK}](.*)["”“»'\N{RIGHT SINGLE QUOTATION MARK}]"""
)
# A tab, a comma or semicolon beside a quoted cell, or one after a leading number.
_BETWEEN_CELLS = re.compile(r'\t|(?<=")\s*[,;]|[,;]\s*(?=")|(?<=\d)[,;]|[,;](?=\s*\S+@\S+\.)')


class Doubt(StrEnum):
    HEADING = "heading"
    REPEATED = "repeated"
    IN_CLASS = "in-class"


class PastedName(NamedTuple):
    line_number: int
    name: str
    # A name with one is left out, unless the teacher says otherwise.
    doubt: Doubt | None = None


def read_pupil_name(text: str) -> str:
    name = read_text(unicodedata.normalize("NFC", text), what="A name", most=MAX_NAME_LENGTH)
    if all(unicodedata.category(char)[0] in "CMZ" for char in name):
        raise Refusal("That name would look blank.")
    return name


def read_names(text: str, in_class: Iterable[str]) -> list[PastedName]:
    if len(text) > MOST_CHARACTERS:
        raise Refusal(f"That is too long for a list of at most {MAX_PUPILS} names.")
    lines = {number: _name_in(line) for number, line in enumerate(text.splitlines(), 1)}
    lines = {number: name for number, name in lines.items() if name}
    if not lines:
        raise Refusal("Paste or type the names first, one to a line.")
    first, *others = lines
    if not others and len(re.findall("[,;]", lines[first])) > 1:
        raise Refusal("That looks like several names on one line. Put one name on each line.")
    heading = first if _is_heading(lines[first]) else 0
    names = [name for number, name in lines.items() if number != heading]
    # "50 Cent" is a name, unless every line starts that way.
    is_numbered = len(names) > 1 and all(map(_BARE_NUMBER.match, names))
    doubts, pasted = dict.fromkeys(map(name_key, in_class), Doubt.IN_CLASS), []
    for number, line in lines.items():
        name = _checked(number, _without(_BARE_NUMBER, line) if is_numbered else line)
        doubt = Doubt.HEADING if number == heading else doubts.get(name_key(name))
        pasted.append(PastedName(number, name, doubt))
        doubts.setdefault(name_key(name), Doubt.REPEATED)
    return pasted


def _name_in(line: str) -> str:
    """Columns are joined, without those that hold a number, a date or an email address."""
    cells = [cell for cell in map(_unwrapped, _BETWEEN_CELLS.split(line)) if cell]
    wordy = [cell for cell in cells if any(map(str.isalpha, cell))]
    return " ".join([cell for cell in wordy if not EMAIL_ENDING.search(cell)] or wordy or cells)


def _unwrapped(cell: str) -> str:
    cell = _without(_NUMBERING, one_line(cell).strip(",; "))
    if inner := _IN_QUOTES.fullmatch(cell):
        return _without(_NUMBERING, inner[1].replace('""', '"').strip())
    return cell


def _without(start: re.Pattern[str], text: str) -> str:
    found = start.match(text)
    return text[found.end() :] if found else text


def _is_heading(line: str) -> bool:
    words = set(re.findall(r"[^\W\d_]+", unicodedata.normalize("NFC", line).lower()))
    return words <= _HEADING_WORDS and any(len(word) > 3 for word in words)


def _checked(number: int, name: str) -> str:
    try:
        return read_pupil_name(name)
    except Refusal as refusal:
        raise Refusal(f"Line {number}, {quoted(name)}: {refusal}") from None
