"""Plays a question, and keeps the few figures that the page shows. Money is in cents."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from games.coach.counts import Flags, Floats, Indices
from games.coach.simulation.many_shoes import play_many_shoes
from games.coach.simulation.results import Summary, summarise
from games.coach.simulation.run import exact_return
from games.coach.simulation.sessions import balances
from games.coach.simulation.spread import FLAT
from games.coach.simulation.strategies import Strategy
from games.simulator.question import UNIT, Question, Style

SAMPLES = 10
MOST_STEPS = 100
FIRST_AVERAGE = 100


class Outcome(NamedTuple):
    """One player's."""

    style: Style
    # For each session: what it won, and whether it ended without the money for a bet.
    results: Indices
    broke: Flags
    # A row for each of the first sessions: what it had won at each of `sample_rounds`.
    samples: Indices
    # These are of every round, with no bankroll to run out, in units a round.
    summary: Summary
    # At each of `average_rounds`.
    averages: Floats
    exact: float | None

    @property
    def ahead(self) -> Flags:
        return self.results > 0


def sample_rounds(question: Question) -> Indices:
    steps = min(question.rounds, MOST_STEPS)
    return np.arange(steps + 1) * question.rounds // steps


def average_rounds(question: Question) -> Indices:
    return np.geomspace(FIRST_AVERAGE, question.all_rounds, MOST_STEPS).round().astype(np.intp)


# A whole class opens the same address.
@lru_cache(maxsize=64)
def answer(question: Question) -> tuple[Outcome, ...]:
    return tuple(_outcome(question, style) for style in question.styles)


def _outcome(question: Question, style: Style) -> Outcome:
    rules, spread = question.rules, question.spread if style.bets_the_spread else FLAT
    batches = list(
        play_many_shoes(rules, style.strategy, spread, question.seed, question.all_rounds)
    )
    nets = np.concatenate([batch.nets for batch in batches])
    bets = np.concatenate([batch.bets for batch in batches])

    shape, size = (question.sessions, question.rounds), question.sessions * question.rounds
    by_round = nets[:size].reshape(shape).T, bets[:size].reshape(shape).T
    history = balances(*by_round, question.bankroll, UNIT)
    marks = average_rounds(question)
    # The chart has no exact value of its own, and is within a hair of best play.
    priced_as = Strategy.OPTIMAL if style.strategy is Strategy.CHART else style.strategy
    return Outcome(
        style,
        results=history[-1] - question.bankroll,
        broke=history[-1] < UNIT,
        samples=history[sample_rounds(question), :SAMPLES].T - question.bankroll,
        summary=summarise(batches),
        averages=nets.cumsum()[marks - 1] / marks,
        exact=exact_return(rules, priced_as, spread),
    )
