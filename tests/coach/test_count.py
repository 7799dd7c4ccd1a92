from dataclasses import replace

import pytest

from games.coach.count import HI_LO, SYSTEMS, read_system, true_count, true_count_of
from games.coach.counts import full_shoe
from games.coach.edge import betting_correlations
from games.coach.indices.published import published_indices
from games.coach.odds import move_values
from games.coach.right import is_right
from games.coach.situation import situation
from games.rules.blackjack import moves_for
from games.rules.hand import Move
from games.rules.ruleset import CASINO, CLASSIC

LASTING = replace(CASINO, penetration=75)


def test_the_true_count_is_rounded_down():
    assert HI_LO.running_count([2, 6, 7, 9, 10, 1, 5]) == 1
    assert [true_count(running, 104) for running in (-3, -2, -1, 0, 1, 5)] == [-2, -1, -1, 0, 0, 2]


def test_the_published_plays_are_for_four_decks_or_more_a_check_and_soft_17_held():
    assert len(published_indices(CASINO).plays) == 22
    assert len(published_indices(replace(CASINO, decks=4, surrender=False)).plays) == 18
    for other in ({"decks": 2}, {"h17": True}, {"peek": False}):
        assert not published_indices(replace(CASINO, **other)).plays
    assert not published_indices(CLASSIC).plays


@pytest.mark.parametrize(
    ("hand", "up", "count", "move"),
    [
        ([10, 6], 10, 5, "surrender"),
        ([10, 6], 10, -5, "surrender"),
        ([10, 4, 2], 10, 0, "hold"),
        ([10, 4, 2], 10, -1, "draw"),
        ([10, 5], 10, 4, "surrender"),
        ([10, 5], 10, -1, "draw"),
        ([10, 3, 2], 10, 4, "hold"),
        ([8, 8], 10, 5, "split"),
        ([6, 6], 4, -3, "split"),
        ([7, 7], 10, 3, "surrender"),
        ([5, 5], 10, 4, "double"),
        ([5, 3, 2], 10, 4, "draw"),
        ([1, 5], 10, 5, "draw"),
        ([10, 10], 6, 4, "split"),
        ([10, 10], 6, 3, "hold"),
        ([10, 6, 4], 6, 9, "hold"),
    ],
)
def test_surrender_and_the_charts_splits_come_first(hand, up, count, move):
    assert (
        published_indices(CASINO).move_for(hand, up, moves_for(CASINO, hand, 1, up), count) == move
    )


def test_an_index_play_is_right_only_on_a_lasting_shoe():
    # A true count of 3, with so many 7s to 9s left that the exact best is still to draw.
    unseen = (22, 4, 4, 4, 4, 10, 24, 24, 24, 10)
    for rules, right in ((LASTING, {Move.DRAW, Move.HOLD}), (CASINO, {Move.DRAW})):
        faced = situation(rules, [2, 10], 3, unseen)
        values = move_values(faced)
        assert true_count_of(faced, HI_LO) >= 2
        assert {move for move in values if is_right(faced, values, move)} == right


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_a_whole_deck_counts_0(system):
    assert sum(tag * cards for tag, cards in zip(system.tags, full_shoe(1), strict=True)) == 0


@pytest.mark.parametrize("typed", ["hi-opt-2", "Hi-Opt II", " HIOPT2 ", "hi_opt_2", "Hi–Opt 2"])
def test_a_count_as_people_type_it(typed):
    assert read_system(typed).key == "hi-opt-2"


def test_the_betting_correlations_are_the_published_ones():
    published = {"hi-lo": 0.97, "hi-opt-1": 0.88, "hi-opt-2": 0.91, "omega-2": 0.92, "zen": 0.96}
    assert betting_correlations() == pytest.approx(published, abs=0.02)
