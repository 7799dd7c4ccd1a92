"""What the course's templates are given."""

from typing import Any

from django.db.models import Sum
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from games.course.engine import Run
from games.course.lesson import Lesson
from games.course.selectors import Stop, first_unfinished
from games.course.sentences import NEW_WORD, fill
from games.course.steps import TapCards
from games.learning.counting.ladder import ladder
from games.models import Player
from games.models.training import Drill


def path_context(player: Player | None, path: list[Stop]) -> dict[str, Any]:
    drills = Drill.objects.filter(player=player) if player else Drill.objects.none()
    rungs = ladder(player)
    return {
        "stops": path,
        "next_lesson": first_unfinished(path),
        "has_begun": any(stop.is_begun for stop in path),
        "finished": sum(stop.stars > 0 for stop in path),
        "drilled": drills.aggregate(right=Sum("right"))["right"],
        "rungs": len(rungs),
        "rungs_passed": sum(rung.is_passed for rung in rungs),
    }


def step_context(lesson: Lesson, run: Run) -> dict[str, Any]:
    step, given = lesson.steps[run.step], run.given
    is_solved = step.is_solved(given)
    context: dict[str, Any] = {
        "step_number": run.step + 1,
        "prompt": _marked(step.prompt(given)),
        "scene": step.scene(given),
        "control": "continue" if is_solved else step.control,
    }
    if is_solved:
        context["remark"] = _marked(step.explanation(given))
    else:
        context["choices"] = step.choices(given)
    if isinstance(step, TapCards):
        context["cards_to_tap"] = step.cards(run.miss)
    if run.miss:
        context.update(remark=step.fault(run.miss, given), miss=run.miss)
    if run.miss or given:
        verdict = "wrong" if run.miss else "shown" if run.was_shown else "right"
        blanks = {"answer": step.label(run.miss or given[-1])}
        context.update(verdict=verdict, verdict_words=fill(step.verdicts[verdict], blanks))
    return context


def finish_context(lesson: Lesson, run: Run, path: list[Stop]) -> dict[str, Any]:
    index = [stop.lesson.key for stop in path].index(lesson.key)
    later = path[index + 1 :]
    return {
        "stars": run.stars,
        "best_stars": path[index].stars,
        "slips": run.slips,
        "takeaway": fill(lesson.takeaway),
        "next_lesson": later[0].lesson if later else first_unfinished(path),
    }


def _marked(text: str) -> SafeString:
    return mark_safe(NEW_WORD.sub(r"<dfn>\1</dfn>", escape(text)))
