from itertools import product

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from games.rules.cards import DECK, points, read_card, total
from games.wording.cards import card_name, total_name


@seed(1)
@given(st.lists(st.sampled_from(DECK), min_size=1, max_size=11))
def test_totals_match_trying_every_ace_both_ways(cards):
    sums = {sum(way) for way in product(*({1, 11} if c[0] == "A" else {points(c)} for c in cards))}
    best = max((one for one in sums if one <= 21), default=min(sums))
    assert total(cards) == (best, best != min(sums))


@pytest.mark.parametrize(
    ("cards", "words"), [("AS AH 9C", "21"), ("AS AH TC", "12"), ("AS 6H", "soft 17")]
)
def test_totals_in_words(cards, words):
    assert total_name(total(cards.split())) == words


def test_names():
    assert [card_name(card) for card in ("QH", "TS")] == ["Queen of hearts", "10 of spades"]


@pytest.mark.parametrize(
    ("text", "card"),
    [
        *[("qh", "QH"), (" 10H ", "TH"), ("K♥\ufe0f", "KH"), ("♠10", "TS"), ("Ace of clubs", "AC")],
        *[(text, None) for text in ("1H", "Aſ", "", "K", "♥", "K♥♠", "aces", "1 0H", "K" * 99)],
    ],
)
def test_reading(text, card):
    assert read_card(text) == card
