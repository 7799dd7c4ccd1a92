"""The host's list of the people in a room."""

from collections.abc import Collection, Iterable
from typing import NamedTuple, TypeVar

from games.common.errors import Stale
from games.models.rooms import Member
from games.rules.errors import Refusal

M = TypeVar("M", bound=Member)


class Choice(NamedTuple):
    member_id: int
    name: str


class MemberLists(NamedTuple):
    """Whom each of the host's controls can be used on."""

    everyone: tuple[Choice, ...]
    removable: tuple[Choice, ...]
    hidden: tuple[Choice, ...]
    removed: tuple[Choice, ...]


def member_lists(members: Collection[Member], removable: Iterable[Member]) -> MemberLists:
    return MemberLists(
        everyone=_choices(members),
        removable=_choices(removable),
        hidden=_choices(member for member in members if member.is_name_hidden),
        removed=_choices(member for member in members if member.is_removed),
    )


def chosen_member(members: Iterable[M], member_id: str) -> M:
    if not member_id:
        raise Refusal("Choose a player first.")
    for member in members:
        if str(member.pk) == member_id:
            return member
    raise Stale("That player is no longer here.")


def _choices(members: Iterable[Member]) -> tuple[Choice, ...]:
    choices = (Choice(member.pk, member.name_for_host) for member in members)
    return tuple(sorted(choices, key=lambda choice: choice.name.casefold()))
