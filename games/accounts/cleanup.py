"""Removes what nobody needs any more. Safe to run in any number of processes."""

import logging
from datetime import timedelta
from typing import Any

from axes.models import AccessAttempt, AccessFailureLog, AccessLog
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.accounts.services import delete_account
from games.common.transactions import lock_player, writing
from games.models import (
    ChatMessage,
    JoinCode,
    LedgerEntry,
    Match,
    MatchEntry,
    Part,
    Player,
    Reason,
    Seat,
    SignIn,
    Table,
    User,
)
from games.models.moderation import REPORT_LIFE, Report, Sanction
from games.models.training import CourseProgress, Drill, LessonProgress

CHAT_LIFE = timedelta(days=30)
FAILED_SIGN_IN_LIFE = timedelta(days=1)
# Until then, a dead code is told apart from a wrong one.
DEAD_CODE_LIFE = timedelta(days=30)
IDLE_GUEST_LIFE = timedelta(days=30)

ROWS_AT_ONCE = 500
GUESTS_AT_ONCE = 20

logger = logging.getLogger(__name__)


def clean_up() -> bool:
    """Does one batch of each kind. True if more may be waiting."""
    now = timezone.now()
    failed_long_ago = Q(attempt_time__lt=now - FAILED_SIGN_IN_LIFE)
    long_ago = now - DEAD_CODE_LIFE
    long_dead = Q(table__closed_at__lt=long_ago) | Q(match__closed_at__lt=long_ago)
    has_more = [
        _delete_some("join codes", JoinCode.objects.filter(long_dead)),
        _delete_some("sign-ins", SignIn.objects.filter(expire_date__lte=now)),
        _delete_some("chat messages", ChatMessage.objects.filter(created_at__lt=now - CHAT_LIFE)),
        _delete_some("reports", Report.objects.filter(created_at__lt=now - REPORT_LIFE)),
        *(
            _delete_some("sign-in attempts", model.objects.filter(failed_long_ago))
            for model in (AccessAttempt, AccessFailureLog, AccessLog)
        ),
        _delete_some_guests(),
    ]
    return any(has_more)


def _delete_some(what: str, rows: QuerySet[Any]) -> bool:
    keys = list(rows.order_by("pk").values_list("pk", flat=True)[:ROWS_AT_ONCE])
    if keys:
        with writing():
            count, _ = rows.filter(pk__in=keys).delete()
        logger.info("Removed old %s: %d", what, count)
    return len(keys) == ROWS_AT_ONCE


def _delete_some_guests() -> bool:
    guests = list(_idle_guests().order_by("pk")[:GUESTS_AT_ONCE])
    if count := sum(map(_delete_if_still_idle, guests)):
        logger.info("Removed guests who never played: %d", count)
    return len(guests) == GUESTS_AT_ONCE


def _delete_if_still_idle(guest: Player) -> bool:
    with writing():
        # Locked in the order that signing up takes them, which the guest may be doing right now.
        user = User.objects.select_for_update().filter(pk=guest.user_id or 0).first()
        lock_player(guest)
        if not _idle_guests().filter(pk=guest.pk).exists():
            return False
        if user:
            user.delete()
    # Apart, as it locks tables, and those come before players.
    delete_account(guest)
    return True


def _idle_guests() -> QuerySet[Player]:
    guest = OuterRef("pk")
    signs_of_life: list[QuerySet[Any]] = [
        LedgerEntry.objects.filter(player=guest).exclude(reason__in=[Reason.OPENING, Reason.RESET]),
        Part.objects.filter(player=guest),
        Drill.objects.filter(player=guest).exclude(number=1, chosen=""),
        CourseProgress.objects.filter(player=guest),
        LessonProgress.objects.filter(player=guest),
        Table.objects.filter(owner=guest, rounds_started__gt=0),
        Table.objects.filter(Q(closed_at=None) | Q(rounds_started__gt=0), host=guest),
        Seat.objects.filter(player=guest, table__owner=None, table__closed_at=None),
        ChatMessage.objects.filter(player=guest),
        # Deleting the guest would take a report about them along, or end their sanction early.
        Report.objects.filter(reported=guest),
        Sanction.objects.filter(player=guest, ends_at__gt=timezone.now()),
        MatchEntry.objects.filter(player=guest),
        Match.objects.filter(host=guest),
    ]
    guests = Player.objects.exclude(name="").exclude(user__is_staff=True)
    return guests.filter(
        *(~Exists(rows) for rows in signs_of_life),
        is_guest=True,
        created_at__lt=timezone.now() - IDLE_GUEST_LIFE,
    )
