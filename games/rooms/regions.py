"""The regions that every room has."""

from collections.abc import Collection, Iterable
from math import ceil
from typing import NamedTuple

from django.http import HttpRequest
from django.utils import timezone
from django.utils.safestring import SafeString

from games.common.errors import Stale
from games.common.regions import empty_region, render_afresh, render_region
from games.models.rooms import Member, Room
from games.rules.errors import Refusal
from games.rules.shuffle import BadSeed
from games.wording.refusals import explain

# Regions are kept, so a box is not given back more than this.
LONGEST_TYPED = 1000
NO_HOSTS_PANELS = {"host": empty_region("host"), "members": empty_region("members")}


class Reply(NamedTuple):
    """What became of the form that the viewer sent."""

    control: str = ""
    error: str = ""
    notice: str = ""
    # The form's fields, when its box should keep what was typed.
    fields: tuple[tuple[str, str], ...] = ()
    is_about_seed: bool = False

    def typed(self, name: str) -> str | None:
        return dict(self.fields).get(name)


NO_REPLY = Reply()


class Status(NamedTuple):
    words: str
    # The cards, for screen readers.
    spoken: str = ""
    # "won" or "lost", once the viewer's hand is settled.
    mood: str = ""


def typed_fields(request: HttpRequest) -> tuple[tuple[str, str], ...]:
    return tuple((name, str(text)[:LONGEST_TYPED]) for name, text in request.POST.items())


def reply_to(request: HttpRequest, refusal: Refusal) -> Reply:
    name = request.POST.get("do", "")
    if isinstance(refusal, Stale):
        return Reply(name, notice=explain(refusal))
    is_about_seed = isinstance(refusal, BadSeed)
    return Reply(name, explain(refusal), fields=typed_fields(request), is_about_seed=is_about_seed)


def notice_region(error: str, notice: str) -> SafeString:
    return render_region("common/notice.html", error=error, notice=notice)


def status_region(status: Status) -> SafeString:
    return render_region("rooms/status.html", status=status)


def playing_as_region(member: Member, url: str) -> SafeString:
    return render_region("rooms/playing_as.html", name=str(member), url=url)


def clock_region(room: Room, label: str, whole_seconds: int) -> SafeString:
    """`label` says what the clock is waiting for. With none, no clock is shown."""
    if not label or room.deadline is None:
        return render_region("rooms/clock.html")
    seconds = max(0.0, (room.deadline - timezone.now()).total_seconds())
    return render_afresh(
        "rooms/clock.html",
        label=label,
        full_ms=1000 * whole_seconds,
        remaining_ms=round(1000 * seconds),
        remaining_seconds=ceil(seconds),
    )


def members_region(
    url: str,
    members: Collection[Member],
    removable: Iterable[Member],
    speakers: tuple[tuple[int, str], ...] = (),
) -> SafeString:
    """The host's controls, each with the people that it can be used on."""
    return render_region(
        "rooms/members.html",
        url=url,
        everyone=_choices(members),
        removable=_choices(removable),
        hidden=_choices(member for member in members if member.is_name_hidden),
        removed=_choices(member for member in members if member.is_removed),
        speakers=speakers,
    )


def _choices(members: Iterable[Member]) -> tuple[tuple[int, str], ...]:
    by_name = sorted(members, key=lambda member: member.name_for_host.casefold())
    return tuple((member.pk, member.name_for_host) for member in by_name)
