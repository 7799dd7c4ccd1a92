"""What becomes of mutes, reports and sanctions when something happens to an account."""

from contextlib import suppress
from typing import Any

from django.db.models import Q, QuerySet

from games.accounts import sanctions
from games.accounts.erasing import names_of, without_names
from games.common.errors import Stale
from games.common.transactions import writing
from games.models import Player
from games.models.moderation import Mute, Outcome, Report, ReportLine, Sanction


def bring_along(guest: Player, account: Player, **signal: Any) -> None:
    """Signing in is no way out of a mute, a report or a silence."""
    with writing():
        for mute in _mutes_with(guest):
            player, muted = (
                account.pk if pk == guest.pk else pk for pk in (mute.player_id, mute.muted_id)
            )
            if player != muted:
                Mute.objects.get_or_create(player_id=player, muted_id=muted)
        guest.reports_sent.update(reporter=account)
        guest.lines_in_reports.update(player=account)
        Report.objects.filter(reported=guest).update(reported=account)
        for sanction in guest.sanctions.filter(kind__in=[Outcome.SILENCE, Outcome.DELETE]):
            if sanction.kind == Outcome.SILENCE or not sanction.is_read:
                with suppress(Stale):
                    kind = Outcome(sanction.kind)
                    sanctions.impose(account, kind, sanction.reason, sanction.ends_at)


def forget(player: Player, **signal: Any) -> None:
    """Reports stay, or a guest could escape one by signing out."""
    with writing():
        _mutes_with(player).delete()
        player.sanctions.all().delete()


def erase(player: Player, **signal: Any) -> None:
    """Reports about them go whole. Other reports lose their lines, and any mention of them."""
    names = names_of(player)
    near_them = Report.objects.filter(
        Q(reporter=player) | Q(lines__player=player) | Q(table__members__player=player)
    ).distinct()
    with writing():
        Report.objects.filter(reported=player).delete()
        rows: list[Report | ReportLine] = [
            *near_them,
            *ReportLine.objects.filter(report__in=near_them),
        ]
        for row in rows:
            if (text := without_names(row.text, names)) != row.text:
                row.text = text
                row.save(update_fields=["text"])
        for sanction in Sanction.objects.filter(player__in=near_them.values("reported")):
            sanction.reason = without_names(sanction.reason, names)
            sanction.save(update_fields=["reason"])
        player.lines_in_reports.all().delete()
        player.reports_sent.update(reporter=None)


def _mutes_with(player: Player) -> QuerySet[Mute]:
    return Mute.objects.filter(Q(player=player) | Q(muted=player))
