from django.db.models import Count, Q

from games.admin.stats.period import Period
from games.course.lessons import LESSONS
from games.models.course import LessonProgress


def lesson_figures(period: Period) -> list[tuple[str, int, int]]:
    """Each lesson's title, how many began it in the period, and how many of those finished it."""
    rows = (
        LessonProgress.objects.filter(begun_at__range=period.moments)
        .values_list("lesson")
        .annotate(began=Count("pk"), finished=Count("pk", filter=Q(stars__gt=0)))
    )
    counts = {key: (began, finished) for key, began, finished in rows}
    return [(lesson.title, *counts.get(key, (0, 0))) for key, lesson in LESSONS.items()]
