"""The slow engine: one round at a time, through the rules and the fair shuffle that tables use."""

import hashlib
from collections.abc import Iterator

import numpy as np

from games.coach.count import CountSystem, true_count
from games.coach.odds import best_move
from games.coach.simulation.results import Batch
from games.coach.simulation.strategies import Strategy, choose
from games.coach.spread import Spread
from games.coach.table import has_values, values_now
from games.rules import blackjack, settlement
from games.rules.cards import Card, points
from games.rules.hand import Move
from games.rules.lasting_shoe import discards_after, discards_for
from games.rules.ruleset import Rules
from games.rules.shuffle import FairShoe, Stream

# A bet on which 3:2, 6:5 and a half are all whole cents.
_BET = 100
_SHORTEST_BATCH = 100


def play_real_rules(
    rules: Rules, strategy: Strategy, system: CountSystem, spread: Spread, seed: str, rounds: int
) -> Iterator[Batch]:
    server_seed = hashlib.sha256(seed.encode(errors="backslashreplace")).hexdigest()
    discards: list[Card] = []
    cents: list[int] = []
    counts: list[int] = []
    starts: list[int] = []
    for number in range(rounds):
        if not discards:
            starts.append(len(cents))
        running = system.running_count(map(points, discards))
        counts.append(true_count(running, rules.shoe_size - len(discards)))
        shoe = FairShoe(Stream(server_seed, str(number)), rules.decks, discards)
        game = blackjack.deal(rules, shoe, [_BET])
        while game.turn is not None:
            game = blackjack.play(game, 0, _choose(game, strategy, system))
        cents.append(settlement.net(game, 0))
        discards = discards_for(rules, discards_after(game), seats=1)
        if number == rounds - 1 or (len(cents) >= _SHORTEST_BATCH and not discards):
            won, bets = np.array(cents), np.array(spread).take(counts, mode="clip")
            yield Batch(won * bets / _BET, bets, won / _BET, np.array(counts), np.array(starts))
            cents, counts, starts = [], [], []


def _choose(game: blackjack.Game, strategy: Strategy, system: CountSystem) -> Move:
    if strategy is Strategy.OPTIMAL:
        if has_values(game, 0):
            return best_move(values_now(game, 0))
        strategy = Strategy.CHART
    hand, up = list(map(points, game.hand_in_play.cards)), points(game.dealer[0])
    return choose(game.rules, strategy, system, hand, up, blackjack.legal_moves(game, 0))
