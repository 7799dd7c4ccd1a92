"""Each press is stored once, however often its form is sent."""

from typing import NamedTuple

from django.utils import timezone

from games.common.errors import Stale
from games.common.transactions import lock_player, writing
from games.course import engine
from games.course.lesson import Lesson
from games.course.selectors import form_step, progress_of, run_of
from games.models import Player
from games.models.training import LessonProgress


class Press(NamedTuple):
    control: str
    step: str
    answers: list[str]


def advance(progress: LessonProgress, lesson: Lesson, sent: Press) -> None:
    """Changes `progress` without saving it."""
    if sent.step != form_step(progress):
        raise Stale
    run = engine.press(lesson, run_of(progress, lesson), sent.control, sent.answers)
    progress.run, progress.presses = run._asdict(), progress.presses + 1
    if run.has_finished(lesson):
        progress.stars = max(progress.stars, run.stars)
        progress.finished_at = progress.finished_at or timezone.now()


def press(player: Player, lesson: Lesson, sent: Press) -> None:
    progress = progress_of(player, lesson)
    # The coach works before the transaction, so that it holds up nobody's move.
    advance(progress, lesson, sent)
    with writing():
        lock_player(player)
        if progress_of(player, lesson).presses != progress.presses - 1:
            raise Stale
        progress.save()


def take_over(player: Player, others: list[LessonProgress]) -> None:
    """Where both have begun a lesson, the player keeps the best stars and the later run."""
    with writing():
        lock_player(player)
        for other in others:
            own, _ = LessonProgress.objects.get_or_create(player=player, lesson=other.lesson)
            own.run, own.presses = other.run, max(own.presses + 1, other.presses)
            own.stars, own.begun_at = max(own.stars, other.stars), min(own.begun_at, other.begun_at)
            own.finished_at = own.finished_at or other.finished_at
            own.save()
