"""How the hands of a split add up, by inclusion and exclusion over which second cards match."""

from collections.abc import Iterator
from functools import lru_cache
from math import comb
from typing import NamedTuple

import numpy as np

from games.coach.counts import Floats


class OneHand(NamedTuple):
    """A row for each number of other hands' cards that match the pair: 0, 1, 2..."""

    any_card: Floats
    # With a second card that matches too.
    matching: Floats
    mean_square: Floats
    # The mean product of two hands' results.
    mean_product: Floats


class _Pattern(NamedTuple):
    """One way for the second cards to fall."""

    matched: int
    unmatched: int
    # Hands that get their second card once no split is left.
    unchecked: int


def most_matches(hands: int, resplits: int) -> int:
    """The last row of a OneHand that `all_hands` needs."""
    return max(pattern.matched + pattern.unmatched for pattern in _patterns(hands, resplits))


def all_hands(hand: OneHand, hands: int, resplits: int) -> tuple[Floats, Floats]:
    """The mean and mean square for each dealer, with the better of always and never resplitting."""
    never, always = (
        np.einsum("fg,fgd->fd", terms, np.array(hand)[:, : terms.shape[1]])
        for terms in (_terms(hands, 0), _terms(hands, resplits))
    )
    resplitting_pays = always[:2].sum(axis=0) > never[:2].sum(axis=0)
    any_card, matching, squares, products = np.where(resplitting_pays, always, never)
    return any_card + matching, squares + products


@lru_cache(maxsize=32)
def _terms(hands: int, resplits: int) -> Floats:
    """How often each row of each of a OneHand's figures counts, if every match is split again."""
    length = most_matches(hands, resplits) + 1

    def signs(matched: int, unmatched: int) -> Floats:
        """A card that does not match is any card, less one that matches."""
        found = np.zeros(length)
        for more in range(unmatched + 1):
            found[matched + more] = (-1) ** more * comb(unmatched, more)
        return found

    any_card, matching, mean_square, mean_product = terms = np.zeros((4, length))
    for matched, unmatched, unchecked in _patterns(hands, resplits):
        chance, played = signs(matched, unmatched), unmatched + unchecked
        any_card += unchecked * chance + unmatched * signs(matched, unmatched - 1)
        matching -= unmatched * signs(matched, unmatched - 1)
        mean_square += played * chance
        mean_product += played * (played - 1) * chance
    return terms


def _patterns(waiting: int, resplits: int) -> Iterator[_Pattern]:
    if not waiting or not resplits:
        yield _Pattern(0, 0, waiting)
        return
    for rest in _patterns(waiting + 1, resplits - 1):
        yield rest._replace(matched=rest.matched + 1)
    for rest in _patterns(waiting - 1, resplits):
        yield rest._replace(unmatched=rest.unmatched + 1)
