"""Numbers and money, written and read as the viewer's language does. Money stays in dollars."""

import re
from fractions import Fraction

from django.utils.formats import get_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from games.rules import money, typed


def number(value: float, spec: str = ",") -> str:
    """`spec` is Python's, such as ",.1f" or "+.2f"."""
    return with_local_marks(format(value, spec))


def percent(share: float, spec: str = ".0f") -> str:
    return pgettext("a percentage", "%(number)s%%") % {"number": number(100 * share, spec)}


def signed_count(count: int) -> str:
    return with_minus(f"{count:+}") if count else "0"


def with_minus(text: str) -> str:
    """A hyphen that begins an amount becomes a minus sign."""
    return re.sub(r"(?<!\w)-(?=\$?\d)", "\N{MINUS SIGN}", text)


def in_seconds(count: int) -> str:
    return ngettext("%(count)s second", "%(count)s seconds", count) % {"count": count}


def dollars(cents: float) -> str:
    return _as_money(money.dollars(cents))


def signed_dollars(cents: float) -> str:
    return _as_money(money.signed_dollars(cents))


def short_dollars(cents: int) -> str:
    """Without the cents when there are none: "$5", but "$5.50"."""
    return _as_money(money.short_dollars(cents))


def typed_dollars(cents: int) -> str:
    """For a field: "1234.50"."""
    return with_local_marks(money.plain_dollars(cents))


def with_local_marks(english: str) -> str:
    """For a number that is already written, such as "1,234.5"."""
    marks = {ord("."): get_format("DECIMAL_SEPARATOR"), ord(","): get_format("THOUSAND_SEPARATOR")}
    return english.translate(marks)


def read_money(text: str) -> int:
    return typed.read_money(text, has_decimal_comma=has_decimal_comma())


def read_integer(text: str) -> int:
    return typed.read_integer(text, has_decimal_comma=has_decimal_comma())


def has_decimal_comma() -> bool:
    return bool(get_format("DECIMAL_SEPARATOR") == ",")


def _as_money(english: str) -> str:
    sign, _, amount = english.partition("$")
    # Translators: the sign is -, + or nothing. Keep the dollar sign, on either side.
    pattern = pgettext("money", "%(sign)s$%(amount)s")
    return pattern % {"sign": sign, "amount": with_local_marks(amount)}


def tries_in_words(tries: int) -> str:
    """For where it stands alone. A sentence has a plural of its own."""
    return ngettext("%(tries)s try", "%(tries)s tries", tries) % {"tries": tries}


def tries_given_up(tries: Fraction) -> str:
    """Never rounded to nothing, which means best play."""
    if 0 < tries < Fraction(1, 100):
        # Translators: less than, as in "under 0.01".
        return _("under %(number)s") % {"number": number(0.01)}
    return number(float(tries), ",.2f") if tries else "0"
