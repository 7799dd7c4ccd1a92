"""Numbers and chances as a child types them."""

import re
from fractions import Fraction

from games.rules.cards import RANKS
from games.rules.errors import Refusal
from games.rules.typed import plain_entry

_NUMBER = r"(?:\d+(?:[.,]\d*)?|[.,]\d+)"
_AMOUNT = re.compile(rf"([+-]?) ?\$? ?({_NUMBER}) ?(?:\$|dollars?|points?)?")
_SHARE = re.compile(r"(\d+) ?(?:/|\N{FRACTION SLASH}|÷|in|of|out of) ?(\d+)")
_DECIMAL = re.compile(rf"({_NUMBER}) ?(%|per ?cent)?")


def read_number(text: str) -> Fraction:
    entry = plain_entry(text).lower().replace("\N{EN DASH}", "-")
    if (share := _SHARE.fullmatch(entry)) and int(share[2]):
        return Fraction(int(share[1]), int(share[2]))
    if amount := _AMOUNT.fullmatch(entry):
        return Fraction(amount[1] + amount[2].replace(",", "."))
    raise Refusal("That is not a number. Type it in digits: this try did not count.")


def read_chance(text: str) -> Fraction:
    """From "8/13", "8 in 13", "62%", "62", "0.62" or "0,62"."""
    entry = plain_entry(text).lower()
    if (share := _SHARE.fullmatch(entry)) and int(share[2]):
        chance = Fraction(int(share[1]), int(share[2]))
    elif decimal := _DECIMAL.fullmatch(entry):
        chance = Fraction(decimal[1].replace(",", "."))
        # Such a number is more likely a count of cards than a percentage.
        if not decimal[2] and 1 < chance <= len(RANKS):
            raise Refusal(f"{entry} out of how many? Type both numbers, like 3/13.")
        if decimal[2] or chance > 1:
            chance /= 100
    else:
        raise Refusal("That is not a chance. Type it like 3/13 or 23%: this try did not count.")
    if chance > 1:
        raise Refusal("A chance is never more than 100%. In 3/13, the smaller number comes first.")
    return chance
