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
    # A loopback address has none, as it would lead a phone to itself.
    has_qr_code: bool
    # Empty once the room has closed.
    join_code: str
    # Where to type it, as short as a browser will take it.
    join_address: str
    is_for_class: bool

    @property
    def qr_code(self) -> str:
        """Only the pages that show it pay for it."""
        return qr_code(self.url)


def links_context(request: HttpRequest, room: Room) -> dict[str, Any]:
    """The ways into the room, for its page and its screen."""
    url = link_to_share(request, room.get_absolute_url())
    has_qr, code = not is_local(url), "" if room.closed_at else join_code_of(room)
    player = viewer(request)
    is_host = room.is_hosted_by(player)
    # The key shows the room's names to anyone, so in a class only a teacher gets it.
    has_key = player and player.pk in room.teacher_ids if room.classroom_id else is_host
    return {
        "invite": Invitation(url, has_qr, code, join_address(request), bool(room.classroom_id)),
        "is_host": is_host,
        "screen_key": request.GET.get("key", ""),
        "screen_link": f"{url}screen/?key={screen_key(room)}" if has_key else "",
    }


def join_address(request: HttpRequest) -> str:
    return link_to_share(request, reverse("join")).partition("://")[2].rstrip("/")


def qr_code(url: str) -> str:
    # Choosing the best of the eight masks would take most of the page's time.
    code = segno.make_qr(url, mask=2)
    return mark_safe(code.svg_inline(omitsize=True, light="#fff", svgclass=None))
