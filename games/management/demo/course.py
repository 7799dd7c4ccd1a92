"""The demo's players take the course, and some give up on the way."""

from games.common.transactions import writing
from games.course.engine import Run
from games.course.lessons import LESSONS
from games.management.demo.habits import DemoPlayer
from games.models.training import LessonProgress


def take_lessons(people: list[DemoPlayer]) -> None:
    rows = []
    for player, care, chance in people:
        for lesson in LESSONS.values():
            steps = len(lesson.steps)
            reached = steps if chance.random() < care else chance.randrange(1, steps)
            run = Run(step=reached, slips=sum(chance.random() > care for _ in range(reached)))
            stars = run.stars if run.has_finished(lesson) else 0
            rows.append(
                LessonProgress(
                    player=player,
                    lesson=lesson.key,
                    run=run._asdict(),
                    stars=stars,
                    begun_at=player.created_at,
                )
            )
            if not stars:
                break
    with writing():
        LessonProgress.objects.bulk_create(rows)
