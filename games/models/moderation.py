"""Mutes, reports, what staff did about them, and invitations to sign up."""

from datetime import timedelta

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.models.accounts import Player
from games.models.tables import ChatMessage, Table
from games.models.tokens import new_code

# Counted from the day that it is sent, whether or not it has been settled.
REPORT_LIFE = timedelta(days=90)


class Mute(models.Model):
    """`player` sees no chat from `muted`, at any table. `muted` must never learn of it."""

    player = models.ForeignKey(Player, models.PROTECT, related_name="mutes", db_index=False)
    muted = models.ForeignKey(Player, models.PROTECT, related_name="+")

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["player", "muted"], name="one_mute")]


class Outcome(models.TextChoices):
    DISMISS = "dismiss", "Dismissed"
    DELETE = "delete", "Line deleted"
    RENAME = "rename", "Renamed"
    SILENCE = "silence", "Silenced"
    SUSPEND = "suspend", "Suspended"


class Report(models.Model):
    """A line of chat or a name, sent to the staff. `reported` must never learn of it."""

    # It is empty once the reporter has deleted their data.
    reporter = models.ForeignKey(Player, models.PROTECT, null=True, related_name="reports_sent")
    reported = models.ForeignKey(Player, models.PROTECT, related_name="+")
    table = models.ForeignKey(Table, models.SET_NULL, null=True, related_name="+")
    # The name and the line as the reporter saw them. A report of a name has no text.
    name = models.CharField(max_length=160)
    text = models.CharField(max_length=200, blank=True)
    message = models.ForeignKey(ChatMessage, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    # It is blank while the report waits.
    outcome = models.CharField(max_length=8, choices=Outcome, blank=True)

    def __str__(self) -> str:
        return f"Report {self.pk}"


class ReportLine(models.Model):
    """A copy of a line of chat around a report, which outlives the chat."""

    report = models.ForeignKey(Report, models.CASCADE, related_name="lines")
    player = models.ForeignKey(Player, models.PROTECT, related_name="lines_in_reports")
    name = models.CharField(max_length=160)
    text = models.CharField(max_length=200)
    is_reported = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()
        ordering = ["id"]


class Sanction(models.Model):
    """What staff have done to a player, with the reason that the player is shown.

    A suspension is `User.is_active`; this row holds its reason and its end.
    """

    player = models.ForeignKey(Player, models.PROTECT, related_name="sanctions", db_index=False)
    kind = models.CharField(max_length=8, choices=Outcome)
    reason = models.CharField(max_length=200)
    created_at = models.DateTimeField(default=timezone.now)
    # Empty means for good.
    ends_at = models.DateTimeField(null=True, db_index=True)
    is_read = models.BooleanField("read", default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "kind"], name="one_sanction")]

    def __str__(self) -> str:
        return f"Sanction {self.pk}"


class Invitation(models.Model):
    """A link that lets people sign up, until it is withdrawn. It does not record who used it."""

    code = models.CharField(max_length=24, unique=True, default=new_code, editable=False)
    label = models.CharField(max_length=80, help_text="Whom it is for. Only staff see this.")
    created_at = models.DateTimeField(default=timezone.now, editable=False)
    sign_ups = models.PositiveIntegerField("sign-ups", default=0, editable=False)

    def __str__(self) -> str:
        return self.label

    @property
    def path(self) -> str:
        return f"{reverse('signup')}?invitation={self.code}"
