"""Settling a report."""

from contextlib import suppress
from datetime import timedelta

from django.contrib.admin.models import CHANGE, LogEntry
from django.db.models import Q, QuerySet
from django.utils import timezone

from games.accounts import sanctions, signals
from games.admin.actions import people, rooms
from games.admin.actions.staff_action import SETTLE_REPORTS, StaffAction
from games.common.errors import Stale
from games.common.transactions import writing
from games.models import ChatMessage, User
from games.models.moderation import Outcome, Report
from games.rules.errors import Refusal

ALREADY_SETTLED = "That report has already been settled."


def reports_for(staff: User) -> QuerySet[Report]:
    """Only a superuser sees those about staff, so no moderator learns who reported them."""
    if staff.is_superuser:
        return Report.objects.all()
    about_staff = Q(reported__user__is_staff=True) | Q(reported__user__is_superuser=True)
    return Report.objects.exclude(about_staff)


def count_waiting(staff: User) -> int:
    """The same words, reported by several people, count once."""
    waiting = reports_for(staff).filter(outcome="")
    return waiting.values("reported", "name", "text").distinct().count()


def waiting_alike(report: Report) -> QuerySet[Report]:
    same = {"reported": report.reported_id, "name": report.name, "text": report.text}
    return Report.objects.filter(outcome="", **same)


def dismiss(staff: User, report: Report) -> None:
    """It is logged about the report, as the person's own log must not tell of it."""
    if not staff.has_perm(SETTLE_REPORTS) or report not in reports_for(staff).filter(pk=report.pk):
        raise Refusal("That report is not yours to settle.")
    with writing():
        if not waiting_alike(report).update(outcome=Outcome.DISMISS):
            raise Stale(ALREADY_SETTLED)
        LogEntry.objects.log_actions(staff.pk, [report], CHANGE, "Dismissed the report.")


def uphold(action: StaffAction, report: Report, outcome: Outcome, length: timedelta | None) -> str:
    """Gives a remark if a longer sanction stands. Marked last, so a failure leaves it waiting."""
    action.require(SETTLE_REPORTS)
    player, alike, remark = report.reported, waiting_alike(report), ""
    action.require_power_over(player)
    if not alike.filter(pk=report.pk).exists():
        raise Stale(ALREADY_SETTLED)
    try:
        if outcome == Outcome.RENAME:
            people.rename(action, player, length, reported_name=report.name)
        elif outcome == Outcome.SILENCE:
            people.silence(action, player, length)
        elif outcome == Outcome.SUSPEND:
            people.suspend(action, player, length)
        elif not report.text:
            raise Refusal("That report is about a name, and has no line to delete.")
        elif player.user:
            with writing():
                sanctions.impose(player, Outcome.DELETE, action.reason, timezone.now())
            signals.sanctions_changed.send(None, player=player)
    except Stale as stale:
        remark = str(stale)
    if outcome != Outcome.RENAME:
        for message in ChatMessage.objects.filter(pk__in=alike.values("message")):
            with suppress(Stale):
                rooms.remove_message(action, message)
    with writing():
        alike.update(outcome=outcome)
        what = f"Settled the report: {outcome.label}."
        LogEntry.objects.log_actions(action.by.pk, [report], CHANGE, what)
    return remark
