"""A host's own list of hands, read and refused in the page's language."""

import secrets
from collections.abc import Sequence

from games.coach.set_hands import SetHand
from games.coach.typed_hands import CardUsedUp, FaultyLines, TypedHand, deal_hands, read_hands
from games.rules.errors import Refusal
from games.rules.ruleset import Rules
from games.wording.cards import card_name
from games.wording.refusals import explain
from games.wording.typed_cards import in_english


def read_own_list(text: str) -> list[TypedHand]:
    try:
        return read_hands(text, in_english)
    except FaultyLines as error:
        every_line = " ".join(map(explain, error.faults))
        raise Refusal(every_line) from None


def deal_own_list(rules: Rules, hands: Sequence[TypedHand]) -> list[SetHand]:
    try:
        return deal_hands(rules, hands, secrets.randbelow)
    except CardUsedUp as error:
        raise Refusal(
            # Translators: the card is such as "8 of hearts", and is named too often in that line.
            "Line %(line)s: the shoe has no other %(card)s.",
            line=error.line_number,
            card=card_name(error.card),
        ) from None
