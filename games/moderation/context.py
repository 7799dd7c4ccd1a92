"""What every page tells someone whom the staff have acted against."""

from functools import cache
from typing import Any

from django.http import HttpRequest

from games.accounts import sanctions
from games.accounts.sessions import suspended_user
from games.common.requests import viewer


def notices(request: HttpRequest) -> dict[str, Any]:
    """Each is a function, so that a template which shows neither costs no query."""

    @cache
    def suspension() -> dict[str, Any] | None:
        if user := suspended_user(request):
            return {"words": sanctions.why_suspended(user, as_html=True), "player": user.player}
        return None

    @cache
    def staff_notices() -> list[tuple[int, str]]:
        player = viewer(request)
        unread = sanctions.unread().filter(player=player) if player else ()
        return [(sanction.pk, sanctions.in_words(sanction, as_html=True)) for sanction in unread]

    return {"suspension": suspension, "staff_notices": staff_notices}
