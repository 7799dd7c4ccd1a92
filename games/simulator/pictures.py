"""The answer as a lesson: for each player, the charts and the sentences that go with them."""

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from games.coach.simulation.strategies import Strategy
from games.common.charts import Chart
from games.common.worker import in_worker
from games.rules.money import dollars, short_dollars
from games.rules.words import words
from games.simulator import charts
from games.simulator.answer import Outcome, answer
from games.simulator.count_charts import CountCharts, count_charts
from games.simulator.figures import Figures, figures_of
from games.simulator.question import Question, Style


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
    figures: Figures
    # None unless the shoe lasts.
    by_count: CountCharts | None


def player_pictures(question: Question) -> list[PlayerPicture]:
    outcomes = in_worker(answer, question)
    return [
        PlayerPicture(
            outcome.style.title,
            _habit(question, outcome.style),
            *(samples, _about_samples(outcome)),
            *(list(_shares(outcome)), _about_shares(outcome)),
            *(results, _about_results(outcome)),
            *(average, _about_average(outcome, question.unit)),
            figures_of(question, outcome),
            count_charts(question, outcome, outcomes) if question.rules.penetration else None,
        )
        for outcome, samples, results, average in zip(
            outcomes,
            charts.sample_charts(question, outcomes),
            charts.result_charts(question, outcomes),
            charts.average_charts(question, outcomes),
            strict=True,
        )
    ]


def _habit(question: Question, style: Style) -> str:
    if style.doubles_after_a_loss:
        least, most = (
            short_dollars(question.unit),
            short_dollars(question.unit * question.largest_units),
        )
        return (
            f"Follows the chart, and doubles the bet after each loss, up to {most} "
            f"or all that is left. After a win, bets {least} again."
        )
    if not style.bets_the_spread:
        draws = words().draws.capitalize()
        return {
            Strategy.CHART: "Looks up every move in the strategy chart.",
            Strategy.DEALER: f"{draws} whenever the dealer would have to, and at no other time.",
            Strategy.NEVER_BUST: f"{draws} only when no card could take the hand past 21.",
        }[style.strategy]
    bets = [units * question.unit for units in question.spread if units]
    least, most, count = short_dollars(min(bets)), short_dollars(max(bets)), question.system.title
    sentences = [f"Follows the chart, and bets from {least} to {most}, by the {count} count."]
    if least == most:
        sentences = [f"Follows the chart, and bets {least}."]
    if 0 in question.spread:
        sentences.append(f"Sits out some rounds, by the {count} count, and watches the cards.")
    if style.strategy is Strategy.INDICES:
        sentences.append(
            "Changes a few moves by the count, too."
            if question.rules.penetration
            else "The index plays need a shoe that lasts. So none is made here."
        )
    return " ".join(sentences)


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


def _about_average(outcome: Outcome, unit: int) -> str:
    mean = outcome.summary.mean * 100 * unit
    luck = 2 * (outcome.summary.std_error or 0) * 100 * unit
    found = f"Every 100 rounds {_did(mean)} on average, give or take {dollars(luck)} of luck."
    if outcome.exact is None:
        doubt = " Even this many rounds cannot tell that from breaking even."
        return found + doubt if abs(mean) < luck else found
    exact = outcome.exact * 100 * unit
    amount = f"a {'gain' if exact > 0 else 'loss'} of {dollars(abs(exact))}"
    if outcome.style.doubles_after_a_loss:
        bet = dollars(outcome.summary.mean_bet * unit)
        return (
            f"{found} Doubling changes no odds, but makes the average bet {bet}. "
            f"For best play with that bet, the exact value is {amount}."
        )
    if outcome.style.strategy is Strategy.CHART:
        return f"{found} The chart is very near best play, whose exact value is {amount}."
    return f"{found} The exact value is {amount}."


def _did(cents: float) -> str:
    if not (whole := round(cents)):
        return "broke even"
    return f"{'won' if whole > 0 else 'lost'} {short_dollars(abs(whole))}"
