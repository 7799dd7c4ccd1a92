"""The last cards of a shoe, against a brute force that shares nothing with the coach."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from games.coach.count import HI_LO
from games.coach.odds import chances
from games.coach.simulation.real_rules import _choose
from games.coach.simulation.strategies import Strategy
from games.coach.table import hint, situation_of, values_now
from games.rules import blackjack
from games.rules.cards import DECK, points
from games.rules.errors import Refusal
from games.rules.hand import Move
from games.rules.ruleset import CASINO
from games.wording.reasons import why
from tests.coach.tables import last_cards

ONE_DECK = replace(CASINO, decks=1, penetration=85)
FRESH = tuple(sorted(map(points, DECK)))


def best_total(cards):
    return sum(cards) + 10 * (1 in cards and sum(cards) <= 11)


def next_cards(pile):
    """As the table deals: what is left behind the hole card, and then a whole deck."""
    pile = pile or FRESH
    for card, copies in Counter(pile).items():
        at = pile.index(card)
        yield card, copies / len(pile), pile[:at] + pile[at + 1 :]


def brute_force(rules, hand, up, worlds):
    """A world is a hole card, its weight and the pile. One choice has to serve for them all."""

    @cache
    def showdown(mine, dealer, pile):
        total = best_total(dealer)
        if total < 17 or (total == 17 and rules.h17 and sum(dealer) == 7):
            return sum(
                chance * showdown(mine, tuple(sorted((*dealer, card))), rest)
                for card, chance, rest in next_cards(pile)
            )
        if total == 21 and len(dealer) == 2:
            return -1
        return 1 if total > 21 else (mine > total) - (mine < total)

    def hold(hand, worlds):
        mine = best_total(hand)
        return sum(
            weight * (-1 if mine > 21 else showdown(mine, (up, hole), pile))
            for hole, weight, pile in worlds
        )

    def one_card(then, hand, worlds):
        by_card = {}
        for hole, weight, pile in worlds:
            for card, chance, rest in next_cards(pile):
                by_card.setdefault(card, []).append((hole, weight * chance, rest))
        return sum(then((*hand, card), alike) for card, alike in by_card.items())

    def best(hand, worlds):
        held = hold(hand, worlds)
        return held if best_total(hand) >= 21 else max(held, one_card(best, hand, worlds))

    worlds = [one for one in worlds if not (rules.peek and {up, one[0]} == {1, 10})]
    whole = sum(weight for _, weight, _ in worlds)
    return {
        Move.HOLD: hold(hand, worlds) / whole,
        Move.DRAW: one_card(best, hand, worlds) / whole,
        Move.DOUBLE: 2 * one_card(hold, hand, worlds) / whole,
    }


def assert_exact(game, worlds):
    hand, found = tuple(map(points, game.hand_in_play.cards)), values_now(game, game.turn)
    expected = brute_force(game.rules, hand, points(game.dealer[0]), worlds)
    for move in found.keys() - {Move.SURRENDER}:
        assert found[move] == pytest.approx(expected[move], abs=1e-12), (game, move)


def test_fifteen_against_a_seven_with_only_a_four_and_a_six_unseen():
    game = last_cards(ONE_DECK, "TS 7D 5H 4C 6C")
    assert_exact(game, list(next_cards((4, 6))))
    # Neither card busts the player, and together they give the dealer 17.
    odds = chances(situation_of(game, 0))
    assert (odds.bust_on_next_card, odds.win_by_holding, odds.dealer_totals[17]) == (0, 0, 1)
    plain = hint(game, 0, [Move.HOLD, Move.DRAW])
    assert "wins 0% of the time, and another card cannot bust you" in why(
        plain.situation, plain.values
    )


@pytest.mark.slow
@pytest.mark.parametrize("peek", [True, False])
@pytest.mark.parametrize("h17", [True, False])
def test_any_last_cards_are_priced_as_the_table_deals_them(peek, h17):
    chance, checked = random.Random(f"{peek}{h17}"), 0
    while checked < 40:
        cards = chance.sample(DECK, chance.randint(4, 9))
        game = last_cards(replace(ONE_DECK, peek=peek, h17=h17), " ".join(cards))
        if game.phase == "insurance":
            game = blackjack.play(game, 0, Move.DECLINE)
        first, _, second, *unseen = map(points, cards)
        # Lower hands take the brute force too long.
        if game.turn is not None and first != second and first + second >= 7:
            assert_exact(game, list(next_cards(tuple(sorted(unseen)))))
            checked += 1


def test_once_the_next_shoe_has_begun_the_hole_card_is_the_one_never_seen():
    game = last_cards(ONE_DECK, "5S 7D 4H 9C 2C", then="3D KS KH")
    for _ in range(2):
        game = blackjack.play(game, 0, Move.DRAW)
    pile = list(FRESH)
    pile.remove(3)
    assert_exact(game, [(9, 1, tuple(pile))])


def test_a_later_seat_that_will_not_draw_leaves_the_hand_in_reach():
    game = last_cards(ONE_DECK, "TS KS 7D 5H 9H 4C 2C", seats=2)
    assert_exact(game, list(next_cards((2, 4))))


@pytest.mark.parametrize(
    ("cards", "seats", "moves"),
    [
        ("8S 7D 8H 4C 6C KS KH QS", 1, []),
        # The later hand's draws decide which shoe the dealer's come from.
        ("TS 2S 7D 5H 3H 4C 6C KS KH", 2, []),
        ("8S 7D 8H 4C 7C 6C KS", 1, [Move.SPLIT]),
    ],
)
def test_what_is_out_of_reach_has_no_figure(cards, seats, moves):
    game = last_cards(ONE_DECK, cards, seats=seats)
    for move in moves:
        game = blackjack.play(game, 0, move)
    with pytest.raises(Refusal, match="Too few cards"):
        values_now(game, 0)


def test_the_simulators_best_play_then_follows_the_chart():
    assert _choose(last_cards(ONE_DECK, "8S 7D 8H 4C 6C"), Strategy.OPTIMAL, HI_LO) is Move.SPLIT
