import msgspec
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy

from games.models.accounts import Player
from games.models.kinds import GameKind
from games.models.rooms import Member, Room
from games.models.table_json import Computers, RoundInPlay
from games.models.tokens import new_code
from games.rules.guess import MAX_RACERS
from games.rules.ruleset import MAX_SEATS


class Departure(models.TextChoices):
    """Why someone gave up their seat."""

    LEFT = "left"
    REMOVED = "removed"
    CLOSED = "closed"
    MISSED = "missed"
    IDLE = "idle"
    STAFF = "staff"


class Table(Room):
    """A shared table or race, or a player's own table: one seat and no clock."""

    CLOSED = gettext_lazy("This table is closed.")
    LOCKED = gettext_lazy("The host has locked this table to newcomers.")
    REMOVED = gettext_lazy("The host has removed you from this table.")

    game = models.CharField(max_length=8, choices=GameKind)
    owner = models.ForeignKey(Player, models.PROTECT, null=True, related_name="own_tables")
    host = models.ForeignKey(Player, models.PROTECT, null=True, related_name="hosted_tables")

    # Cents. Empty means the site's limit.
    max_bet = models.BigIntegerField(null=True)

    hints_allowed = models.BooleanField(default=True)
    silenced_player_ids = models.JSONField(default=list)
    # A game night: this many rounds, counted from `first_round`. 0 is open-ended.
    round_limit = models.PositiveSmallIntegerField(default=0)
    first_round = models.BigIntegerField(default=1)

    rounds_started = models.BigIntegerField(default=0)
    next_code = models.CharField(max_length=24, default=new_code, editable=False)
    # The secrets: never show these two, in the admin or anywhere else.
    next_seed = models.CharField(max_length=64, editable=False)
    play = models.JSONField(null=True, editable=False)
    # The conversation at one's own guess table.
    talk = models.JSONField(null=True, editable=False)
    computers = models.JSONField(null=True, editable=False)
    # When a computer player's pause ends. `deadline` is only ever a person's time.
    computer_deadline = models.DateTimeField(null=True)
    deadline_renewed = models.BooleanField(default=False)
    active_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["owner", "game"], name="one_own_table")]
        indexes = [
            models.Index(
                fields=["deadline"], condition=models.Q(deadline__isnull=False), name="tables_due"
            ),
            models.Index(
                fields=["computer_deadline"],
                condition=models.Q(computer_deadline__isnull=False),
                name="computers_due",
            ),
            models.Index(
                fields=["id"], condition=models.Q(owner=None, closed_at=None), name="tables_open"
            ),
            models.Index(
                fields=["classroom"],
                condition=models.Q(classroom__isnull=False),
                name="class_tables",
            ),
        ]

    def __str__(self) -> str:
        usual = gettext_lazy("Guess race") if self.is_race else self.get_game_display()
        return self.name or str(usual)

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.code]) if self.is_shared else reverse(self.game)

    @property
    def is_shared(self) -> bool:
        return self.owner_id is None

    @property
    def is_race(self) -> bool:
        return self.is_shared and self.game == GameKind.GUESS

    @property
    def has_bets(self) -> bool:
        return self.game != GameKind.GUESS

    @property
    def round_in_play(self) -> RoundInPlay | None:
        """A copy. A locked TableState saves the changes to its own."""
        return msgspec.convert(self.play, RoundInPlay) if self.play else None

    @property
    def computer_players(self) -> Computers:
        """A copy. A locked TableState saves the changes to its own."""
        return msgspec.convert(self.computers, Computers) if self.computers else Computers()

    @property
    def computer_is_due(self) -> bool:
        return self.computer_deadline is not None and self.computer_deadline <= timezone.now()

    @property
    def capacity(self) -> int:
        if not self.is_shared:
            return 1
        return MAX_RACERS if self.is_race else MAX_SEATS


class TableMember(Member):
    """The host of a shared table, or someone who has sat at it. Amounts are cents."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="table_memberships")
    # The score: what they have won here, and their rounds with a bet.
    net = models.BigIntegerField(default=0)
    rounds = models.PositiveIntegerField(default=0)
    # Why they gave up their seat, and in or before which round. Empty while they have one.
    departure = models.CharField(max_length=8, choices=Departure, blank=True)
    left_in = models.BigIntegerField(default=0)
    # A waiting bet that went back, and what the hand that they left won.
    returned = models.BigIntegerField(default=0)
    last_hand = models.BigIntegerField(null=True)
    # Their last round, if their time ran out in it. They are told of it until they play again.
    timed_out = models.ForeignKey("Part", models.SET_NULL, null=True, related_name="+")

    class Meta(Member.Meta):
        constraints = [models.UniqueConstraint(fields=["table", "player"], name="one_member")]


class Seat(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="seats", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="seats")
    position = models.PositiveSmallIntegerField()
    session = models.ForeignKey("GameSession", models.SET_NULL, null=True, related_name="+")
    # Set once the player has joined the next round; a Casino bet waits beside it.
    seed = models.CharField(max_length=64, blank=True)
    bet = models.BigIntegerField(default=0)
    rounds_missed = models.PositiveSmallIntegerField(default=0)
    # Left in the middle of a round: the seat is freed when that is settled.
    is_leaving = models.BooleanField(default=False)
    # When its player last sat down, was dealt in or spoke.
    active_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "position"], name="one_player_a_seat"),
            models.UniqueConstraint(fields=["table", "player"], name="one_seat_a_player"),
        ]

    def __str__(self) -> str:
        return f"Seat {self.position + 1}"


class ChatMessage(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="chat")
    player = models.ForeignKey(Player, models.PROTECT, related_name="chat")
    key = models.CharField(max_length=120, unique=True, editable=False)
    text = models.CharField(max_length=200)
    created_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"Message {self.pk}"
