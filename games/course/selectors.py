from collections.abc import Iterable
from typing import NamedTuple

from games.course.engine import Run, checked_run
from games.course.lesson import Lesson
from games.course.lessons import LESSONS
from games.models import Player
from games.models.training import LessonProgress


class Stop(NamedTuple):
    """A lesson on someone's path."""

    lesson: Lesson
    stars: int
    is_begun: bool


def progress_of(player: Player, lesson: Lesson) -> LessonProgress:
    """Unsaved until the first answer."""
    theirs = {"player": player, "lesson": lesson.key}
    return LessonProgress.objects.filter(**theirs).first() or LessonProgress(**theirs)


def all_progress(player: Player | None) -> list[LessonProgress]:
    return list(LessonProgress.objects.filter(player=player)) if player else []


def run_of(progress: LessonProgress, lesson: Lesson) -> Run:
    return checked_run(lesson, progress.run) or Run()


def form_step(progress: LessonProgress) -> str:
    return str(progress.presses)


def path_of(rows: Iterable[LessonProgress]) -> list[Stop]:
    stars = {row.lesson: row.stars for row in rows}
    return [Stop(lesson, stars.get(key, 0), key in stars) for key, lesson in LESSONS.items()]


def first_unfinished(path: Iterable[Stop]) -> Lesson | None:
    return next((stop.lesson for stop in path if not stop.stars), None)


def next_lesson(player: Player | None) -> Lesson | None:
    """None once every lesson is finished."""
    return first_unfinished(path_of(all_progress(player)))
