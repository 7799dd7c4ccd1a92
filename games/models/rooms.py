"""What shared tables, races and matches store alike."""

from datetime import timedelta
from functools import cached_property
from typing import ClassVar

from django.db import models
from django.utils import timezone
from django.utils.functional import Promise
from django.utils.translation import gettext as _

from games.models.accounts import Player
from games.models.classes import Classroom, Teacher
from games.models.tokens import new_code

# A host who has had the room in no open page for this long is away.
HOST_AWAY_AFTER = timedelta(minutes=2)


class ClosedBy(models.TextChoices):
    HOST = "host"
    STAFF = "staff"
    IDLENESS = "idleness"


class Room(models.Model):
    """People come into it by its link or its join code. Change it only under games.rooms.lock."""

    # What someone who cannot come in is told.
    CLOSED: ClassVar[str | Promise]
    LOCKED: ClassVar[str | Promise]
    REMOVED: ClassVar[str | Promise]

    host_id: int | None

    # Only this class can open the room.
    classroom = models.ForeignKey(
        Classroom, models.PROTECT, null=True, editable=False, db_index=False
    )
    code = models.CharField(max_length=24, unique=True, default=new_code, editable=False)
    name = models.CharField(max_length=200, blank=True)
    rules = models.JSONField()
    # For a turn, a hand of a match, or a whole race.
    clock_seconds = models.PositiveIntegerField(default=0)
    is_public = models.BooleanField("public", default=False)
    is_locked = models.BooleanField("locked", default=False)
    # It rises with every change, so that a page can tell newer regions from older ones.
    version = models.BigIntegerField(default=0)
    deadline = models.DateTimeField(null=True)
    # It is empty once everyone has been shown that the host is away.
    host_seen_at = models.DateTimeField(null=True, default=timezone.now)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    closed_at = models.DateTimeField(null=True)
    # It is blank for a match that ran its course.
    closed_by = models.CharField(max_length=8, choices=ClosedBy, blank=True)

    class Meta:
        abstract = True

    def get_absolute_url(self) -> str:
        raise NotImplementedError

    @property
    def is_overdue(self) -> bool:
        return self.deadline is not None and self.deadline <= timezone.now()

    @property
    def host_is_away(self) -> bool:
        return not self.host_seen_at or timezone.now() - self.host_seen_at >= HOST_AWAY_AFTER

    @property
    def has_bets(self) -> bool:
        return False

    @cached_property
    def teacher_ids(self) -> set[int]:
        """A class's teachers are hosts of all its rooms."""
        if self.classroom_id is None:
            return set()
        teachers = Teacher.objects.filter(classroom=self.classroom_id, is_invited=False)
        return set(teachers.values_list("player", flat=True))

    def is_hosted_by(self, player: Player | None) -> bool:
        return player is not None and (player.pk == self.host_id or player.pk in self.teacher_ids)


class Member(models.Model):
    """One player in one room. The row outlives their sign-in, so results keep their names."""

    player_id: int

    # No two in a room look alike. It is blank once the player has deleted their data.
    name = models.CharField(max_length=160, blank=True)
    is_named_by_host = models.BooleanField(default=False)
    is_name_hidden = models.BooleanField(default=False)
    is_removed = models.BooleanField(default=False)
    # When they were first dealt in. Until then, their name here follows their own.
    started_at = models.DateTimeField(null=True)

    class Meta:
        abstract = True
        default_permissions = ()

    def __str__(self) -> str:
        """The name that everyone in the room sees."""
        if self.is_name_hidden:
            return _("Player %(number)s") % {"number": self.pk}
        return self.name_for_host

    @property
    def name_for_host(self) -> str:
        return self.name or _("Former player")
