"""Where a site takes no guests, someone signed out keeps their progress in their session."""

from django.http import HttpRequest

from games.course.lesson import Lesson
from games.models.training import LessonProgress

SESSION_KEY = "course"
_KEPT = ("presses", "run", "stars")


def has_begun(request: HttpRequest) -> bool:
    return SESSION_KEY in request.session


def all_progress(request: HttpRequest) -> list[LessonProgress]:
    kept = request.session.get(SESSION_KEY, {})
    return [LessonProgress(lesson=key, **fields) for key, fields in kept.items()]


def progress_of(request: HttpRequest, lesson: Lesson) -> LessonProgress:
    fields = request.session.get(SESSION_KEY, {}).get(lesson.key, {})
    return LessonProgress(lesson=lesson.key, **fields)


def keep(request: HttpRequest, progress: LessonProgress) -> None:
    fields = {name: getattr(progress, name) for name in _KEPT}
    request.session[SESSION_KEY] = {**request.session.get(SESSION_KEY, {}), progress.lesson: fields}
    # The session ends when the browser closes.
    request.session.set_expiry(0)


def end(request: HttpRequest) -> None:
    del request.session[SESSION_KEY]
    request.session.set_expiry(None)
