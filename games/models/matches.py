"""Matches: many people play the same hands apart. Each day's daily hands are one too."""

from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple

from django.db import models
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.coach.set_hands import Moves, SetHand
from games.models.accounts import Player
from games.models.reviews import Total
from games.models.rooms import Member, Room
from games.rules.hand import Move
from games.rules.ruleset import read_rules

MAX_PLAYERS = 200


class Pace(models.TextChoices):
    TOGETHER = "together", pgettext_lazy("how a match is played", "Together")
    OWN = "own", pgettext_lazy("how a match is played", "Own pace")


class MatchPhase(models.TextChoices):
    """At one's own pace there is only play, and the end."""

    LOBBY = "lobby", pgettext_lazy("the state of a match", "Waiting to start")
    PLAY = "play", pgettext_lazy("the state of a match", "In play")
    REVEAL = "reveal", pgettext_lazy("the state of a match", "Between hands")
    ENDED = "ended", pgettext_lazy("the state of a match", "Ended")


class Mark(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    LATE = "late"


class Attempt(NamedTuple):
    """One player's go at one hand. It has a mark only once its player may know it."""

    # Their own, without the holds that follow when time runs out.
    moves: Moves = ()
    mark: Mark | None = None
    # In bets.
    given_up: float = 0
    # In cents.
    net: int = 0
    # The indices in `moves` of the wrong ones.
    mistakes: tuple[int, ...] = ()


class Match(Room):
    CLOSED = gettext_lazy("This match has ended.")
    LOCKED = gettext_lazy("The host has locked this match to newcomers.")
    REMOVED = gettext_lazy("The host has removed you from this match.")

    # The daily hands have a day, and no host.
    host = models.ForeignKey(Player, models.PROTECT, null=True, related_name="hosted_matches")
    day = models.DateField(null=True, unique=True)
    pace = models.CharField(max_length=8, choices=Pace)
    rematch_of = models.OneToOneField("self", models.PROTECT, null=True, related_name="rematch")
    # The secret: never show it, in the admin or anywhere else. A SetHand's text for each hand.
    cards = models.JSONField(editable=False)

    phase = models.CharField(max_length=8, choices=MatchPhase)
    # Together: of the hand on show, from 1.
    number = models.PositiveSmallIntegerField(default=0)

    class Meta:
        verbose_name_plural = "matches"
        indexes = [
            models.Index(
                fields=["deadline"], condition=models.Q(deadline__isnull=False), name="matches_due"
            ),
            models.Index(fields=["classroom"], name="class_matches"),
        ]

    def __str__(self) -> str:
        if self.day:
            return _("The daily hands, %(day)s") % {"day": date_format(self.day, _("j M"))}
        return self.name or _("Blackjack match")

    def get_absolute_url(self) -> str:
        return reverse("match", args=[self.code])

    @property
    def is_together(self) -> bool:
        return self.pace == Pace.TOGETHER

    @property
    def has_shared_hand(self) -> bool:
        """Whether everyone is playing one hand just now."""
        return self.is_together and self.phase == MatchPhase.PLAY

    @property
    def hand_count(self) -> int:
        return len(self.cards)

    @property
    def step(self) -> str:
        """The host's forms name it, so that a repeat counts once."""
        return f"{self.phase}.{self.number}"

    def hand_number(self, entry: "MatchEntry | None") -> int:
        """Of the hand before this player, or 0."""
        return self.number if self.is_together else entry.last_acted if entry else 0

    def step_of(self, entry: "MatchEntry") -> str:
        return f"{entry.pk}.{self.hand_number(entry)}.{entry.steps}"

    @cached_property
    def hands(self) -> dict[int, SetHand]:
        """By number."""
        rules = read_rules(self.rules)
        return {n: SetHand.from_text(rules, text) for n, text in enumerate(self.cards, 1)}


class MatchEntry(Member):
    """One player in one match. A move locks and writes only this."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="entries", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="match_entries")
    # Each Attempt's fields, by its hand's number.
    played_hands = models.JSONField(default=dict, editable=False)
    # How many moves and deals they have made. Forms name it, so that a repeat counts once.
    steps = models.PositiveIntegerField(default=0)
    # Hands' numbers: the first that is theirs, the last that they acted in, and the last finished.
    first_hand = models.PositiveSmallIntegerField(default=1)
    last_acted = models.SmallIntegerField(default=0)
    last_finished = models.PositiveSmallIntegerField(default=0)
    # Over the attempts that have a mark.
    right = models.PositiveSmallIntegerField(default=0)
    played = models.PositiveSmallIntegerField(default=0)
    given_up = models.FloatField(default=0)
    net = models.IntegerField(default=0)
    # Of the daily hands, once these are finished: how many days running.
    streak = models.PositiveIntegerField(default=0)

    class Meta(Member.Meta):
        constraints = [models.UniqueConstraint(fields=["match", "player"], name="one_entry")]

    @property
    def hands_tried(self) -> int:
        """How many of their marked hands they made a move in. They missed the others."""
        return sum(bool(hand["mark"] and hand["moves"]) for hand in self.played_hands.values())

    def attempt(self, number: int) -> Attempt | None:
        stored: dict[str, Any] | None = self.played_hands.get(str(number))
        if stored is None:
            return None
        moves, mark = tuple(map(Move, stored["moves"])), stored["mark"] and Mark(stored["mark"])
        mistakes = tuple(stored.get("mistakes", ()))
        return Attempt(moves, mark, stored["given_up"], stored["net"], mistakes)

    def store(self, number: int, attempt: Attempt) -> None:
        self.played_hands[str(number)] = {
            **attempt._asdict(),
            "moves": list(attempt.moves),
            "mistakes": list(attempt.mistakes),
        }


class DailyTotal(Total):
    """Counted as people play, so that the day's page never reads their entries."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="+", db_index=False)
    players = models.BigIntegerField(default=1)

    class Meta:
        abstract = True
        default_permissions = ()


class DailyScore(DailyTotal):
    right = models.PositiveSmallIntegerField()

    class Meta(DailyTotal.Meta):
        constraints = [models.UniqueConstraint(fields=["match", "right"], name="one_daily_score")]


class DailyFirstMove(DailyTotal):
    number = models.PositiveSmallIntegerField()
    move = models.CharField(max_length=12)

    class Meta(DailyTotal.Meta):
        constraints = [
            models.UniqueConstraint(fields=["match", "number", "move"], name="one_daily_move")
        ]
