from django.db import models
from django.utils import timezone

from games.models.accounts import Player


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

    def __str__(self) -> str:
        return f"Lesson progress {self.pk}"
