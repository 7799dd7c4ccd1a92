"""The rules that are typical of well-known kinds of table."""

from dataclasses import replace
from typing import NamedTuple

from games.rules.ruleset import CASINO, Rules


class Preset(NamedTuple):
    # For forms and addresses.
    key: str
    rules: Rules


PRESETS = (
    # The game that is published as Las Vegas Strip has four decks and no surrender.
    Preset("strip", CASINO),
    Preset("downtown", replace(CASINO, decks=2, h17=True, surrender=False)),
    Preset("atlantic-city", replace(CASINO, decks=8)),
    Preset(
        "european",
        replace(CASINO, peek=False, double="9-11", surrender=False, max_hands=2),
    ),
    Preset(
        "six-to-five",
        replace(CASINO, decks=1, h17=True, surrender=False, blackjack_pays="6:5"),
    ),
)
PRESETS_BY_KEY = {preset.key: preset for preset in PRESETS}


def preset_of(rules: Rules) -> Preset | None:
    """How deep the shoe is dealt is no part of a preset."""
    return next((one for one in PRESETS if one.rules == rules.with_full_shoe), None)
