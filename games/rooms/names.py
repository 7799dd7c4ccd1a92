"""A person's name in a room."""

import random
import re
from collections.abc import Iterable
from itertools import chain, count

from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.common.names import looks_of, read_name
from games.models import Player
from games.models.rooms import Member, Room
from games.rules.errors import Refusal

_MOODS = (
    *("Bold", "Brave", "Breezy", "Bright", "Calm", "Cheery", "Clever", "Cool", "Daring", "Eager"),
    *("Gentle", "Jolly", "Keen", "Lively", "Lucky", "Merry", "Nimble", "Plucky", "Quiet", "Sunny"),
)
_ANIMALS = (
    *("Badger", "Beaver", "Crane", "Falcon", "Fox", "Gecko", "Hare", "Heron", "Koala", "Lynx"),
    *("Marten", "Moose", "Otter", "Owl", "Panda", "Puffin", "Robin", "Seal", "Tiger", "Wren"),
)


def suggested_name() -> str:
    return f"{random.choice(_MOODS)} {random.choice(_ANIMALS)}"


def free_name(name: str, taken: Iterable[str]) -> str:
    """A name that looks like one of those taken gets a number, as in "Sam (2)"."""
    looks = {look for other in taken if other for look in looks_of(other)}
    candidates = chain([name], (f"{name} ({number})" for number in count(2)))
    return next(candidate for candidate in candidates if looks.isdisjoint(looks_of(candidate)))


def name_newcomer(member: Member, room: Room, player: Player, members: Iterable[Member]) -> None:
    """In a class's rooms, and only there, a pupil has the name that is on its roster."""
    enrolments = player.enrolments.filter(classroom=room.classroom_id or 0)
    if room.classroom_id and (pupil := enrolments.first()):
        member.name, member.is_named_by_host = pupil.name, True
    follow_name(member, player, members)


def follow_name(member: Member, player: Player, members: Iterable[Member]) -> None:
    """Gives the member the name that their player has now, unless the host has chosen one."""
    name = player.public_name
    is_current = name in (member.name, re.sub(r" \(\d+\)$", "", member.name))
    if not is_current and not member.is_named_by_host:
        member.name = free_name(name, _others_names(member, members))


def rename(member: Member, player: Player, typed: str, members: Iterable[Member]) -> None:
    """The host's choice, for this room only. It may be the player's own name again."""
    name = player.public_name if typed.strip() == player.public_name else read_name(typed)
    if not member.name:
        raise Refusal("That player has deleted their data, so their results take no name.")
    if not name or free_name(name, _others_names(member, members)) != name:
        raise Refusal("Someone here is already called “%(name)s”. Add an initial?", name=name)
    member.name, member.is_named_by_host, member.is_name_hidden = name, True, False


def name_html(name: object) -> SafeString:
    """For a name inside a sentence, which a browser's translation must leave alone."""
    return format_html('<bdi translate="no">{}</bdi>', name)


def _others_names(member: Member, members: Iterable[Member]) -> list[str]:
    return [other.name for other in members if other.player_id != member.player_id]
