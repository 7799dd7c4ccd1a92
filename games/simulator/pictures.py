"""The answer as a lesson: for each player, the charts and the sentences that go with them."""

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from games.coach.simulation.strategies import Strategy, why_no_indices
from games.common.charts import Chart
from games.common.worker import in_worker
from games.rules.money import dollars, short_dollars
from games.rules.words import words
from games.simulator import charts
from games.simulator.answer import Outcome, answer
from games.simulator.question import UNIT, Question, Style


class Share(NamedTuple):
    ink: str
    name: str
    percent: str
    # In the bar, as percentages.
    x: str
    width: str


class PlayerPicture(NamedTuple):
    title: str
    habit: str
    samples: Chart
    samples_say: str
    shares: list[Share]
    shares_say: str
    results: Chart
    results_say: str
    average: Chart
    average_says: str


def player_pictures(question: Question) -> list[PlayerPicture]:
    outcomes = in_worker(answer, question)
    return [
        PlayerPicture(
            outcome.style.title,
            _habit(question, outcome.style),
            *(samples, _about_samples(outcome)),
            *(list(_shares(outcome)), _about_shares(outcome)),
            *(results, _about_results(outcome)),
            *(average, _about_average(outcome)),
        )
        for outcome, samples, results, average in zip(
            outcomes,
            charts.sample_charts(question, outcomes),
            charts.result_charts(outcomes),
            charts.average_charts(question, outcomes),
            strict=True,
        )
    ]


def _habit(question: Question, style: Style) -> str:
    if not style.bets_the_spread:
        draws = words().draws.capitalize()
        return {
            Strategy.CHART: "Looks up every move in the strategy chart.",
            Strategy.DEALER: f"{draws} whenever the dealer would have to, and at no other time.",
            Strategy.NEVER_BUST: f"{draws} only when no card could take the hand past 21.",
        }[style.strategy]
    least, most = (short_dollars(UNIT * end(question.spread)) for end in (min, max))
    bets = f"from {least} to {most}, by how many tens and aces are left"
    counts = f"Follows the chart, and bets {least if least == most else bets}."
    if style.strategy is Strategy.CHART:
        return counts
    if reason := why_no_indices(question.rules):
        return f"{counts} {reason} So none is made here."
    return f"{counts} Changes a few moves for them, too."


def _about_samples(outcome: Outcome) -> str:
    ends = outcome.samples[:, -1]
    return (
        f"{np.count_nonzero(ends > 0)} of these {len(ends)} ended ahead. "
        f"The best {_did(ends.max())}, and the worst {_did(ends.min())}."
    )


def _shares(outcome: Outcome) -> Iterator[Share]:
    parts = [
        100 * flags.mean()
        for flags in (outcome.ahead, ~outcome.ahead & ~outcome.broke, outcome.broke)
    ]
    for (ink, name), part, end in zip(
        charts.ENDINGS.items(), parts, accumulate(parts), strict=True
    ):
        # Rounding must not make "almost never" into "never".
        digits = 1 if 0 < part < 1 or 99 < part < 100 else 0
        yield Share(ink, name, f"{part:.{digits}f}%", f"{end - part:.2f}", f"{part:.2f}")


def _about_shares(outcome: Outcome) -> str:
    return (
        f"Of {len(outcome.results):,} sessions, {outcome.ahead.sum():,} ended ahead "
        f"and {outcome.broke.sum():,} went broke."
    )


def _about_results(outcome: Outcome) -> str:
    tail = len(outcome.results) // 20
    low, high = map(charts.signed, np.sort(outcome.results)[[tail, -1 - tail]])
    most = f"at {low}" if low == high else f"between {low} and {high}"
    return f"The average session {_did(outcome.results.mean())}. At least nine in ten ended {most}."


def _about_average(outcome: Outcome) -> str:
    mean = outcome.summary.mean * charts.PER_100_ROUNDS
    luck = 2 * (outcome.summary.std_error or 0) * charts.PER_100_ROUNDS
    found = f"Every 100 rounds {_did(mean)} on average, give or take {dollars(luck)} of luck."
    if outcome.exact is None:
        doubt = " Even this many rounds cannot tell that from breaking even."
        return found + doubt if abs(mean) < luck else found
    exact = outcome.exact * charts.PER_100_ROUNDS
    amount = f"a {'gain' if exact > 0 else 'loss'} of {dollars(abs(exact))}"
    if outcome.style.strategy is Strategy.CHART:
        return f"{found} The chart is very near best play, whose exact value is {amount}."
    return f"{found} The exact value is {amount}."


def _did(cents: float) -> str:
    if not (whole := round(cents)):
        return "broke even"
    return f"{'won' if whole > 0 else 'lost'} {short_dollars(abs(whole))}"
