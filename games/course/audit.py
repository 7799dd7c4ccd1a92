from games.common.transactions import snapshot
from games.course.engine import checked_run
from games.course.lessons import LESSONS
from games.history.audit import BATCH
from games.models.training import LessonProgress


def course_mismatches() -> list[str]:
    """One line for each stored lesson that could not have been played that way."""
    with snapshot():
        return [
            f"Player {progress.player_id}, lesson {progress.lesson}: {fault}"
            for progress in LessonProgress.objects.order_by("id").iterator(BATCH)
            if (fault := _fault(progress))
        ]


def _fault(progress: LessonProgress) -> str:
    if not (lesson := LESSONS.get(progress.lesson)):
        return "there is no such lesson."
    if not (run := checked_run(lesson, progress.run)):
        return "the answers do not replay."
    if run.has_finished(lesson) and progress.stars < run.stars:
        return f"the stars are stored as {progress.stars}, but the last go earned {run.stars}."
    return ""
