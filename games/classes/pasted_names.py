"""Reads a list of names as it comes from a spreadsheet, a document or a school system."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Sequence
from enum import StrEnum
from itertools import islice
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.models.accounts import EMAIL_ENDING, name_key
from games.models.classes import MAX_NAME_LENGTH, MAX_PUPILS
from games.rules.errors import Refusal
from games.rules.typed import one_line, quoted, read_text

# Room for a full class with a few more columns than are needed.
MOST_CHARACTERS = 200 * MAX_PUPILS

# A report's title may come before its heading.
HEADING_WITHIN_LINES = 5

_LAST_NAME = {
    "last",
    "family",
    "lastname",
    "surname",
    "nachname",
    "familienname",
    "apellido",
    "apellidos",
}
_NAME_WORDS = {
    *_LAST_NAME,
    *("name", "names", "first", "given", "nickname", "firstname", "forename"),
    *("pupil", "pupils", "student", "students"),
    *("namen", "vorname", "schüler", "nombre", "nombres", "alumno", "alumnos"),
}
_HEADING_WORDS = _NAME_WORDS | {"full", "preferred", "of", "and", "und", "class", "list"}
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


class _Heading(NamedTuple):
    line_number: int = 0
    separator: str = ""
    # Those that hold a name, with the first name before the last.
    columns: Sequence[int] = ()

    def name_cells(self, row: str) -> str:
        if not self.separator or self.separator not in row:
            return row
        cells = _cells(row, self.separator)
        return "\t".join(cells[index] for index in self.columns if index < len(cells))


def read_pupil_name(text: str) -> str:
    name = read_text(unicodedata.normalize("NFC", text), what=_("A name"), most=MAX_NAME_LENGTH)
    if all(unicodedata.category(char)[0] in "CMZ" for char in name):
        raise Refusal("That name would look blank.")
    return name


def read_names(text: str, in_class: Iterable[str]) -> list[PastedName]:
    if len(text) > MOST_CHARACTERS:
        raise Refusal("That is too long for a list of at most %(most)s names.", most=MAX_PUPILS)
    rows = {number: row for number, row in enumerate(text.splitlines(), 1) if _name_in(row)}
    if not rows:
        raise Refusal("Paste or type the names first, one to a line.")
    if len(rows) == 1 and len(re.findall("[,;]", _name_in(*rows.values()))) > 1:
        raise Refusal("That looks like several names on one line. Put one name on each line.")
    heading = _heading_in(rows)
    lines = {
        number: _name_in(row if number <= heading.line_number else heading.name_cells(row))
        for number, row in rows.items()
    }
    lines = {number: line for number, line in lines.items() if line}
    names = [name for number, name in lines.items() if number > heading.line_number]
    # "50 Cent" is a name, unless every line starts that way.
    is_numbered = len(names) > 1 and all(map(_BARE_NUMBER.match, names))
    doubts, pasted = dict.fromkeys(map(name_key, in_class), Doubt.IN_CLASS), []
    for number, line in lines.items():
        is_heading = number <= heading.line_number
        line = line[:MAX_NAME_LENGTH] if is_heading else line
        name = _checked(number, _without(_BARE_NUMBER, line) if is_numbered else line)
        doubt = Doubt.HEADING if is_heading else doubts.get(name_key(name))
        pasted.append(PastedName(number, name, doubt))
        if doubt is None:
            doubts[name_key(name)] = Doubt.REPEATED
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


def _heading_in(rows: dict[int, str]) -> _Heading:
    for number, row in islice(rows.items(), HEADING_WITHIN_LINES):
        separator = next((mark for mark in "\t;," if mark in row), "")
        titles = [_words(cell) for cell in (_cells(row, separator) if separator else [row])]
        columns = [
            index
            for index, words in enumerate(titles)
            if words & _NAME_WORDS and words <= _HEADING_WORDS
        ]
        if columns:
            columns.sort(key=lambda index: bool(titles[index] & _LAST_NAME))
            return _Heading(number, separator, columns)
    return _Heading()


def _cells(row: str, separator: str) -> list[str]:
    return next(csv.reader([row], delimiter=separator, skipinitialspace=True))


def _words(cell: str) -> set[str]:
    """Digits count, so that "Pupil 1" is a name."""
    plain = unicodedata.normalize("NFC", one_line(cell)).lower()
    return set(re.findall(r"[^\W_]+", re.sub(r"['\u2019]s\b", "", plain)))


def _checked(number: int, name: str) -> str:
    try:
        return read_pupil_name(name)
    except Refusal as refusal:
        raise Refusal(
            # Translators: the text is the faulty line, in quotes. The fault is a whole sentence.
            "Line %(line)s, %(text)s: %(fault)s",
            line=number,
            text=quoted(name),
            fault=refusal,
        ) from None
