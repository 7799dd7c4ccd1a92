"""A counter's figures for one player, as text. What the run is too short to support says so."""

from typing import NamedTuple

from games.coach.simulation import long_run
from games.rules.money import dollars, short_dollars, signed_dollars
from games.simulator.answer import Outcome
from games.simulator.question import Question

TOO_SHORT = "Run too short"


class Figures(NamedTuple):
    win: str
    std_error: str
    says: str
    n0: str = TOO_SHORT
    score: str = TOO_SHORT
    risk: str = TOO_SHORT
    # For each of long_run.USUAL_RISKS.
    bankrolls: tuple[str, ...] = (TOO_SHORT, TOO_SHORT)


def figures_of(question: Question, outcome: Outcome) -> Figures:
    summary, unit = outcome.summary, question.unit
    mean, std_dev, error = summary.mean, summary.std_dev, summary.std_error or 0
    win = signed_dollars(round(mean * 100 * unit)), dollars(100 * error * unit)
    # An exact value settles what a short run cannot.
    if (summary.is_clear and mean < 0) if outcome.exact is None else outcome.exact < 0:
        says = "This way of playing loses, so in the end it uses up any bankroll."
        return Figures(*win, says, "Never", "None", "100%", ("None is enough",) * 2)
    if not (summary.is_clear and mean > 0 and std_dev):
        return Figures(*win, _why_too_short(question))

    units = question.bankroll / unit
    risk, least, most = (
        _percent(long_run.risk_of_ruin(mean + errors * error, std_dev, units) or 0)
        for errors in (0, 2, -2)
    )
    says = (
        f"Luck in this run leaves the win uncertain by {2 * error / mean:.0%} either way, "
        "and the other figures with it."
    )
    if least != most:
        says += f" The risk could be anywhere from {least} to {most}."
    bankrolls = (long_run.bankroll_for(one, mean, std_dev) * unit for one in long_run.USUAL_RISKS)
    return Figures(
        *win,
        says,
        n0=f"{_roughly(long_run.n0(mean, std_dev) or 0):,} rounds",
        score=f"{long_run.score(mean, std_dev):,.1f}",
        risk=risk,
        bankrolls=tuple(short_dollars(100 * _roughly(cents / 100)) for cents in bankrolls),
    )


def _why_too_short(question: Question) -> str:
    says = "This run is too short to tell a win from a loss."
    if question.could_be_longer:
        return f"{says} Sessions of 1,000 rounds or more make a longer one."
    return f"{says} The command tenspot simulate can make a longer one."


def _roughly(number: float) -> int:
    """To three figures."""
    return round(float(f"{number:.3g}"))


def _percent(chance: float) -> str:
    """A winner's risk is never quite 0 or 1."""
    if chance < 0.001:
        return "under 0.1%"
    return "over 99.9%" if chance > 0.999 else f"{chance:.1%}"
