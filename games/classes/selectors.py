from datetime import datetime
from typing import NamedTuple

from django.db.models import OuterRef

from games.accounts.class_access import admitted_pupils
from games.classes.ending import erasure_notice
from games.common.site import site_settings
from games.models import Match, Player, Table, TableMember
from games.models.classes import Classroom, Pupil, Teacher
from games.models.matches import Pace


class OwnClasses(NamedTuple):
    # Each with the day on which it will be erased, if that is near.
    taught: list[tuple[Classroom, datetime | None]]
    invitations: list[Teacher]
    attended: list[Pupil]
    asked: list[Pupil]

    def __bool__(self) -> bool:
        return any(self)


def classes_of(player: Player) -> OwnClasses:
    if player.is_guest or not site_settings().classes_open:
        return OwnClasses([], [], [], [])
    teaching = player.teaching.select_related("classroom").order_by("-pk")
    taught = [teacher.classroom for teacher in teaching if not teacher.is_invited]
    taught.sort(key=lambda classroom: classroom.archived_at is not None)
    return OwnClasses(
        [(classroom, erasure_notice(classroom)) for classroom in taught],
        [teacher for teacher in teaching if teacher.is_invited],
        list(admitted_pupils().filter(player=player).select_related("classroom")),
        list(player.enrolments.filter(is_waiting=True)),
    )


def live_rooms(classroom: Classroom, *, with_bets: bool) -> list[Match | Table]:
    matches = classroom.match_set.filter(closed_at=None, pace=Pace.TOGETHER).order_by("-pk")
    hosts = TableMember.objects.filter(table=OuterRef("pk"), player=OuterRef("host"))
    tables = classroom.table_set.filter(closed_at=None).annotate(host_name=hosts.values("name"))
    # A pupil's game against the computer is their own business.
    shared = tables.exclude(computers__isnull=False, host__is_pupil=True).order_by("-pk")
    return [*matches, *(table for table in shared if with_bets or not table.has_bets)]
