"""The fair shuffle. Stored rounds depend on every detail; see docs/fairness.md."""

import hashlib
import hmac
import re
import struct
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import Protocol

from games.rules.cards import DECK, Card
from games.rules.errors import Refusal

# Version 2 is version 1 from a shoe that lacks its discards.
FULL_SHOE_VERSION, DISCARDS_VERSION = 1, 2
NO_SEED = "none"
PLAYER_SEED = re.compile(r"[A-Za-z0-9_-]{1,64}")


class BadSeed(Refusal):
    pass


def commitment(server_seed: str) -> str:
    return hashlib.sha256(bytes.fromhex(server_seed)).hexdigest()


def version_for(discards: Sequence[Card]) -> int:
    return DISCARDS_VERSION if discards else FULL_SHOE_VERSION


def read_player_seed(text: str) -> str:
    seed = text.strip() or NO_SEED
    if not PLAYER_SEED.fullmatch(seed):
        raise BadSeed("A seed is 1 to 64 characters: A to Z, a to z, 0 to 9, _ and -.")
    return seed


def client_seed(player_seeds: Iterable[str]) -> str:
    return ":".join(player_seeds)


class Stream:
    """The numbers that a pair of seeds gives."""

    def __init__(self, server_seed: str, client_seed: str) -> None:
        self.server_seed = server_seed
        self._numbers = self._generate(bytes.fromhex(server_seed), client_seed)

    @staticmethod
    def _generate(key: bytes, client_seed: str) -> Iterator[int]:
        for block in count():
            digest = hmac.digest(key, f"{client_seed}:{block}".encode(), "sha256")
            yield from struct.unpack(">4Q", digest)

    def below(self, bound: int) -> int:
        # Numbers past the last whole multiple would favour the low results.
        ceiling = 2**64 - 2**64 % bound
        return next(number for number in self._numbers if number < ceiling) % bound


class Shoe(Protocol):
    # The cards of this shoe's earlier rounds.
    discards: Sequence[Card]

    def card(self, position: int) -> Card:
        """The card that leaves the shoe at this position. The same every time it is asked."""


class FairShoe:
    """Shuffles only as far as it is read."""

    def __init__(self, stream: Stream, decks: int, discards: Sequence[Card] = ()) -> None:
        self.discards = discards
        self._stream = stream
        self._decks = decks
        self._cards = _ordered_shoe(decks, discards)
        self._shuffled = 0

    def card(self, position: int) -> Card:
        cards = self._cards
        while self._shuffled <= position:
            here = self._shuffled
            if here == len(cards):
                cards.extend(DECK * self._decks)
            there = here + self._stream.below(len(cards) - here)
            cards[here], cards[there] = cards[there], cards[here]
            self._shuffled += 1
        return cards[position]


def _ordered_shoe(decks: int, discards: Sequence[Card]) -> list[Card]:
    """Without the first remaining copy of each discard."""
    if not discards:
        return list(DECK * decks)
    gone = Counter(discards)
    [(card, copies)] = gone.most_common(1)
    if copies > decks:
        raise Refusal(
            "The discards hold %(copies)s copies of %(card)s, "
            "but a %(decks)s-deck shoe has %(decks)s.",
            copies=copies,
            card=card,
            decks=decks,
        )
    return [card for deck in range(decks) for card in DECK if gone.get(card, 0) <= deck]


class ListedShoe:
    """The cards that a record lists in place of seeds."""

    def __init__(self, cards: Sequence[Card], decks: int, discards: Sequence[Card] = ()) -> None:
        self.discards = discards
        self._cards = cards
        self._decks = decks

    def card(self, position: int) -> Card:
        if position >= len(self._cards):
            raise Refusal(
                "The round needs more than the %(count)s cards listed.", count=len(self._cards)
            )
        card = self._cards[position]
        shoe_start = position - position % (len(DECK) * self._decks)
        if self._cards[shoe_start:position].count(card) >= self._decks:
            raise Refusal(
                "%(card)s is dealt more often than a %(decks)s-deck shoe holds it.",
                card=card,
                decks=self._decks,
            )
        return card
