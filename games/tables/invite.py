from functools import lru_cache
from typing import NamedTuple
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest
from django.utils.safestring import mark_safe

from games.common.addresses import is_loopback
from games.common.join_codes import join_code_of
from games.models import Match, Table
from games.models.routes import route
from games.rooms.screen import screen_key


class Invitation(NamedTuple):
    url: str
    # Empty for a loopback address, which would lead a phone to itself.
    qr_code: str
    # Empty once the room has closed.
    join_code: str
    # Where to type it, as short as a browser will take it.
    join_address: str


def invitation(request: HttpRequest, room: Table | Match) -> Invitation:
    url = link_to_share(request, room.get_absolute_url())
    join_address = link_to_share(request, route("join")).partition("://")[2].rstrip("/")
    return Invitation(
        url, "" if _is_local(url) else _qr_code(url), join_code_of(room), join_address
    )


def screen_link(request: HttpRequest, room: Table | Match) -> str:
    """For the host to copy to a projector's computer."""
    return link_to_share(request, f"{room.get_absolute_url()}screen/?key={screen_key(room)}")


def link_to_share(request: HttpRequest, path: str) -> str:
    origin: str = settings.SITE_URL or request.build_absolute_uri("/")
    if _is_local(origin):
        origin = settings.NETWORK_URL or origin
    return origin.rstrip("/") + path


def _is_local(url: str) -> bool:
    return is_loopback(urlsplit(url).hostname or "")


@lru_cache(maxsize=256)
def _qr_code(url: str) -> str:
    return mark_safe(segno.make_qr(url).svg_inline(omitsize=True, light="#fff", svgclass=None))
