import re
import unicodedata
from typing import Any, ClassVar

import disarm
from django.contrib.auth.models import AbstractUser
from django.contrib.auth.models import UserManager as DjangoUserManager
from django.contrib.sessions.base_session import AbstractBaseSession
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy, gettext_noop

# Logs and downloads hold it in English. A page shows it through gettext.
FORMER_PLAYER = gettext_noop("Former player")
# From the @ of an email address to the end of the name.
EMAIL_ENDING = re.compile(r"(?<=[^@\s])@[^@\s]+\.[^@\s].*")

# They draw nothing, and disarm keeps them.
_BLANKS = dict.fromkeys([0x17B4, 0x17B5, 0x180B, 0x180C, 0x180D, 0x180F, 0xFFFC, 0x1D159])


def name_key(name: str) -> str:
    """The same for all names that differ only by case. SQL's LOWER knows only ASCII on SQLite."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())


def look_alike_key(name: str) -> str:
    """The same for names that look the same: Unicode's skeleton (UTS 39), in lower case.

    It is stored, and changes with disarm's KEY_SCHEMA_VERSION, so `serve` checks every stored one.
    """
    return disarm.skeleton_key(name.translate(_BLANKS), digit_policy="tr39").replace("rn", "m")


class UserManager(DjangoUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(name_key=name_key(username or ""))


class User(AbstractUser):
    """Who signs in. Guests have one too, with a generated name and no password."""

    # Without Django's validator, which refuses vowel marks: games.common.names checks a new one.
    username = models.CharField(max_length=150, unique=True)
    name_key = models.TextField(unique=True, editable=False)
    # Not unique: older accounts may look alike.
    look_alike_key = models.TextField(db_index=True, editable=False, default="")

    # A guest who made way for someone else is found again by this cookie and their name.
    browser = models.CharField(max_length=64, blank=True, db_index=True, editable=False)

    objects: ClassVar[UserManager] = UserManager()

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.name_key = name_key(self.username)
        self.look_alike_key = look_alike_key(self.username)
        super().save(*args, **kwargs)


# For forms and password advice. As an argument of the field, it would need a migration.
User._meta.get_field("username").verbose_name = gettext_lazy("username")


class SignIn(AbstractBaseSession):
    """A Django session that names its user, so that all of a user's can be ended."""

    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="sign_ins")


class Player(models.Model):
    """Whose money and rounds these are. It outlives its user; only deletion blanks the name."""

    user = models.OneToOneField(User, models.SET_NULL, null=True, blank=True)
    name = models.CharField(max_length=150, blank=True)
    is_guest = models.BooleanField("guest", default=False)
    # They sign in with a class's card. Their `name` is made up, and the class has the real one.
    is_pupil = models.BooleanField("pupil", default=False, db_default=False, editable=False)
    # The account that this guest signed in to. Deleting it erases the guest's name too.
    became = models.ForeignKey(
        "self", models.SET_NULL, null=True, editable=False, related_name="former_guests"
    )
    is_listed = models.BooleanField("on the leaderboard", default=True)
    # How they count cards: a key of games.coach.count.SYSTEMS.
    count_system = models.CharField(
        max_length=12, default="hi-lo", db_default="hi-lo", editable=False
    )
    # Cents. Only games.bank.ledger changes these.
    balance = models.BigIntegerField(default=0)
    debt = models.BigIntegerField(default=0)
    last_bet = models.BigIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    # Whether they have been added to the admin's totals, which happens off the move's path.
    is_tallied = models.BooleanField(default=False, db_default=False, editable=False)

    class Meta:
        indexes = [
            models.Index(
                fields=["id"], condition=models.Q(is_tallied=False), name="players_to_tally"
            ),
            models.Index(fields=["-debt", "id"], condition=models.Q(debt__gt=0), name="debtors"),
            models.Index(
                (models.F("balance") - models.F("debt")).desc(),
                "id",
                condition=models.Q(is_listed=True, is_guest=False),
                name="richest",
            ),
        ]
        constraints = [
            models.CheckConstraint(condition=models.Q(balance__gte=0), name="balance_not_negative"),
            models.CheckConstraint(condition=models.Q(debt__gte=0), name="debt_not_negative"),
        ]

    def __str__(self) -> str:
        return self.name or FORMER_PLAYER

    @property
    def public_name(self) -> str:
        """Other players see an email address only up to its @."""
        return EMAIL_ENDING.sub("", self.name)

    @property
    def net_worth(self) -> int:
        return self.balance - self.debt
