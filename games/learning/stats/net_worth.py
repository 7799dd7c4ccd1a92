"""Net worth over time. Neither chart's cost grows with the number of rounds."""

from datetime import datetime
from itertools import starmap
from typing import NamedTuple

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from games.bank.selectors import rows_on_tables
from games.common.charts import Chart, Series, line_chart
from games.models import Player, Reason
from games.models.kinds import BLACKJACK_GAMES
from games.models.reviews import NetWorthDay
from games.wording.numbers import dollars

MOST_POINTS = 60
# Enough for MOST_POINTS rounds of a stake and a payout, with some doubles and splits.
LEDGER_TAIL = 3 * MOST_POINTS


class _Change(NamedTuple):
    at: datetime
    # Orders changes of one instant.
    row_id: int
    cents: int
    # Empty for a round.
    label: str = ""


def net_worth_charts(player: Player) -> list[Chart]:
    return [chart for chart in (_by_round(player), _by_day(player)) if chart]


def _by_round(player: Player) -> Chart | None:
    """Worked back from now. A stake is still the player's until its round is over."""
    changes, is_whole = _latest_changes(player)
    if all(change.label for change in changes):
        return None
    on_tables = -sum(row.amount for row in rows_on_tables([player.pk]))
    # Again, in the page's snapshot: a move may have been made since the request began.
    player.refresh_from_db(fields=["balance", "debt"])
    worth, rounds = player.net_worth + on_tables, 0
    points: list[tuple[str, int]] = []
    for change in changes:
        points.append((change.label or (_ago(rounds) if points else _("Now")), worth))
        worth, rounds = worth - change.cents, rounds + (not change.label)
    if is_whole:
        points.append((pgettext("the first point of a chart", "Start"), worth))
    labels, values = zip(*reversed(points), strict=True)
    title = _("Net worth, round by round")
    if on_tables:
        title = _("Net worth, round by round, counting %(amount)s now at stake")
        title %= {"amount": dollars(on_tables)}
    return line_chart(title, labels, [Series(_("Net worth"), values)], heading=_("When"))


def _ago(rounds: int) -> str:
    if not rounds:
        return _("Last round")
    return ngettext("%(count)s round ago", "%(count)s rounds ago", rounds) % {"count": rounds}


def _latest_changes(player: Player) -> tuple[list[_Change], bool]:
    """Newest first, and whether they go back to the start. A loan changes nobody's net worth."""
    tail = list(player.ledger.order_by("-id")[:LEDGER_TAIL])
    changes = [
        _Change(row.created_at, row.pk, row.amount - row.debt_change, row.get_reason_display())
        for row in tail
        if not row.round_code and row.reason != Reason.OPENING and row.amount != row.debt_change
    ]
    for game in BLACKJACK_GAMES:
        parts = player.parts.filter(game=game, bet__gt=0).order_by("-id")[:MOST_POINTS]
        changes += starmap(_Change, parts.values_list("round__finished_at", "id", "net"))
    is_cut = len(tail) == LEDGER_TAIL
    known = [change for change in changes if not is_cut or change.at >= tail[-1].created_at]
    return sorted(known, reverse=True)[:MOST_POINTS], not is_cut and len(known) < MOST_POINTS


def _by_day(player: Player) -> Chart | None:
    days = list(
        NetWorthDay.objects.filter(player=player).order_by("day").values_list("day", "net_worth")
    )
    if len(days) < 2:
        return None
    if len(days) > MOST_POINTS:
        days = [days[n * (len(days) - 1) // (MOST_POINTS - 1)] for n in range(MOST_POINTS)]
    labels = [date_format(day, _("j M Y")) for day, _worth in days]
    series = [Series(_("Net worth"), [net_worth for _day, net_worth in days])]
    return line_chart(_("Net worth, on the days you played"), labels, series)
