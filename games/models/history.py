from datetime import timedelta
from typing import Any

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.models.accounts import Player
from games.models.kinds import GameKind
from games.models.tables import Table
from games.rules.record import Record
from games.rules.round_log import RoundLog, read_actions
from games.wording.computers import names_by_index

IDLE_LIMIT = timedelta(minutes=30)


class GameSession(models.Model):
    """One player's sitting at one game. It ends on leaving, or after 30 idle minutes."""

    player = models.ForeignKey(Player, models.PROTECT, related_name="game_sessions")
    table = models.ForeignKey(Table, models.PROTECT, related_name="game_sessions")
    game = models.CharField(max_length=8, choices=GameKind)
    started_at = models.DateTimeField()
    # When its latest round finished.
    ended_at = models.DateTimeField()
    has_left = models.BooleanField(default=False)
    rounds = models.PositiveIntegerField(default=0)
    net = models.BigIntegerField(default=0)

    def __str__(self) -> str:
        return f"Game session {self.pk}"

    @property
    def is_open(self) -> bool:
        return not self.has_left and timezone.now() - self.ended_at < IDLE_LIMIT


class Round(models.Model):
    """A finished round, written once. Until then it is its table's `play`."""

    code = models.CharField(max_length=24, unique=True)
    table = models.ForeignKey(Table, models.PROTECT, related_name="rounds", db_index=False)
    number = models.BigIntegerField()
    game = models.CharField(max_length=8, choices=GameKind)
    rules = models.JSONField()
    max_bet = models.BigIntegerField()
    commitment = models.CharField(max_length=64)
    server_seed = models.CharField(max_length=64)
    client_seed = models.TextField()
    shuffle_version = models.PositiveSmallIntegerField(default=1)
    # The cards of this shoe's earlier rounds, joined by spaces.
    discards = models.TextField(blank=True, default="")
    # As in RoundLog, if computer players took part. They have no Part.
    computers = models.JSONField(null=True)
    actions = models.JSONField()
    result = models.JSONField()
    started_at = models.DateTimeField()
    finished_at = models.DateTimeField()
    # Whether it has been added to the daily totals, which happens off the move's path.
    is_tallied = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(fields=["id"], condition=models.Q(is_tallied=False), name="to_tally")
        ]
        constraints = [models.UniqueConstraint(fields=["table", "number"], name="one_round_a_turn")]

    def __str__(self) -> str:
        return f"Round {self.code}"

    def get_absolute_url(self) -> str:
        return reverse("round", args=[self.code])

    @property
    def log(self) -> RoundLog:
        actions, computers = read_actions(self.actions), self.computers or []
        seeds, discards = self.client_seed.split(":"), self.discards.split()
        return RoundLog(
            self.rules, self.server_seed, seeds, actions, self.shuffle_version, discards, computers
        )

    @property
    def record(self) -> Record:
        return {**self.log.record(self.commitment), "result": self.result, "id": self.code}

    def seat_names(self, people: list[str]) -> list[str]:
        """Puts the computer players' names among the people's, which are in seat order."""
        names = list(people)
        for index, name in names_by_index(self.computers or []).items():
            names.insert(index, name)
        return names


class Part(models.Model):
    """One player's part in a finished round. Amounts are cents."""

    SAT_OUT = "sat_out"
    SOLVED = "solved"
    # A race can also be cut short in these ways, which are not the player's doing.
    CLOSED = "closed"
    STOPPED = "stopped"
    REMOVED = "removed"

    round = models.ForeignKey(Round, models.PROTECT, related_name="parts", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="parts", db_index=False)
    session = models.ForeignKey(GameSession, models.PROTECT, related_name="parts")
    # At a shared table, the name that it was played under.
    name = models.CharField(max_length=160, blank=True, db_default="")
    # The index in the record's `seats`.
    seat = models.PositiveSmallIntegerField()
    # The id of the Seat, or 0 if not known. A browser's seed counts only if it was sent from there.
    table_seat = models.BigIntegerField(default=0)
    game = models.CharField(max_length=8, choices=GameKind)
    bet = models.BigIntegerField(default=0)
    # The bet with doubles, splits and insurance.
    staked = models.BigIntegerField(default=0)
    net = models.BigIntegerField(default=0)
    tries = models.PositiveIntegerField(default=0)
    # Each hand's Outcome, joined by spaces; or a guess Ending; or one of the words above.
    outcome = models.CharField(max_length=48)
    # At a lasting shoe, the player's count, so that choosing another changes no review.
    # A part without one is judged by the published index plays alone.
    count_system = models.CharField(max_length=12, blank=True, default="", db_default="")
    # Whether the coach has stored its review, which happens off the move's path.
    is_reviewed = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["round", "seat"], name="one_part_a_seat")]
        indexes = [
            models.Index(fields=["player", "id"], name="parts_by_player"),
            models.Index(fields=["player", "game", "id"], name="parts_by_game"),
            models.Index(fields=["id"], condition=models.Q(is_reviewed=False), name="to_review"),
        ]

    def __str__(self) -> str:
        return f"Seat {self.seat + 1}"

    @property
    def result(self) -> dict[str, Any]:
        """This seat's share of the round's result."""
        seats: list[dict[str, Any]] = self.round.result["seats"]
        return seats[self.seat]
