"""A counter's figures for one player, as text. What the run is too short to support says so."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from games.coach.simulation import long_run
from games.simulator.answer import Outcome
from games.simulator.question import Question
from games.wording.numbers import dollars, number, percent, short_dollars, signed_dollars


class Figures(NamedTuple):
    win: str
    std_error: str
    says: str
    n0: str
    score: str
    risk: str
    # For each of long_run.USUAL_RISKS.
    bankrolls: tuple[str, ...]


def figures_of(question: Question, outcome: Outcome) -> Figures:
    summary, unit = outcome.summary, question.unit
    mean, std_dev, error = summary.mean, summary.std_dev, summary.std_error or 0
    win = signed_dollars(round(mean * 100 * unit)), dollars(100 * error * unit)
    # An exact value settles what a short run cannot.
    if (summary.is_clear and mean < 0) if outcome.exact is None else outcome.exact < 0:
        says = _("This way of playing loses, so in the end it uses up any bankroll.")
        never, no_score = pgettext("when a loser gets ahead", "Never"), pgettext("a score", "None")
        return Figures(
            *win, says, never, no_score, percent(1), (pgettext("a bankroll", "None is enough"),) * 2
        )
    if not (summary.is_clear and mean > 0 and std_dev):
        # Translators: in place of a figure. A run is all the rounds that were simulated.
        short = _("Run too short")
        return Figures(*win, _why_too_short(question), short, short, short, (short, short))

    units = question.bankroll / unit
    risk, least, most = (
        _percent(long_run.risk_of_ruin(mean + errors * error, std_dev, units) or 0)
        for errors in (0, 2, -2)
    )
    says = _(
        "Luck in this run leaves the win uncertain by %(share)s either way, "
        "and the other figures with it."
    ) % {"share": percent(2 * error / mean)}
    if least != most:
        # Translators: each is such as "4.5%", "under 0.1%" or "over 99.9%".
        doubt = _("The risk could be anywhere from %(least)s to %(most)s.")
        says += " " + doubt % {"least": least, "most": most}
    n0 = _roughly(long_run.n0(mean, std_dev) or 0)
    bankrolls = (long_run.bankroll_for(one, mean, std_dev) * unit for one in long_run.USUAL_RISKS)
    return Figures(
        *win,
        says,
        n0=ngettext("%(rounds)s round", "%(rounds)s rounds", n0) % {"rounds": number(n0)},
        score=number(long_run.score(mean, std_dev) or 0, ",.1f"),
        risk=risk,
        bankrolls=tuple(short_dollars(100 * _roughly(cents / 100)) for cents in bankrolls),
    )


def _why_too_short(question: Question) -> str:
    says = _("This run is too short to tell a win from a loss.")
    if question.could_be_longer:
        return says + " " + _("Sessions of 1,000 rounds or more make a longer one.")
    # Translators: keep "tenspot simulate" as it is.
    return says + " " + _("The command tenspot simulate can make a longer one.")


def _roughly(figure: float) -> int:
    """To three figures."""
    return round(float(f"{figure:.3g}"))


def _percent(chance: float) -> str:
    """A winner's risk is never quite 0 or 1."""
    if chance < 0.001:
        return _("under %(share)s") % {"share": percent(0.001, ".1f")}
    if chance > 0.999:
        return _("over %(share)s") % {"share": percent(0.999, ".1f")}
    return percent(chance, ".1f")
