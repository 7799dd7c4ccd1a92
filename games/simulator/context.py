"""The answer as a lesson: for each player, the charts and the sentences that go with them."""

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.coach.simulation.strategies import Strategy
from games.common.charts import Chart
from games.common.worker import in_worker
from games.simulator import charts
from games.simulator.answer import Outcome, answer
from games.simulator.count_charts import CountCharts, count_charts
from games.simulator.figures import Figures, figures_of
from games.simulator.question import Question, Style
from games.wording.numbers import dollars, number, percent, short_dollars


class Share(NamedTuple):
    ink: str
    name: str
    percent: str
    # In the bar, as percentages.
    x: str
    width: str


class PlayerContext(NamedTuple):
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


def player_contexts(question: Question) -> list[PlayerContext]:
    outcomes = in_worker(answer, question)
    return [
        PlayerContext(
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
        return _(
            "Follows the chart, and doubles the bet after each loss, up to %(most)s "
            "or all that is left. After a win, bets %(least)s again."
        ) % {
            "least": short_dollars(question.unit),
            "most": short_dollars(question.unit * question.largest_units),
        }
    if not style.bets_the_spread:
        return {
            Strategy.CHART: _("Looks up every move in the strategy chart."),
            Strategy.DEALER: _("Draws whenever the dealer would have to, and at no other time."),
            Strategy.NEVER_BUST: _("Draws only when no card could take the hand past 21."),
        }[style.strategy]
    bets = [units * question.unit for units in question.spread if units]
    blanks = {
        "least": short_dollars(min(bets)),
        "most": short_dollars(max(bets)),
        "system": question.system.title,
    }
    sentences = [
        _("Follows the chart, and bets from %(least)s to %(most)s, by the %(system)s count.")
        % blanks
    ]
    if min(bets) == max(bets):
        sentences = [_("Follows the chart, and bets %(least)s.") % blanks]
    if 0 in question.spread:
        sentences.append(
            _("Sits out some rounds, by the %(system)s count, and watches the cards.") % blanks
        )
    if style.strategy is Strategy.INDICES:
        sentences.append(
            _("Changes a few moves by the count, too.")
            if question.rules.penetration
            else _("The index plays need a shoe that lasts. So none is made here.")
        )
    return " ".join(sentences)


def _about_samples(outcome: Outcome) -> str:
    ends = outcome.samples[:, -1]
    ahead = int(np.count_nonzero(ends > 0))
    # Translators: of sessions. The best and the worst are such as +$50 and -$30.
    return ngettext(
        "%(ahead)s of these %(sessions)s ended ahead. "
        "The best ended at %(best)s, and the worst at %(worst)s.",
        "%(ahead)s of these %(sessions)s ended ahead. "
        "The best ended at %(best)s, and the worst at %(worst)s.",
        ahead,
    ) % {
        "ahead": ahead,
        "sessions": len(ends),
        "best": charts.signed(ends.max()),
        "worst": charts.signed(ends.min()),
    }


def _shares(outcome: Outcome) -> Iterator[Share]:
    parts = [
        flags.mean() for flags in (outcome.ahead, ~outcome.ahead & ~outcome.broke, outcome.broke)
    ]
    for (ink, name), part, end in zip(
        charts.ENDINGS.items(), parts, accumulate(parts), strict=True
    ):
        # Rounding must not make "almost never" into "never".
        shown = percent(part, ".1f" if 0 < part < 0.01 or 0.99 < part < 1 else ".0f")
        yield Share(ink, str(name), shown, f"{100 * (end - part):.2f}", f"{100 * part:.2f}")


def _about_shares(outcome: Outcome) -> str:
    # Translators: there are 100 sessions or more. Either other number can be 0 or 1.
    return _("Of %(sessions)s sessions, %(ahead)s ended ahead and %(broke)s went broke.") % {
        "sessions": number(len(outcome.results)),
        "ahead": number(int(outcome.ahead.sum())),
        "broke": number(int(outcome.broke.sum())),
    }


def _about_results(outcome: Outcome) -> str:
    mean, tail = round(outcome.results.mean()), len(outcome.results) // 20
    low, high = map(charts.signed, np.sort(outcome.results)[[tail, -1 - tail]])
    if mean > 0:
        average = _("The average session won %(amount)s.")
    elif mean < 0:
        average = _("The average session lost %(amount)s.")
    else:
        average = _("The average session broke even.")
    if low == high:
        most = _("At least nine in ten ended at %(low)s.")
    else:
        most = _("At least nine in ten ended between %(low)s and %(high)s.")
    return f"{average} {most}" % {"amount": short_dollars(abs(mean)), "low": low, "high": high}


def _about_average(outcome: Outcome, unit: int) -> str:
    mean = outcome.summary.mean * 100 * unit
    luck = 2 * (outcome.summary.std_error or 0) * 100 * unit
    if round(mean) > 0:
        found = _("Every 100 rounds won %(amount)s on average, give or take %(luck)s of luck.")
    elif round(mean) < 0:
        found = _("Every 100 rounds lost %(amount)s on average, give or take %(luck)s of luck.")
    else:
        found = _("Every 100 rounds broke even on average, give or take %(luck)s of luck.")
    found %= {"amount": short_dollars(abs(round(mean))), "luck": dollars(luck)}
    if outcome.exact is not None:
        return f"{found} {_about_exact(outcome, outcome.exact * 100 * unit, unit)}"
    doubt = _("Even this many rounds cannot tell that from breaking even.")
    return f"{found} {doubt}" if abs(mean) < luck else found


def _about_exact(outcome: Outcome, exact: float, unit: int) -> str:
    if outcome.style.doubles_after_a_loss:
        gain = _(
            "Doubling changes no odds, but makes the average bet %(bet)s. "
            "For best play with that bet, the exact value is a gain of %(amount)s."
        )
        loss = _(
            "Doubling changes no odds, but makes the average bet %(bet)s. "
            "For best play with that bet, the exact value is a loss of %(amount)s."
        )
    elif outcome.style.strategy is Strategy.CHART:
        gain = _("The chart is very near best play, whose exact value is a gain of %(amount)s.")
        loss = _("The chart is very near best play, whose exact value is a loss of %(amount)s.")
    else:
        gain = _("The exact value is a gain of %(amount)s.")
        loss = _("The exact value is a loss of %(amount)s.")
    blanks = {"amount": dollars(abs(exact)), "bet": dollars(outcome.summary.mean_bet * unit)}
    return (gain if exact > 0 else loss) % blanks
