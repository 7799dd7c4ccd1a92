"""A player's figures, from totals and a bounded number of recent rows."""

from itertools import accumulate
from math import erfc, sqrt
from typing import Any

from django.db.models import Value
from django.db.models.functions import Concat, Replace
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.coach.review import luck_in_deviations
from games.common.charts import Band, Chart, Series, line_chart
from games.common.transactions import snapshot
from games.learning.reviews.context import winnings_bars
from games.learning.stats.net_worth import MOST_POINTS, net_worth_charts
from games.learning.totals import Accuracy
from games.models import GameKind, Part, Player, Reason
from games.models.kinds import BLACKJACK_GAMES
from games.models.reviews import BlackjackTotal, GuessTotal, Mistake, Review
from games.rules.ruleset import rules_from_key
from games.wording.numbers import number
from games.wording.rules import rules_order, rules_title

MISTAKES_SHOWN = 5
# Rounds are reviewed in order, so any that wait are among the newest.
WAITING_COUNTED = 100
# With fewer rounds than this, results are far from a bell curve.
FEW_ROUNDS = 30
# Orders keys with an ace after the other cards, as on the chart. "pair:1:1" takes both passes.
_ACE = Value(":1:"), Value(":A:")
_ACES_LAST = Replace(Replace(Concat("key", Value(":")), *_ACE), *_ACE)
_SUMMED = [
    field.name
    for field in BlackjackTotal._meta.concrete_fields
    if field.name not in ("id", "player", "rules")
]


def stats_of(player: Player) -> dict[str, Any]:
    with snapshot():
        rows = BlackjackTotal.objects.filter(player=player)
        totals = {rules_from_key(row.rules): row for row in rows}
        games = []
        for game in BLACKJACK_GAMES:
            if its := [total for rules, total in totals.items() if rules.name == game]:
                games.append(_game_stats(player, game, its))
        guess = GuessTotal.objects.filter(player=player).first()
        against_par = (
            number(guess.over_par / guess.solved, "+.1f") if guess and guess.solved else ""
        )
        return {
            "net_worth": net_worth_charts(player),
            "fresh_starts": player.ledger.filter(reason=Reason.AFRESH).count(),
            "results": [
                (rules_title(rules), totals[rules], _accuracy(totals[rules]))
                for rules in sorted(totals, key=rules_order)
            ],
            "games": games,
            "guess": guess,
            "guess_against_par": against_par,
            "waiting": _waiting(player),
            "damaged": Review.objects.filter(player=player, is_damaged=True).count(),
        }


def luck_in_words(luck: float, variance: float, rounds: int) -> str:
    deviations = luck_in_deviations(luck, variance)
    words = _luck_told(deviations)
    if rounds < FEW_ROUNDS:
        return words + " " + _("With so few rounds, that is only rough.")
    return words


def _luck_told(deviations: float) -> str:
    if abs(deviations) < 0.5:
        return _("Your luck has been ordinary: within half a standard deviation of average.")
    if deviations < 0:
        size = _("You have been unlucky: %(size)s standard deviations below average.")
        common = _("With the same bets, about 1 player in %(players)s is this unlucky.")
        rare = _("With the same bets, under 1 player in 1,000 is this unlucky.")
    else:
        size = _("You have been lucky: %(size)s standard deviations above average.")
        common = _("With the same bets, about 1 player in %(players)s is this lucky.")
        rare = _("With the same bets, under 1 player in 1,000 is this lucky.")
    share = erfc(abs(deviations) / sqrt(2)) / 2
    how_many = common % {"players": number(1 / share, ",.0f")} if share > 1e-3 else rare
    return size % {"size": number(abs(deviations), ".1f")} + " " + how_many


def _accuracy(total: BlackjackTotal) -> Accuracy:
    return Accuracy(total.decisions, total.best)


def _game_stats(player: Player, game: GameKind, totals: list[BlackjackTotal]) -> dict[str, Any]:
    """The figures are over all of the game's rule sets."""
    total = BlackjackTotal(**{name: sum(getattr(row, name) for row in totals) for name in _SUMMED})
    mistakes = Mistake.objects.filter(player=player, game=game)
    return {
        "game": game,
        "total": total,
        "accuracy": _accuracy(total),
        "parts": winnings_bars(total.net, total.worth, total.mistakes, total.unpriced),
        "luck": luck_in_words(total.luck, total.variance, total.rounds),
        "recent": _recent_chart(player, game, total.rounds),
        "mistakes": list(mistakes.order_by("-cost", "-times", _ACES_LAST)[:MISTAKES_SHOWN]),
    }


def _recent_chart(player: Player, game: GameKind, rounds: int) -> Chart:
    newest = Review.objects.filter(player=player, game=game, is_damaged=False).order_by("-part")
    # Reviews that wait to be made again are not in the totals.
    reviews = list(newest[: min(MOST_POINTS, rounds)])[::-1]
    actual = list(accumulate((review.net for review in reviews), initial=0))
    expected = list(accumulate((review.without_luck for review in reviews), initial=0.0))
    variances = accumulate((review.variance for review in reviews), initial=0.0)
    spans = [(mean, 2 * sqrt(variance)) for mean, variance in zip(expected, variances, strict=True)]
    title = ngettext("Your last %(count)s round", "Your last %(count)s rounds", len(reviews))
    return line_chart(
        title % {"count": len(reviews)} if len(reviews) > 1 else _("Your first round"),
        [number(played) for played in range(rounds - len(reviews), rounds + 1)],
        [Series(_("Result"), actual), Series(_("Without luck"), expected)],
        band=Band(
            _("Usual range"), [m - span for m, span in spans], [m + span for m, span in spans]
        ),
        heading=_("Round"),
    )


def _waiting(player: Player) -> str:
    newest = Part.objects.filter(player=player).order_by("-id")[:WAITING_COUNTED]
    count = list(newest.values_list("is_reviewed", flat=True)).count(False)
    if count == WAITING_COUNTED:
        return _("%(count)s or more") % {"count": count}
    return str(count or "")
