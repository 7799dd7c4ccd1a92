"""Archiving a class, and erasing it. An erasure that is interrupted can be run again."""

import logging
from datetime import datetime, timedelta
from typing import Any

from django.contrib.admin.models import LogEntry
from django.db import connection
from django.utils import timezone

from games.accounts import erasing
from games.accounts import services as accounts
from games.classes import cards, roster, teachers
from games.classes.lock import changing
from games.common.site import site_settings
from games.common.transactions import writing
from games.models import Match, Part, Player, TableMember
from games.models.classes import Classroom, Pupil
from games.models.rooms import ClosedBy
from games.rooms.kinds import kind_of

UNUSED_LIFE = timedelta(days=730)
NOTICE = timedelta(days=90)
ERASED = "Erased"

logger = logging.getLogger(__name__)


def archive(classroom: Classroom) -> None:
    with changing(classroom, even_if_archived=True) as locked:
        locked.archived_at = locked.archived_at or timezone.now()
        locked.save()
        cards.end_sign_ins(list(classroom.pupils.all()))
    # Homework stays as it is, for if the class is brought back.
    for table in classroom.table_set.filter(closed_at=None):
        with kind_of(table).changing(table.code) as state:
            kind_of(table).close(state, ClosedBy.HOST)


def bring_back(classroom: Classroom, teacher: Player) -> None:
    with changing(classroom, even_if_archived=True) as locked:
        if locked.archived_at:
            teachers.check_can_take_another(teacher)
        locked.archived_at = None
        locked.save()


def erase(classroom: Classroom) -> None:
    archive(classroom)
    with changing(classroom, even_if_archived=True):
        _erase_from_log(classroom)
        classroom.match_set.update(rematch_of=None)
        classroom.match_set.all().delete()
    for player in Player.objects.filter(enrolments__classroom=classroom, is_pupil=True):
        accounts.delete_account(player)
    with changing(classroom, even_if_archived=True) as locked:
        # A table's rounds are in the ledger, so it stays, with no names.
        TableMember.objects.filter(table__classroom=classroom).update(name="")
        Part.objects.filter(round__table__classroom=classroom).update(name="")
        classroom.table_set.update(name="", classroom=None)
        locked.delete()
    _clear_journal()


def erase_pupil(pupil: Pupil) -> None:
    """Their marks go too. An account of their own stays theirs."""
    roster.remove(pupil)
    classroom, player = pupil.classroom, pupil.player
    with changing(classroom):
        Match.objects.filter(extension__pupil=pupil).delete()
        if player:
            player.match_entries.filter(match__classroom=classroom).delete()
            player.table_memberships.filter(table__classroom=classroom).update(name="")
            player.parts.filter(round__table__classroom=classroom).update(name="")
    if player and player.is_pupil:
        accounts.delete_account(player)
    with writing():
        Pupil.objects.filter(pk=pupil.pk).delete()
    _clear_journal()


def note_use(classroom: Classroom) -> None:
    if classroom.used_at < timezone.now() - timedelta(days=1):
        classroom.used_at = timezone.now()
        with writing():
            Classroom.objects.filter(pk=classroom.pk).update(used_at=classroom.used_at)


def erasure_notice(classroom: Classroom) -> datetime | None:
    """When it will be erased, once that is near."""
    when = classroom.used_at + UNUSED_LIFE
    return when if when - NOTICE <= timezone.now() else None


def erase_unused() -> bool:
    """Erases one class. While classes are off, no teacher could see the notice."""
    unused = Classroom.objects.filter(used_at__lte=timezone.now() - UNUSED_LIFE)
    if not site_settings().classes_open or (classroom := unused.first()) is None:
        return False
    logger.info("Erasing class %d, which nobody has used for two years", classroom.pk)
    erase(classroom)
    return True


def leave_classes(player: Player, **signal: Any) -> None:
    """Their account is being deleted. A class that nobody else teaches goes with it."""
    for teacher in player.teaching.all():
        if teacher.is_alone:
            erase(teacher.classroom)
        else:
            teachers.remove(teacher)


def forget_enrolments(player: Player, **signal: Any) -> None:
    with writing():
        Match.objects.filter(extension__pupil__player=player).delete()
        player.enrolments.all().delete()


def _erase_from_log(classroom: Classroom) -> None:
    entries = LogEntry.objects.filter(
        erasing.about("classroom", [classroom.pk])
        | erasing.about("match", classroom.match_set.values_list("pk", flat=True))
        | erasing.about("table", classroom.table_set.values_list("pk", flat=True))
    )
    erasing.erase_from_log(entries, names_in(classroom))
    entries.update(object_repr=ERASED)


def names_in(classroom: Classroom) -> list[str]:
    return [classroom.name, *classroom.pupils.values_list("name", flat=True)]


def _clear_journal() -> None:
    """SQLite's journal holds the old pages until it is written over."""
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
