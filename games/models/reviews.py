"""The coach's stored reviews, and their totals. Amounts are cents, and days are UTC."""

from datetime import date, timedelta
from typing import ClassVar

from django.db import models
from django.db.models.functions import Cast, Greatest

from games.models.accounts import Player
from games.models.history import Part
from games.models.kinds import GameKind

# In place of a week, for the standings that never reset.
ALL_TIME = date.min
# To be ranked by accuracy.
LEAST_DECISIONS = 50


def week_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


class Winnings(models.Model):
    """The player's side: net = worth + mistakes + luck + unpriced. Averages are not rounded."""

    net = models.BigIntegerField(default=0)
    worth = models.FloatField(default=0)
    mistakes = models.FloatField(default=0)
    # Worth and luck together, from rounds whose shoe could have run out.
    unpriced = models.FloatField(default=0, db_default=0)
    # Of the luck, in cents squared.
    variance = models.FloatField(default=0)

    class Meta:
        abstract = True

    @property
    def without_luck(self) -> float:
        return self.worth + self.mistakes + self.unpriced

    @property
    def luck(self) -> float:
        return self.net - self.without_luck


class Review(Winnings):
    """One blackjack bet's figures, or the mark of a part that could not be replayed."""

    part = models.OneToOneField(Part, models.CASCADE, primary_key=True)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    game = models.CharField(max_length=8, choices=GameKind)
    is_damaged = models.BooleanField(default=False)
    # Those made without a hint, and how many of them were the best. For a table's podium.
    decisions = models.PositiveSmallIntegerField(default=0)
    best = models.PositiveSmallIntegerField(default=0)

    class Meta:
        indexes = [
            models.Index(
                fields=["player", "game", "part"],
                condition=models.Q(is_damaged=False),
                name="reviews_by_player",
            ),
            models.Index(
                fields=["player"], condition=models.Q(is_damaged=True), name="damaged_reviews"
            ),
        ]


class Total(models.Model):
    """A row that games.common.upsert adds to. Its unique constraint is its key."""

    # These fields take the newer value. Every other is summed.
    LATEST: ClassVar[tuple[str, ...]] = ()
    # If named, a row with a lower value here than the stored one is ignored.
    NEWER_BY: ClassVar[str] = ""

    class Meta:
        abstract = True


class PlayerTotal(Total):
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)

    class Meta:
        abstract = True


class HouseDay(Total, Winnings):
    """Everyone's bets under one rule set on one day."""

    day = models.DateField()
    # Here and below, as `rules_key` spells them.
    rules = models.CharField(max_length=160)
    bets = models.BigIntegerField(default=0)
    wagered = models.BigIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["day", "rules"], name="one_house_day")]


class BlackjackTotal(PlayerTotal, Winnings):
    rules = models.CharField(max_length=160)
    rounds = models.BigIntegerField(default=0)
    won = models.BigIntegerField(default=0)
    lost = models.BigIntegerField(default=0)
    wagered = models.BigIntegerField(default=0)
    # Those made without a hint, and how many of them were the best.
    decisions = models.BigIntegerField(default=0)
    best = models.BigIntegerField(default=0)
    hinted = models.BigIntegerField(default=0)
    # Large Classic bets on losing deals, and what the smallest bet would have saved.
    bets_called_out = models.BigIntegerField(default=0)
    avoidable_loss = models.FloatField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "rules"], name="one_blackjack_total")
        ]


class GuessTotal(PlayerTotal):
    games = models.BigIntegerField(default=0)
    solved = models.BigIntegerField(default=0)
    # These two count solved games only.
    within_par = models.BigIntegerField(default=0)
    over_par = models.BigIntegerField(default=0)
    tries = models.BigIntegerField(default=0)
    wasted = models.BigIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player"], name="one_guess_total")]


class Standing(PlayerTotal):
    """A player's line on the leaderboard."""

    game = models.CharField(max_length=8, choices=GameKind)
    # Its Monday, or ALL_TIME.
    week = models.DateField()
    net = models.BigIntegerField(default=0)
    decisions = models.BigIntegerField(default=0)
    best = models.BigIntegerField(default=0)
    accuracy = models.GeneratedField(
        expression=Cast("best", models.FloatField()) / Greatest("decisions", 1),
        output_field=models.FloatField(),
        db_persist=True,
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "week", "game"], name="one_standing")
        ]
        indexes = [
            models.Index(
                fields=["week", "game", "-accuracy", "-decisions", "id"],
                condition=models.Q(decisions__gte=LEAST_DECISIONS),
                name="most_accurate",
            ),
            models.Index(fields=["week", "game", "-net"], name="biggest_winners"),
        ]


class NetWorthDay(PlayerTotal):
    """Net worth after the day's last blackjack round."""

    LATEST = ("net_worth", "ledger_id")
    NEWER_BY = "ledger_id"

    day = models.DateField()
    net_worth = models.BigIntegerField()
    ledger_id = models.BigIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "day"], name="one_net_worth")]


class Mistake(PlayerTotal):
    """One wrong move in one kind of decision, however often it was made."""

    LATEST = ("round_code",)

    game = models.CharField(max_length=8, choices=GameKind)
    # As `Puzzle.key` gives it: "hard:16:10".
    key = models.CharField(max_length=40)
    chosen = models.CharField(max_length=12)
    best = models.CharField(max_length=12)
    times = models.BigIntegerField(default=1)
    cost = models.FloatField(default=0)
    round_code = models.CharField(max_length=24)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player", "game", "key", "chosen", "best"], name="one_mistake"
            )
        ]


class Weakness(PlayerTotal):
    """A kind of decision that practice should come back to."""

    LATEST = ("puzzle",)

    game = models.CharField(max_length=8, choices=GameKind)
    key = models.CharField(max_length=40)
    # The cards that it was last missed with, as games.coach.puzzles writes them.
    puzzle = models.JSONField()
    # How many right answers will clear it.
    owed = models.BigIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "game", "key"], name="one_weakness")
        ]
