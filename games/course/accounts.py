"""What becomes of someone's lessons when something happens to their account."""

from typing import Any

from django.http import HttpRequest

from games.accounts.services import player_of
from games.common.transactions import writing
from games.course import visit
from games.course.selectors import all_progress
from games.course.services import take_over
from games.models import Player, User
from games.models.training import LessonProgress


def forget_lessons(player: Player, **signal: Any) -> None:
    with writing():
        LessonProgress.objects.filter(player=player).delete()


def bring_along(guest: Player, account: Player, **signal: Any) -> None:
    with writing():
        take_over(account, all_progress(guest))
        forget_lessons(guest)


def keep_visit(request: HttpRequest, user: User, **signal: Any) -> None:
    if visit.has_begun(request):
        take_over(player_of(user), visit.all_progress(request))
        visit.end(request)
