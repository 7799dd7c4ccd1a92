"""Cards are two letters, rank then suit: "QH" is the queen of hearts."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

from games.rules.typed import MAX_ENTRY_LENGTH, plain_entry

Card = str

# In place of a card that lies face down.
BACK = "back"

RANKS = "A23456789TJQK"
SUITS = "CDHS"
DECK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)

_POINTS = {rank: min(index + 1, 10) for index, rank in enumerate(RANKS)}
_RANK_NAMES = {"A": "Ace", "T": "10", "J": "Jack", "Q": "Queen", "K": "King"}
_SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}

_RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king"
_SUIT_SIGNS = {"C": "♣♧", "D": "♦♢", "H": "♥♡❤", "S": "♠♤"}
SUIT_SIGNS = "".join(_SUIT_SIGNS.values())
# A phone follows a sign with a mark that asks for its picture, and a digit with a keycap.
PICTURE_MARKS = "\ufe0e\ufe0f\u20e3"
_WITHOUT_MARKS = dict.fromkeys(map(ord, PICTURE_MARKS))


def _spellings() -> Iterator[tuple[str, str]]:
    for rank, word in zip(RANKS, _RANK_WORDS.split(), strict=True):
        for face in (rank.lower(), word, _RANK_NAMES.get(rank, rank).lower()):
            yield face, rank
            for suit, name in _SUIT_NAMES.items():
                yield f"{face} of {name}", rank + suit
                # No letter after a word: "aces" is not the ace of spades.
                marks = _SUIT_SIGNS[suit] + ("" if face == word else suit.lower())
                for mark, gap in product(marks, ("", " ")):
                    yield face + gap + mark, rank + suit
                    yield mark + gap + face, rank + suit


_SPELLINGS = dict(_spellings())


class CardName(str):
    """A figure of a refusal that is written as a card's name."""


class HandTotal(NamedTuple):
    points: int
    soft: bool


def points(card: Card) -> int:
    """What a card counts, with an ace as 1."""
    return _POINTS[card[0]]


def total(cards: Iterable[Card]) -> HandTotal:
    values = [_POINTS[card[0]] for card in cards]
    return total_of(sum(values), 1 in values)


def total_of(hard: int, has_ace: bool) -> HandTotal:
    return HandTotal(hard + 10, True) if has_ace and hard <= 11 else HandTotal(hard, False)


def read_card(text: str) -> Card | None:
    """A card as people write it ("qh", "10H", "♥Q", "queen of hearts"), or None."""
    card = read_face(text)
    return card if card and len(card) == 2 else None


def read_face(text: str) -> str | None:
    """The same, but the suit may be left out: "king" gives "K"."""
    if len(text) > MAX_ENTRY_LENGTH:
        return None
    return _SPELLINGS.get(plain_entry(text).lower().translate(_WITHOUT_MARKS))
