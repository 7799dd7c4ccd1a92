"""Plays a question, and keeps the few figures that the page shows. Money is in cents."""

from functools import lru_cache
from typing import NamedTuple, TypeVar

import numpy as np

from games.coach.counts import Flags, Floats, Indices
from games.coach.simulation.by_count import AtCount, CountTally
from games.coach.simulation.many_shoes import play_many_shoes
from games.coach.simulation.results import Batch, Summary, summarise
from games.coach.simulation.run import exact_return
from games.coach.simulation.sessions import balances, doubling_bets
from games.coach.simulation.strategies import Strategy
from games.coach.spread import FLAT
from games.simulator.question import Question, Style

SAMPLES = 10
MOST_STEPS = 100
FIRST_AVERAGE = 100

Column = TypeVar("Column", Floats, Indices)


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
    by_count: list[AtCount]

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
    tally, strategy = CountTally(question.system), style.strategy
    played = play_many_shoes(
        rules, strategy, question.system, spread, question.seed, question.all_rounds
    )
    run = _joined(list(tally.watch(played)))
    session_wins = _by_round(question, run.wins)
    session_bets = _by_round(question, run.bets)
    # The chart has no exact value of its own, and is within a hair of best play.
    exact = exact_return(
        rules, Strategy.OPTIMAL if strategy is Strategy.CHART else strategy, spread
    )
    if style.doubles_after_a_loss:
        # Each session starts again from one unit, and the long run never does.
        session_bets = doubling_bets(session_wins, question.largest_units)
        bets = doubling_bets(run.wins, question.largest_units)
        run = run._replace(bets=bets, nets=run.wins * bets)
        exact = exact and exact * float(bets.mean())

    history = balances(session_wins, session_bets, question.bankroll, question.unit)
    marks = average_rounds(question)
    return Outcome(
        style,
        results=history[-1] - question.bankroll,
        broke=history[-1] < question.unit,
        samples=history[sample_rounds(question), :SAMPLES].T - question.bankroll,
        summary=summarise([run]),
        averages=run.nets.cumsum()[marks - 1] / marks,
        exact=exact,
        by_count=tally.rows(),
    )


def _joined(batches: list[Batch]) -> Batch:
    before = np.cumsum([0, *(len(batch.nets) for batch in batches[:-1])])
    moved = (
        batch._replace(starts=batch.starts + rounds)
        for batch, rounds in zip(batches, before, strict=True)
    )
    return Batch(*map(np.concatenate, zip(*moved, strict=True)))


def _by_round(question: Question, run: Column) -> Column:
    """With a row for each round of a session, and a column for each session."""
    size = question.sessions * question.rounds
    return run[:size].reshape(question.sessions, question.rounds).T
