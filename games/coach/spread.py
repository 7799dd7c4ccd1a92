"""How much a player who counts bets."""

import re

from games.coach.count import CountSystem
from games.rules.errors import Refusal
from games.rules.ruleset import Rules
from games.rules.typed import plain_entry

# Units bet at a true count of 0 or less, 1, 2 and so on. The last is for all above.
# With a bet of 0, the round is still dealt and seen.
Spread = tuple[int, ...]

FLAT: Spread = (1,)
USUAL_SPREAD: Spread = (1, 1, 4, 7, 10)
LONGEST_SPREAD = 12
MOST_UNITS = 1000

_DASH = r"[-:\N{EN DASH}\N{EM DASH}]"


def spelled(spread: Spread) -> str:
    return ",".join(map(str, spread))


def stretched(spread: Spread, system: CountSystem) -> Spread:
    """A Hi-Lo spread for any count. With tags of 2, each bet lasts for two true counts."""
    return *(units for units in spread[:-1] for _ in range(system.level)), spread[-1]


def read_spread(text: str) -> Spread:
    """From "1,1,4,7,10", "1 1 4 7 10" or "1-1-4-7-10"."""
    entry, example = plain_entry(text).strip("[](),; "), spelled(USUAL_SPREAD)
    # Counters say "a 1-10 spread", and mean its smallest and largest bets.
    if re.fullmatch(rf"\d+ ?({_DASH}|to) ?\d+", entry, re.IGNORECASE):
        raise Refusal(
            "A range does not say when to raise. List each bet, such as %(example)s.",
            example=example,
        )
    # One kind of separator throughout, so that "1,-2" and "1,5 2" are not misread.
    separators = (" ?, ?", " ?; ?", " ?/ ?", " ", _DASH, f" {_DASH} ")
    if not any(re.fullmatch(rf"\d+({between}\d+)*", entry) for between in separators):
        raise Refusal(
            "A spread is whole numbers of units with commas between them, such as %(example)s.",
            example=example,
        )
    # "1,000" would be a bet of 1 and then a bet of 0.
    if re.search(r"\b000\b", entry):
        raise Refusal("In a spread, write a thousand as 1000, with no separator.")
    spread = tuple(map(int, re.findall(r"\d+", entry)))
    if len(spread) > LONGEST_SPREAD:
        raise Refusal(
            "A spread lists at most %(most)s bets, not %(length)s.",
            most=LONGEST_SPREAD,
            length=len(spread),
        )
    if max(spread) > MOST_UNITS:
        raise Refusal("Each bet of a spread is from 0 to %(most)s units.", most=MOST_UNITS)
    if not any(spread):
        raise Refusal("A spread needs at least one bet above 0.")
    return spread


def is_flat(spread: Spread) -> bool:
    return len(set(spread)) == 1


def check_spread(rules: Rules, spread: Spread) -> None:
    if not is_flat(spread) and not rules.penetration:
        raise Refusal(
            "A spread needs a lasting shoe. These rules shuffle before every round, "
            "so the count is always 0 when the bet is made."
        )
