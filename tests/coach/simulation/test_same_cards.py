"""The fast engine is the rules over again, so both are dealt the same cards."""

import random
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from games.coach.count import HI_LO, SYSTEMS, true_count
from games.coach.counts import ACE, full_shoe
from games.coach.simulation import plan
from games.coach.simulation.many_shoes import play_to_the_shuffle
from games.coach.simulation.shoes import Shoes
from games.coach.simulation.strategies import Strategy, choose
from games.coach.spread import USUAL_SPREAD
from games.rules import blackjack, settlement
from games.rules.cards import DECK, points, total_of
from games.rules.hand import Move
from games.rules.lasting_shoe import needs_new_shoe
from games.rules.ruleset import CASINO, CLASSIC, OPTIONS

CARD_OF = {points(card): card for card in DECK}
# One deck that is all splits, resplits and blackjacks, and often runs out.
PAIRS = (16, 14, 0, 0, 0, 0, 0, 10, 0, 12)


class WatchedShoes(Shoes):
    def __init__(self, cards, number, system):
        super().__init__(cards, number, np.random.PCG64(1), system)
        self.log = [[] for _ in range(number)]

    def draw(self, which):
        values = super().draw(which)
        for shoe, value in zip(which.tolist(), values.tolist(), strict=True):
            self.log[shoe].append(CARD_OF[value])
        return values


def count_of(rules, system, seen):
    return true_count(system.running_count(map(points, seen)), rules.shoe_size - len(seen))


def by_the_real_rules(rules, strategy, system, pick, cards, moves_made):
    """Each round's bet and result, from one shoe."""
    dealt = 0
    while not dealt or not needs_new_shoe(rules, dealt, seats=1):
        tray, shoe = cards[:dealt], SimpleNamespace(card=cards[dealt:].__getitem__)
        bet = USUAL_SPREAD[min(max(count_of(rules, system, tray), 0), len(USUAL_SPREAD) - 1)]
        game = blackjack.deal(rules, shoe, [100 * bet])
        while game.turn is not None:
            hand, up = list(map(points, game.hand_in_play.cards)), points(game.dealer[0])
            count = count_of(rules, system, tray + game.visible_cards)
            moves_made.add(
                move := pick(
                    rules, strategy, system, hand, up, blackjack.legal_moves(game, 0), count
                )
            )
            game = blackjack.play(game, 0, move)
        yield bet, settlement.net(game, 0)
        dealt += game.dealt
    assert dealt == len(cards), "both stop at the same card"


def compare(rules, strategy, pick, cards, rounds, system=HI_LO):
    number = rounds // max(rules.penetration * rules.shoe_size // 600, 1)
    shoes, moves_made = WatchedShoes(cards, number, system), set()
    made = plan.plan_for.__wrapped__(rules, strategy, system)
    batch = play_to_the_shuffle(rules, made, USUAL_SPREAD, shoes, np.arange(number))
    fast = list(zip(batch.bets.tolist(), np.rint(100 * batch.nets).tolist(), strict=True))
    real = [
        list(by_the_real_rules(rules, strategy, system, pick, log, moves_made)) for log in shoes.log
    ]
    assert fast == [one for shoe in real for one in shoe]
    assert np.diff(batch.starts, append=len(fast)).tolist() == list(map(len, real))
    return shoes, moves_made


def any_move(rules, strategy, system, hand, up, offered, count):
    """Makes moves that no chart does, and the same one whenever the same choice comes."""
    if Move.INSURE in offered:
        return Move.INSURE if rules.das else Move.DECLINE
    if Move.SPLIT in offered and up % 3:
        return Move.SPLIT
    total = total_of(sum(hand), ACE in hand)
    return offered[(total.points * 7 + up * 3 + total.soft) % 11 % len(offered)]


def mixed_rules(number):
    """Every value of every option, dealt out at random."""
    shuffler = random.Random(1)
    columns = {
        key: shuffler.sample((values * number)[:number], number) for key, values in OPTIONS.items()
    }
    return [replace(CASINO, **{key: columns[key][row] for key in columns}) for row in range(number)]


@pytest.mark.slow
@pytest.mark.parametrize("rules", [CLASSIC, *mixed_rules(12)])
def test_every_round_is_the_same_under_every_option(rules, monkeypatch):
    monkeypatch.setattr(plan, "choose", any_move)
    compare(rules, Strategy.CHART, any_move, full_shoe(rules.decks), 500)
    compare(replace(rules, decks=1), Strategy.CHART, any_move, PAIRS, 200)


def test_a_shoe_that_runs_out_is_followed_by_a_full_one(monkeypatch):
    monkeypatch.setattr(plan, "choose", any_move)
    rules = replace(CASINO, decks=1, penetration=85, resplit_aces=True)
    shoes, moves_made = compare(rules, Strategy.CHART, any_move, PAIRS, 700)
    assert any(len(log) > rules.shoe_size for log in shoes.log)
    assert moves_made == set(Move) - {Move.DECLINE}


@pytest.mark.slow
@pytest.mark.parametrize("strategy", [one for one in Strategy if one is not Strategy.OPTIMAL])
def test_every_round_is_the_same_for_each_strategy(strategy):
    rounds = 6000 if strategy is Strategy.INDICES else 1500
    _, made = compare(replace(CASINO, penetration=85), strategy, choose, full_shoe(6), rounds)
    assert (Move.INSURE in made) == (strategy is Strategy.INDICES)
    assert (Move.SPLIT in made) == (strategy in (Strategy.CHART, Strategy.INDICES))


@pytest.mark.slow
def test_every_round_is_the_same_with_another_count_and_computed_indices():
    rules = replace(CASINO, decks=2, h17=True, penetration=75)
    _, made = compare(rules, Strategy.INDICES, choose, full_shoe(2), 6000, SYSTEMS["zen"])
    assert made == set(Move)


def test_a_shoe_deals_each_card_once_and_evenly():
    shoes = Shoes(full_shoe(1), 2600, np.random.PCG64(1), HI_LO)
    dealt = np.array([shoes.draw(np.arange(2600)) for _ in DECK])
    assert (sorted(map(points, DECK)) == np.sort(dealt, axis=0).T).all()
    expected = 50 * np.array(full_shoe(1))
    for place in dealt:
        assert (abs(np.bincount(place)[1:] - expected) < 4.5 * np.sqrt(expected)).all()
