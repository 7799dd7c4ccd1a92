from functools import partial
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import get_language

from games.common.language import CASINO_ENGLISH, languages_offered, page_language
from games.common.requests import card_holder_of, link_to_share, sign_in_url, viewer
from games.common.site import site_settings
from games.models.tokens import new_code

# The four places of the menu, each with the first parts of its pages' addresses.
PLACES = {
    "play": ("blackjack", "guess", "daily"),
    "friends": ("join", "tables", "t", "matches", "m", "classes", "c"),
    "learn": ("learn", "practice", "odds", "simulate", "rules", "presets"),
    "me": ("stats", "history", "rounds", "bank", "leaderboard", "accounts"),
}


def every_page(request: HttpRequest) -> dict[str, Any]:
    player, pupil = viewer(request), card_holder_of(request)
    return {
        "site_settings": site_settings(),
        "player": player,
        "pupil": pupil,
        "own_name": pupil.name if pupil else player.name if player else "",
        "may_bet": pupil is None or pupil.classroom.has_tables,
        "sign_in_url": partial(sign_in_url, request),
        "site_address": partial(link_to_share, request),
        "csrf_cookie": settings.CSRF_COOKIE_NAME,
        "current_place": partial(_place_of, request),
        "computer_key": new_code,
        "uses_casino_words": get_language() == CASINO_ENGLISH,
        "page_language": page_language(),
        "languages": languages_offered(request),
    }


def _place_of(request: HttpRequest) -> str:
    first = request.path_info.strip("/").partition("/")[0]
    return next((place for place, parts in PLACES.items() if first in parts), "")
