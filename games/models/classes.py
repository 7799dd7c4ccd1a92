"""A teacher's class. games.accounts.class_access decides who may see any of this."""

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.models.accounts import Player
from games.models.tokens import new_code

MAX_PUPILS = 200
MAX_NAME_LENGTH = 60


class Classroom(models.Model):
    code = models.CharField(max_length=24, unique=True, default=new_code, editable=False)
    name = models.CharField(max_length=200)
    has_tables = models.BooleanField("play-money tables", default=False)
    # For its pupils, its cards and its rooms. If it is empty, each browser chooses.
    language = models.CharField(max_length=16, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    # To the day. A class that nobody uses is erased in the end.
    used_at = models.DateTimeField(default=timezone.now, db_index=True)
    archived_at = models.DateTimeField(null=True)

    class Meta:
        verbose_name, verbose_name_plural = "class", "classes"

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("class", args=[self.code])


class Teacher(models.Model):
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="teachers")
    player = models.ForeignKey(Player, models.PROTECT, related_name="teaching")
    # Until they accept, they see only the class's name.
    is_invited = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["classroom", "player"], name="one_teacher")]

    def __str__(self) -> str:
        return self.player.public_name

    @property
    def is_alone(self) -> bool:
        """Whether the class would be left with no teacher."""
        others = self.classroom.teachers.filter(is_invited=False).exclude(pk=self.pk)
        return not self.is_invited and not others.exists()


class Pupil(models.Model):
    """A name on a roster, with a card or with an account of their own.

    The name is stored only here and in the class's rooms. A card's Player has a made-up one.
    """

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="pupils")
    name = models.CharField(max_length=160)
    # A card gets its player when it is first needed.
    player = models.ForeignKey(Player, models.PROTECT, null=True, related_name="enrolments")
    # It is empty for someone with an account of their own.
    card_hash = models.CharField(max_length=64, blank=True, editable=False)
    # Forms name it, so that an old one cannot bring a lost card back.
    cards_made = models.PositiveIntegerField(default=0)
    # They have asked with the class's code, and have not been let in yet.
    is_waiting = models.BooleanField(default=False)
    is_removed = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["classroom", "player"], name="one_enrolment"),
            models.UniqueConstraint(
                fields=["card_hash"], condition=~models.Q(card_hash=""), name="one_card"
            ),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("class-pupil", args=[self.classroom.code, self.pk])

    @property
    def has_card(self) -> bool:
        return bool(self.card_hash)


class LessonSet(models.Model):
    """Lessons of the course, set as work. A match is set by giving it a `classroom`."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="lesson_sets")
    # The form's, so that a repeat counts once.
    key = models.CharField(max_length=120, unique=True, editable=False)
    name = models.CharField(max_length=200, blank=True)
    # Their addresses.
    lessons = models.JSONField()
    created_at = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.name or _("Lessons")


class Extension(models.Model):
    """More time, or another attempt, for one pupil at one piece of work. The newest counts."""

    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="extensions")
    lesson_set = models.ForeignKey(LessonSet, models.CASCADE, null=True, related_name="+")
    # For lessons. A match's is the deadline of `own_match`.
    due_at = models.DateTimeField(null=True)
    match = models.ForeignKey("Match", models.CASCADE, null=True, related_name="extensions")
    # The same hands, locked to everyone else.
    own_match = models.OneToOneField("Match", models.CASCADE, null=True, related_name="extension")
    attempt = models.PositiveSmallIntegerField(default=1)

    class Meta:
        default_permissions = ()
