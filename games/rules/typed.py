"""Numbers and text as people type them."""

import json
import re
import unicodedata

from games.rules.errors import Refusal

MAX_ENTRY_LENGTH = 64

# Not NFKC, which would read "5²" as 52.
_LOOKALIKES = {
    **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)},
    ord("\N{MINUS SIGN}"): ord("-"),
    ord("\N{ARABIC DECIMAL SEPARATOR}"): ord("."),
    ord("\N{ARABIC THOUSANDS SEPARATOR}"): ord(","),
}
_SWAPPED_MARKS = str.maketrans(".,", ",.")
_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"

_INTEGER = re.compile(r"[+-]?(?:\d+|[1-9]\d{0,2}([, ])\d{3}(?:\1\d{3})*)")
_SIGN_AND_NUMBER = re.compile(r"(?:([+-]?) ?\$? ?|\$ ?([+-]))([\d., ]*?)|([+-]?)([\d., ]*?) ?\$")
_AMOUNT_SHAPES = [
    re.compile(shape)
    for shape in (
        r"(\d+)(?:[.,](\d{0,2}))?",
        r"()[.,](\d{1,2})",
        r"([1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d{0,2}))?",
        r"([1-9]\d{0,2}(?: \d{3})+)(?:[.,](\d{0,2}))?",
        r"([1-9]\d{0,2}(?:\.\d{3})+),(\d{1,2})",
        r"([1-9]\d{0,2}(?:\.\d{3}){2,})()",
    )
]


def one_line(text: str) -> str:
    """Text fit to store and show: no control or direction characters, single spaces."""
    kept = (
        char
        for char in text
        if char.isspace()
        or char in _JOINERS
        or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    )
    line = " ".join("".join(kept).split())
    return line if line.strip(_JOINERS + " ") else ""


def quoted(value: object) -> str:
    """For a message: text in the characters that were typed, and anything else as JSON."""
    text = json.dumps(value, ensure_ascii=False, default=repr)
    return text if len(text) <= 80 else text[:77] + "..."


def read_text(text: str, *, what: str, most: int) -> str:
    line = one_line(text)
    if not line:
        raise Refusal("%(what)s cannot be empty.", what=what)
    return _at_most(line, what, most)


def read_lines(text: str, *, what: str, most: int) -> str:
    """Like `read_text`, but it may be empty, and keeps its line breaks and paragraphs."""
    lines = re.sub(r"\n{3,}", "\n\n", "\n".join(map(one_line, text.splitlines()))).strip()
    return _at_most(lines, what, most)


def _at_most(text: str, what: str, most: int) -> str:
    if len(text) > most:
        raise Refusal(
            "%(what)s can have at most %(most)s characters; that one has %(length)s.",
            what=what,
            most=most,
            length=len(text),
        )
    return text


def plain_entry(text: str) -> str:
    """A short answer with its digits and punctuation in ASCII."""
    if len(text) > MAX_ENTRY_LENGTH:
        raise Refusal(
            "Your entry was too long: the most is %(most)s characters.", most=MAX_ENTRY_LENGTH
        )
    line = one_line(text).translate(_LOOKALIKES)
    return "".join(str(unicodedata.decimal(char, char)) for char in line)


def read_integer(text: str, *, has_decimal_comma: bool = False) -> int:
    entry = plain_entry(text).translate(_SWAPPED_MARKS if has_decimal_comma else {})
    if not _INTEGER.fullmatch(entry):
        raise Refusal("Your entry was not a number.")
    return int(re.sub("[, ]", "", entry))


def is_id(text: str) -> bool:
    """Whether a database could hold it as a row's number."""
    return text.isascii() and text.isdecimal() and len(text) < 19


def read_money(text: str, *, has_decimal_comma: bool = False) -> int:
    """A positive amount, in cents."""
    entry = plain_entry(text)
    if not entry:
        raise Refusal("The amount is empty. Enter one, such as 5 or 2.50.")
    parts = _SIGN_AND_NUMBER.fullmatch(entry)
    cents = _cents((parts[3] or parts[5] or "") if parts else "", has_decimal_comma)
    if cents == 0 or "-" in entry:
        raise Refusal("The amount must be more than zero.")
    return cents


def _cents(typed: str, has_decimal_comma: bool) -> int:
    number = typed.translate(_SWAPPED_MARKS) if has_decimal_comma else typed
    for shape in _AMOUNT_SHAPES:
        if match := shape.fullmatch(number):
            whole = re.sub(r"\D", "", match[1]) or "0"
            return int(whole) * 100 + int((match[2] or "").ljust(2, "0"))
    if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", number):
        raise Refusal(
            "%(typed)s is ambiguous. Write %(digits)s for thousands, "
            "or use at most two decimals for cents.",
            typed=typed,
            digits=number.replace(".", ""),
        )
    if re.fullmatch(r"[\d,]*\.\d{3,}", number):
        raise Refusal("An amount can have at most two decimals.")
    raise Refusal("That is not a number of dollars. Enter an amount such as 5 or 2.50.")
