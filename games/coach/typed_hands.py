"""A host's own list of hands, one to a line: "A,7 v 9", "10 6 vs K", "8-8 against ace"."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from games.coach.picking import deal_rest, one_of
from games.coach.puzzles import Below
from games.coach.question import read_value, split_cards
from games.coach.set_hands import SetHand
from games.rules.cards import DECK, Card, CardName, read_face, total
from games.rules.errors import Refusal
from games.rules.ruleset import Rules
from games.rules.typed import one_line, quoted

MOST_HANDS = 20
LONGEST_LINE = 100

_NUMBERING = re.compile(r"^(?:\d+[.)]\s|[-*•]\s)")
_AGAINST = re.compile(
    r"(?<![^\W\d])(?:versus|against|gegen|contra|vs|v)(?![^\W\d])\.?", re.IGNORECASE
)
_ARTICLE = re.compile(r"^\s*(?:an?|ein|einen?|una?)\s+(?=\w)", re.IGNORECASE)
# Between two cards, or around the cells of a spreadsheet.
_GAPS = re.compile(r'[-\N{HYPHEN}-\N{HORIZONTAL BAR}/&"“”]|\b(?:and|und|y)\b', re.IGNORECASE)


class TypedHand(NamedTuple):
    line_number: int
    # The player's two and the up card. Each is a rank, with or without its suit.
    faces: tuple[str, ...]


class FaultyLines(Refusal):
    """Each line has a refusal of its own, so that each can be translated."""

    def __init__(self, faults: Sequence[Refusal]) -> None:
        super().__init__(" ".join(map(str, faults)))
        self.faults = faults


def read_hands(text: str, in_english: Callable[[str], str] = str) -> list[TypedHand]:
    """`in_english` translates the cards' names. A faulty line is quoted as it was typed."""
    lines = {number: one_line(line) for number, line in enumerate(text.splitlines(), 1)}
    lines = {number: line for number, line in lines.items() if line}
    if len(lines) > MOST_HANDS:
        raise Refusal(
            "A match has at most %(most)s hands, and this list has %(count)s.",
            most=MOST_HANDS,
            count=len(lines),
        )
    hands, faults = [], []
    for number, line in lines.items():
        try:
            hands.append(TypedHand(number, _read_line(line, in_english)))
        except Refusal as refusal:
            faults.append(
                Refusal(
                    "Line %(line)s, %(text)s: %(fault)s",
                    line=number,
                    text=quoted(line),
                    fault=refusal,
                )
            )
    if faults:
        raise FaultyLines(faults)
    return hands


def deal_hands(rules: Rules, hands: Sequence[TypedHand], below: Below) -> list[SetHand]:
    """In the order given."""
    dealt = []
    for hand in hands:
        first, second, up = _with_suits(rules, hand, below)
        dealt.append(deal_rest(rules, (first, second), up, below))
    return dealt


def _read_line(line: str, in_english: Callable[[str], str]) -> tuple[str, ...]:
    if len(line) > LONGEST_LINE:
        raise Refusal("A line can have at most %(most)s characters.", most=LONGEST_LINE)
    sides = _AGAINST.split(_GAPS.sub(" ", _NUMBERING.sub("", in_english(line))).rstrip(". "))
    if len(sides) != 2:
        # Translators: “v”, “gegen” and “contra” are all read.
        raise Refusal("Write two cards, “v” and the dealer's card, such as A,7 v 9.")
    mine, up = _faces(sides[0]), _faces(_ARTICLE.sub("", sides[1]))
    if len(mine) != 2:
        raise Refusal("A hand starts with two cards, and this has %(count)s.", count=len(mine))
    if len(up) != 1:
        raise Refusal("The dealer shows one card, and this has %(count)s.", count=len(up))
    if total(mine).points == 21:
        raise Refusal("That is 21 already, so there is nothing to decide.")
    return *mine, *up


def _faces(text: str) -> list[str]:
    cards = split_cards(text)
    for card in cards:
        # It names the card that cannot be read.
        read_value(card)
    return [read_face(card) or "" for card in cards]


def _with_suits(rules: Rules, hand: TypedHand, below: Below) -> list[Card]:
    shoe, cards = list(DECK) * rules.decks, list(hand.faces)
    # The cards that were named in full are taken first.
    for index, face in sorted(enumerate(hand.faces), key=lambda item: -len(item[1])):
        if not (left := [card for card in shoe if card.startswith(face)]):
            raise Refusal(
                # Translators: the card is such as "8 of hearts", and is named too often there.
                "Line %(line)s: the shoe has no other %(card)s.",
                line=hand.line_number,
                card=CardName(face),
            )
        cards[index] = one_of(left, below)
        shoe.remove(cards[index])
    return cards
