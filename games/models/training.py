"""A player's lessons, drills and counting course. None of it is money."""

from django.db import models
from django.utils import timezone

from games.models.accounts import Player
from games.models.kinds import GameKind

# In place of a move, when the drill's clock ran out.
TOO_SLOW = "slow"


class Drill(models.Model):
    """A player's practice at one game: the hand before them, their score and their settings."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    game = models.CharField(max_length=8, choices=GameKind)
    # Of the hand on show. Forms name it, so that a repeat counts once.
    number = models.BigIntegerField(default=1)
    # Hands that a change of settings put away unanswered.
    skipped = models.BigIntegerField(default=0)
    puzzle = models.JSONField()
    # The key of the Weakness that it came from, if it did.
    weakness = models.CharField(max_length=40, blank=True)
    # Empty until it is answered.
    chosen = models.CharField(max_length=12, blank=True)
    right = models.BigIntegerField(default=0)
    streak = models.BigIntegerField(default=0)
    best_streak = models.BigIntegerField(default=0)
    # "hard", "soft" or "pair". Empty for all.
    kind = models.CharField(max_length=8, blank=True)
    # A preset's key. Empty for the rules of the player's own table.
    preset = models.CharField(max_length=24, blank=True)
    # For each hand. 0 is no clock.
    seconds = models.PositiveSmallIntegerField(default=0)
    # By itself, after a right answer.
    goes_on = models.BooleanField(default=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "game"], name="one_drill")]

    @property
    def answered(self) -> int:
        return self.number - self.skipped - (not self.chosen)

    @property
    def step(self) -> str:
        return f"{self.pk}.{self.number}"


class Mastery(models.Model):
    """How well a player knows one cell of the chart."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    game = models.CharField(max_length=8, choices=GameKind)
    # As `Puzzle.key` gives it: "hard:16:10".
    key = models.CharField(max_length=40)
    # The cell's move. Under rules that change it, the cell is learnt afresh.
    move = models.CharField(max_length=12)
    # Right answers since the last wrong one.
    streak = models.BigIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "game", "key", "move"], name="one_mastery")
        ]


class CourseProgress(models.Model):
    """A player's work at one exercise of the counting course."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    exercise = models.CharField(max_length=16)
    # Of the presses so far. Forms name it, so that a repeat counts once.
    number = models.BigIntegerField(default=0)
    # The latest run, as its exercise writes it. It holds the answers, and must never be shown.
    run = models.JSONField(default=dict)
    is_running = models.BooleanField(default=False)
    # Results, as games.learning.counting.services writes them. The newest comes first.
    recent = models.JSONField(default=list)
    best = models.JSONField(default=dict)
    is_passed = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "exercise"], name="one_course_progress")
        ]

    @property
    def step(self) -> str:
        return f"{self.player_id}.{self.number}"


class LessonProgress(models.Model):
    """A player's work at one lesson of the course for beginners."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    lesson = models.CharField(max_length=24)
    # Forms name it, so that a repeat counts once.
    presses = models.BigIntegerField(default=0)
    # The latest go, as games.course.engine.Run writes it.
    run = models.JSONField(default=dict)
    # The best so far, or 0 until the lesson has been finished.
    stars = models.PositiveSmallIntegerField(default=0)
    begun_at = models.DateTimeField(default=timezone.now, db_index=True)
    # When it first had stars.
    finished_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "lesson"], name="one_lesson_progress"),
            models.CheckConstraint(condition=models.Q(stars__lte=3), name="at_most_three_stars"),
        ]
