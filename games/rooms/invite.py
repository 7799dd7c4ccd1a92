from typing import Any, NamedTuple

import segno
from django.http import HttpRequest
from django.urls import reverse
from django.utils.safestring import mark_safe

from games.common.addresses import is_local
from games.common.requests import link_to_share, viewer
from games.models.rooms import Room
from games.rooms.admission import screen_key
from games.rooms.join_codes import join_code_of


class Invitation(NamedTuple):
    url: str
    # Empty for a loopback address, which would lead a phone to itself.
    qr_code: str
    # Empty once the room has closed.
    join_code: str
    # Where to type it, as short as a browser will take it.
    join_address: str


def links_context(request: HttpRequest, room: Room) -> dict[str, Any]:
    """The ways into the room, for its page and its screen."""
    url = link_to_share(request, room.get_absolute_url())
    join_address = link_to_share(request, reverse("join")).partition("://")[2].rstrip("/")
    is_host = room.is_hosted_by(viewer(request))
    return {
        "invite": Invitation(url, _qr_code(url), join_code_of(room), join_address),
        "is_host": is_host,
        "screen_key": request.GET.get("key", ""),
        "screen_link": f"{url}screen/?key={screen_key(room)}" if is_host else "",
    }


def _qr_code(url: str) -> str:
    if is_local(url):
        return ""
    # Choosing the best of the eight masks would take most of the page's time.
    code = segno.make_qr(url, mask=2)
    return mark_safe(code.svg_inline(omitsize=True, light="#fff", svgclass=None))
