"""Numbers and chances as a child types them, in the page's language."""

import re
from fractions import Fraction

from django.utils.translation import pgettext

from games.rules.cards import RANKS
from games.rules.errors import Refusal
from games.rules.typed import plain_entry
from games.wording.numbers import has_decimal_comma

_NUMBER = r"(?:\d+(?:[.,]\d*)?|[.,]\d+)"
# Either mark can begin decimals, except in this shape, where one of them groups thousands.
_LIKE_THOUSANDS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")


def read_number(text: str) -> Fraction:
    entry = plain_entry(text).lower().replace("\N{EN DASH}", "-")
    if (share := _share(entry)) is not None:
        return share
    # Translators: every word that a pupil may type after a number, with commas between them.
    units = _any_of(pgettext("typed after a number", "dollar, dollars, point, points"))
    amount = re.fullmatch(rf"([+-]?) ?\$? ?({_NUMBER}) ?(?:\$|{units})?", entry)
    if not amount:
        raise Refusal("That is not a number. Type it in digits: this try did not count.")
    sign, digits = amount.groups()
    if _LIKE_THOUSANDS.fullmatch(digits) and _thousands_mark() not in digits:
        raise Refusal(
            "%(typed)s can be read in two ways. Write %(digits)s for thousands, "
            "or use at most two decimals.",
            typed=digits,
            digits=re.sub("[.,]", "", digits),
        )
    return -_value(digits) if sign == "-" else _value(digits)


def read_chance(text: str) -> Fraction:
    """From "8/13", "8 in 13", "62%", "62", "0.62" or "0,62"."""
    entry = plain_entry(text).lower()
    # Translators: every way that a pupil may spell the percent sign, with commas between them.
    percent = _any_of(pgettext("typed after a number", "percent, per cent"))
    if (share := _share(entry)) is not None:
        chance = share
    elif decimal := re.fullmatch(rf"({_NUMBER}) ?(%|{percent})?", entry):
        chance = _value(decimal[1])
        # Such a number is more likely a count of cards than a percentage.
        if not decimal[2] and 1 < chance <= len(RANKS):
            raise Refusal("%(typed)s out of how many? Type both numbers, like 3/13.", typed=entry)
        if decimal[2] or chance > 1:
            chance /= 100
    else:
        raise Refusal("That is not a chance. Type it like 3/13 or 23%: this try did not count.")
    if chance > 1:
        raise Refusal("A chance is never more than 100%. In 3/13, the smaller number comes first.")
    return chance


def _share(entry: str) -> Fraction | None:
    # Translators: every word that a pupil may type for the slash of 8/13, with commas between them.
    words = _any_of(pgettext("typed between two numbers", "in, of, out of"))
    share = re.fullmatch(rf"(\d+) ?(?:/|\N{{FRACTION SLASH}}|÷|{words}) ?(\d+)", entry)
    return Fraction(int(share[1]), int(share[2])) if share and int(share[2]) else None


def _value(digits: str) -> Fraction:
    if _LIKE_THOUSANDS.fullmatch(digits):
        digits = digits.replace(_thousands_mark(), "")
    return Fraction(digits.replace(",", "."))


def _thousands_mark() -> str:
    return "." if has_decimal_comma() else ","


def _any_of(words: str) -> str:
    """A pattern, from a list with commas."""
    return "|".join(re.escape(word.strip()) for word in words.lower().split(",") if word.strip())
