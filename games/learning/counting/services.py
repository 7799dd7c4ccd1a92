"""Each press of the course is stored once, however often its form is sent."""

from django.utils import timezone

from games.coach.count import CountSystem
from games.common.errors import Stale
from games.common.fields import cleaned
from games.common.transactions import writing
from games.learning.counting.exercise import Exercise, Result, Sent, expect_control
from games.learning.counting.ladder import result_of
from games.models import Player
from games.models.training import CourseProgress

RESULTS_KEPT = 10
_CHANGING = ("run", "is_running", "recent", "best", "is_passed")


def progress_of(player: Player, exercise: Exercise) -> CourseProgress:
    """Unsaved until the first press."""
    theirs = {"player": player, "exercise": exercise.key}
    return CourseProgress.objects.filter(**theirs).first() or CourseProgress(**theirs)


def press(player: Player, exercise: Exercise, sent: Sent) -> None:
    progress, control = progress_of(player, exercise), sent.get("do", "")
    if sent.get("step") != progress.step:
        raise Stale
    if not progress.is_running:
        expect_control(control, ["start"])
        settings = {**cleaned(exercise.form(sent)), "count": player.count_system}
        progress.run, progress.is_running = {**exercise.start(settings), "settings": settings}, True
    elif control == "stop":
        progress.run, progress.is_running = {"settings": progress.run["settings"]}, False
    elif result := exercise.press(progress.run, control, sent):
        _finish(progress, exercise, result)
    changes = {name: getattr(progress, name) for name in _CHANGING}
    with writing():
        row, _ = CourseProgress.objects.get_or_create(player=player, exercise=exercise.key)
        unchanged = CourseProgress.objects.filter(pk=row.pk, number=progress.number)
        if not unchanged.update(number=progress.number + 1, **changes):
            raise Stale


def choose_system(player: Player, system: CountSystem) -> None:
    """A run that is under way, and a round that is over, keep the count that they had."""
    with writing():
        Player.objects.filter(pk=player.pk).update(count_system=system.key)


def _finish(progress: CourseProgress, exercise: Exercise, result: Result) -> None:
    stored = {**result._asdict(), "at": timezone.now().isoformat(timespec="seconds")}
    progress.run["is_finished"], progress.is_running = True, False
    progress.recent = [stored, *progress.recent][:RESULTS_KEPT]
    if result.right and (not progress.best or result.merit > result_of(progress.best).merit):
        progress.best = stored
    progress.is_passed |= exercise.is_passed(list(map(result_of, progress.recent)))
