"""What the admin's stats read instead of the rounds and the ledger. Days are UTC, amounts cents."""

from datetime import date

from django.db import models

from games.models.accounts import Player
from games.models.history import GameSession
from games.models.kinds import GameKind
from games.models.reviews import Total


def _total() -> "models.BigIntegerField[int, int]":
    return models.BigIntegerField(default=0)


class GameDay(Total):
    """One game on one day. A round counts when it finishes, a game session when it starts."""

    day = models.DateField()
    game = models.CharField(max_length=8, choices=GameKind)
    rounds = _total()
    staked = _total()
    # What the players lost, less what they won.
    take = _total()
    sessions = _total()
    session_seconds = _total()
    # One column for each word that Part.outcome can hold.
    blackjack = _total()
    win = _total()
    push = _total()
    surrender = _total()
    lose = _total()
    bust = _total()
    sat_out = _total()
    solved = _total()
    gave_up = _total()
    time = _total()
    closed = models.BigIntegerField(default=0, db_default=0)
    stopped = models.BigIntegerField(default=0, db_default=0)
    removed = models.BigIntegerField(default=0, db_default=0)
    # Over solved guess games only: giving up early is not beating par.
    tries = _total()
    par = _total()
    within_par = _total()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["day", "game"], name="one_game_day")]


class PlayerFigures(Total):
    game = models.CharField(max_length=8, choices=GameKind)
    rounds = _total()
    staked = _total()
    net = _total()

    class Meta:
        abstract = True


class PlayerDay(PlayerFigures):
    LATEST = ("week", "month")

    player = models.ForeignKey(Player, models.CASCADE, related_name="days", db_index=False)
    day = models.DateField(db_index=True)
    # The first days of its week and month, since players are counted once in each.
    week = models.DateField()
    month = models.DateField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "day", "game"], name="one_player_day")
        ]


class PlayerCareer(PlayerFigures):
    """All of a player's days at one game."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="careers", db_index=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "game"], name="one_career")]


class RecentTotal(Total):
    """A player's days from TallyMark.recent_from on, to rank by. Every tallied player has one."""

    LATEST = ("rounds", "staked", "classic_net", "casino_net", "oldest")

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    rounds = _total()
    staked = _total()
    classic_net = _total()
    casino_net = _total()
    # The first of those days on which they played. Once it is not recent, the row is made again.
    oldest = models.DateField(null=True, db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player"], name="one_recent_total")]
        indexes = [
            models.Index(fields=[f"-{name}", "player"], name=f"recent_{name}")
            for name in ("rounds", "staked", "classic_net", "casino_net")
        ]


class ActiveDay(Total):
    """How many played on `day` who had last played on `previous`.

    Those whose `previous` is before a range are new to it, so adding them counts each player once.
    """

    LATEST = ("week", "month")

    # Empty for all games.
    game = models.CharField(max_length=8, choices=GameKind, blank=True)
    day = models.DateField()
    # date.min for never.
    previous = models.DateField()
    week = models.DateField()
    month = models.DateField()
    players = _total()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "day", "previous"], name="one_active_day")
        ]


class BankDay(Total):
    day = models.DateField()
    new_players = models.BigIntegerField(default=0, db_default=0)
    loans = _total()
    lent = _total()
    repaid = _total()
    # By forgiving a loan or by resetting a bankroll.
    forgiven = _total()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["day"], name="one_bank_day")]


class TalliedSession(Total):
    """How much of a game session's length is in the totals, as it may still grow."""

    session = models.ForeignKey(GameSession, models.CASCADE, related_name="+", db_index=False)
    seconds = _total()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["session"], name="one_tallied_session")]


class TallyMark(models.Model):
    """How far the ledger has been tallied. There is one row, and whoever tallies locks it."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    last_entry_id = models.BigIntegerField(default=0)
    # [first id, last id, when to stop looking] for lower ids whose rows may yet be committed.
    gaps = models.JSONField(default=list)
    # No RecentTotal leaves out this day or a later one. It never goes back, even if the clock does.
    recent_from = models.DateField(default=date.min)


class LastAudit(models.Model):
    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    finished_at = models.DateTimeField()
    players = _total()
    rounds = _total()
    mismatches = _total()
    first_mismatches = models.JSONField(default=list)
