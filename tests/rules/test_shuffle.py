import json
from collections import Counter
from pathlib import Path

import pytest

from games.rules import shuffle
from games.rules.cards import DECK

VECTORS = (Path(__file__).parent / "cases/shuffle.jsonl").read_text().splitlines()
SHUFFLES = 5_200
# Chi-squared with 51 x 51 degrees of freedom: the mean and five standard deviations.
LIMIT = 51 * 52 + 5 * (2 * 51 * 52) ** 0.5


@pytest.mark.parametrize("vector", [json.loads(line) for line in VECTORS])
def test_vectors(vector):
    seeds = vector["server_seed"], vector["client_seed"]
    shoe = shuffle.FairShoe(shuffle.Stream(*seeds), vector["decks"])
    assert shuffle.commitment(vector["server_seed"]) == vector["commitment"]
    assert [shoe.card(position) for position in range(12)] == vector["first_cards"]
    assert 1 + shuffle.Stream(*seeds).below(vector["maximum"]) == vector["secret"]


def test_a_new_shoe_follows_an_empty_one():
    shoe = shuffle.FairShoe(shuffle.Stream("00" * 32, "none"), 1)
    first, second = ([shoe.card(start + i) for i in range(52)] for start in (0, 52))
    assert sorted(first) == sorted(second) == sorted(DECK)
    assert first != second


def test_numbers_that_would_favour_low_results_are_passed_over():
    stream = shuffle.Stream("00" * 32, "none")
    stream._numbers = iter([2**64 - 1, 2**64 - 16, 2**64 - 17])
    assert stream.below(100) == 99


def fair(stream):
    shoe = shuffle.FairShoe(stream, 1)
    return [shoe.card(position) for position in range(52)]


def swap_with_any_position(stream):
    cards = list(DECK)
    for here in range(52):
        there = stream.below(52)
        cards[here], cards[there] = cards[there], cards[here]
    return cards


def unevenness(shuffled):
    seen = Counter()
    for number in range(SHUFFLES):
        seen.update(enumerate(shuffled(shuffle.Stream(f"{number:064x}", "none"))))
    expected = SHUFFLES / 52
    return sum((seen[at, card] - expected) ** 2 / expected for at in range(52) for card in DECK)


def test_every_card_is_as_likely_in_every_position():
    assert unevenness(fair) < LIMIT


def test_that_check_catches_a_biased_shuffle():
    assert unevenness(swap_with_any_position) > LIMIT
