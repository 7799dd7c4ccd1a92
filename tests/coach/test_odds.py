from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import combinations
from math import isfinite
from statistics import fmean

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from games.coach import odds
from games.coach.deals import first_situations, priced_situations
from games.coach.odds import best_move, chances, insurance_values, move_values
from games.coach.returns import return_from
from games.coach.situation import Situation, situation
from games.rules import blackjack, settlement
from games.rules.errors import Refusal
from games.rules.hand import Move
from games.rules.ruleset import CASINO, CLASSIC, OPTIONS
from tests.coach.plain import plain_values

values = st.integers(1, 10)
small_shoes = st.lists(st.sampled_from([0, 0, 1, 1, 2, 3]), min_size=10, max_size=10)
casinos = st.builds(
    partial(replace, CASINO), **{key: st.sampled_from(OPTIONS[key]) for key in OPTIONS}
)


def only(**counts):
    return [counts.get(name, 0) for name in ("aces", *"......", "eights", "nines", "tens")]


@pytest.mark.slow
@settings(max_examples=250, deadline=None, derandomize=True)
@given(st.lists(values, min_size=2, max_size=3), values, small_shoes, casinos | st.just(CLASSIC))
def test_a_nearly_empty_shoe_gives_the_right_value_or_a_refusal(hand, up, unseen, rules):
    assume(sum(hand) <= 21)
    rules = replace(rules, decks=6)
    asked = situation(rules, hand, up, unseen)
    assume(not asked.is_blackjack)
    if asked.could_run_out or asked.dealer.chance_to_go_on(asked.unseen) == 0:
        with pytest.raises(Refusal, match=r"Too few cards|must have a blackjack"):
            move_values(asked)
        return
    found = move_values(asked)
    expected = plain_values(
        hand, up, unseen, h17=rules.h17, casino=rules.is_casino, peek=rules.peek
    )
    assert all(map(isfinite, found.values()))
    for move in found.keys() & expected.keys():
        assert found[move] == pytest.approx(expected[move], abs=1e-9)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(values, values, st.lists(st.sampled_from([0, 0, 1, 2, 15]), min_size=10, max_size=10))
def test_a_split_from_an_odd_shoe_stays_within_what_it_can_stake(pair, up, unseen):
    asked = situation(CASINO, [pair, pair], up, unseen)
    assume(not asked.could_run_out and asked.dealer.chance_of_blackjack(asked.unseen) < 1)
    assert -8 <= move_values(asked)[Move.SPLIT] <= 8 + 1e-9


class AnyShoe(list):
    card = list.__getitem__


def mean_net_over_every_order(first_cards, first_moves, eights, tens):
    """Eights against a 7, split whenever allowed and otherwise held."""
    nets = []
    for places in combinations(range(eights + tens), eights):
        hole, *rest = ("8S" if place in places else "TS" for place in range(eights + tens))
        game = blackjack.deal(CASINO, AnyShoe(["8S", "7S", "8S", hole, *first_cards, *rest]), [100])
        for move in first_moves:
            game = blackjack.play(game, 0, move)
        while legal := blackjack.legal_moves(game, 0):
            game = blackjack.play(game, 0, Move.SPLIT if Move.SPLIT in legal else Move.HOLD)
        nets.append(settlement.net(game, 0) / 100)
    return fmean(nets)


def test_resplits_match_every_order_of_the_shoe_played_through_the_rules():
    found = move_values(situation(CASINO, [8, 8], 7, only(eights=4, tens=11)))
    assert found[Move.SPLIT] == pytest.approx(mean_net_over_every_order([], [], 4, 11))


@pytest.mark.parametrize(("up", "hands"), [(10, 4), (10, 2), (1, 4)])
def test_european_resplit_aces_match_every_order_of_the_shoe(up, hands):
    rules = replace(CASINO, peek=False, resplit_aces=True, max_hands=hands)
    face, nets = {1: "AS", 10: "TS"}, []
    for places in combinations(range(16), 3):
        rest = ["AS" if place in places else "TS" for place in range(16)]
        game = blackjack.deal(rules, AnyShoe(["AS", face[up], "AS", *rest]), [100])
        while legal := blackjack.legal_moves(game, 0):
            wanted = (Move.DECLINE, Move.SPLIT, Move.HOLD)
            game = blackjack.play(game, 0, next(move for move in wanted if move in legal))
        nets.append(settlement.net(game, 0) / 100)
    found = move_values(situation(rules, [1, 1], up, only(aces=3, tens=13)))[Move.SPLIT]
    never_again = replace(rules, resplit_aces=False)
    once = move_values(situation(never_again, [1, 1], up, only(aces=3, tens=13)))[Move.SPLIT]
    assert found == pytest.approx(max(fmean(nets), once))


def test_without_the_check_the_dealers_blackjack_is_priced():
    european = replace(CASINO, peek=False)
    asked, risk = situation(european, [6, 5], 10), 24 / 309
    checked, found = move_values(situation(CASINO, [6, 5], 10)), move_values(asked)
    assert found[Move.DOUBLE] == pytest.approx((1 - risk) * checked[Move.DOUBLE] - 2 * risk)
    assert (best_move(checked), best_move(found)) == (Move.DOUBLE, Move.DRAW)
    assert found[Move.SURRENDER] == -0.5
    ends = chances(asked)
    assert ends.dealer_blackjack == pytest.approx(risk)
    assert sum(ends.dealer_totals.values()) + ends.dealer_bust == pytest.approx(1 - risk)
    natural = situation(european, [1, 10], 10)
    assert move_values(natural) == pytest.approx({"hold": 1.5 * (1 - 23 / 309)})
    assert chances(natural).tie_by_holding == pytest.approx(23 / 309)


@settings(max_examples=8, deadline=None, derandomize=True)
@given(casinos, st.lists(st.sampled_from([0, 0, 1, 4]), min_size=9, max_size=9))
def test_a_rounds_return_is_the_mean_of_its_first_decisions(rules, low_cards):
    rules, shoe, expected = replace(rules, decks=6), (*low_cards, 17), 0
    for asked in first_situations(rules, shoe):
        left, chance = list(shoe), len(set(asked.hand))
        for card in (*asked.hand, asked.up):
            chance *= left[card - 1] / sum(left)
            left[card - 1] -= 1
        goes_on = asked.dealer.chance_to_go_on(asked.unseen)
        played = goes_on and goes_on * max(move_values(asked).values())
        expected += chance * (played - (1 - goes_on) * (not asked.is_blackjack))
    assert return_from(rules, shoe).optimal == pytest.approx(expected, abs=1e-9)


def test_splitting_again_counts_the_split_that_a_waiting_hand_loses():
    found = move_values(situation(CASINO, [8, 8], 7, only(eights=4, tens=11), hands=2, waiting=1))
    split, hold = (
        mean_net_over_every_order(["8S"], [Move.SPLIT, move], 4, 11)
        for move in (Move.SPLIT, Move.HOLD)
    )
    assert found[Move.SPLIT] - found[Move.HOLD] == pytest.approx(split - hold)


@pytest.mark.parametrize(
    ("rules", "hand", "hands", "moves"),
    [
        (CLASSIC, [8, 8], 1, "hold draw"),
        (CASINO, [8, 8], 1, "hold draw double split surrender"),
        (CASINO, [8, 8], 3, "hold draw double split"),
        (CASINO, [8, 8], 4, "hold draw double"),
        (replace(CASINO, das=False), [8, 3], 2, "hold draw"),
        (CASINO, [2, 3, 4], 1, "hold draw"),
        (CASINO, [1, 5], 2, "hold"),
        (CASINO, [1, 4, 6], 1, "hold"),
    ],
)
def test_only_legal_moves_are_priced(rules, hand, hands, moves):
    assert list(move_values(situation(rules, hand, 6, hands=hands))) == moves.split()


def test_only_a_casino_deal_of_21_is_a_blackjack():
    assert move_values(situation(replace(CASINO, blackjack_pays="6:5"), [1, 10], 9)) == {
        "hold": 1.2
    }
    assert move_values(situation(CASINO, [10, 1], 9, hands=2))[Move.HOLD] < 1
    assert move_values(situation(CLASSIC, [1, 10], 9))[Move.HOLD] < 1


@pytest.mark.parametrize(
    ("hand", "up", "options", "cause"),
    [
        ([7], 9, {}, "at least two cards"),
        ([10, 10, 2], 9, {}, "bust: it counts 22"),
        ([11, 2], 9, {}, "1 .an ace. to 10"),
        ([1, 1, 1, 1], 1, {}, "only 4 aces, and these cards need 5"),
        ([5, 6], 9, {"unseen": [1, 2]}, "ten counts"),
        ([5, 6], 9, {"unseen": only(aces=-1)}, "negative"),
        ([10, 6], 9, {"unseen": only(tens=16)}, "with 1 seen, 16 cannot be unseen"),
        ([5, 6], 9, {"unseen": only()}, "Too few cards"),
        ([5, 6], 1, {"unseen": only(tens=16)}, "must have a blackjack"),
        ([5, 6], 9, {"hands": 5}, "1 to 4 hands"),
        ([5, 6], 9, {"hands": 2, "waiting": 2}, "0 to 1"),
        ([1, 2, 3], 9, {"hands": 2}, "Split aces"),
    ],
)
def test_what_cannot_happen_is_refused(hand, up, options, cause):
    with pytest.raises(Refusal, match=cause):
        move_values(situation(replace(CASINO, decks=1), hand, up, **options))


def test_chances():
    asked = situation(CLASSIC, [10, 8], 9)
    found = chances(asked)
    assert found.bust_on_next_card == pytest.approx(37 / 49)
    assert sum(found.dealer_totals.values()) + found.dealer_bust == pytest.approx(1)
    edge = 2 * found.win_by_holding + found.tie_by_holding - 1
    assert edge == pytest.approx(move_values(asked)[Move.HOLD])


def test_the_dealers_check_shifts_the_players_next_card():
    # The hole card is one of the two aces, so the next card is one of an ace and six tens.
    asked = situation(CASINO, [10, 9], 1, only(aces=2, tens=6))
    assert chances(asked).bust_on_next_card == pytest.approx(6 / 7)


def test_insurance_gains_when_over_a_third_of_the_cards_are_tens():
    assert insurance_values(situation(CASINO, [9, 9], 1))[Move.INSURE] == pytest.approx(-21 / 618)
    even, rich = (situation(CASINO, [9, 9], 1, only(nines=8, tens=tens)) for tens in (4, 5))
    assert best_move(insurance_values(even)) is Move.DECLINE
    assert best_move(insurance_values(rich)) is Move.INSURE
    with pytest.raises(Refusal, match="ace up"):
        insurance_values(situation(CASINO, [9, 9], 10))


def test_threads_get_the_same_answers_as_one_caller():
    asked = [situation(CASINO, [card, 5], up) for card in range(2, 11) for up in (2, 6, 10)] * 2
    odds._root.cache_clear()
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(move_values, asked))
    odds._root.cache_clear()
    assert together == [move_values(one) for one in asked]


@pytest.mark.parametrize("hand", [(2, 2), (8, 8), (1, 1), (10, 10)])
def test_values_run_smoothly_through_counts_that_are_not_whole(hand):
    def values(more):
        unseen = tuple(count + more for count in (2, 3, 2, 3, 2, 3, 2, 3, 2, 12))
        return move_values(Situation(CASINO, hand, 6, unseen))

    assert values(1e-7) == pytest.approx(values(0), abs=1e-5)
    assert values(1 - 1e-7) == pytest.approx(values(1), abs=1e-5)


def test_all_up_cards_at_once_agree_with_each_hand_alone():
    rules = replace(CASINO, decks=1, h17=True, resplit_aces=True, peek=False)
    for asked, values in list(priced_situations(rules))[::9]:
        assert values == pytest.approx(move_values(asked), abs=1e-12), asked
