"""What becomes of someone's rooms when something happens to their account.

Each room has a transaction of its own, as a room is locked before its players.
"""

from typing import Any

from games.models import Player
from games.rooms.kinds import KINDS, RoomKind
from games.rooms.names import follow_name, free_name


def follow_rename(player: Player, **signal: Any) -> None:
    """A result keeps the name that it was played under."""
    for kind, code in _rooms_of(player, closed_at=None):
        with kind.changing(code, is_activity=False) as state:
            if (member := state.member_of(player)) and not member.started_at:
                follow_name(member, player, state.members.values())


def replace_name(player: Player, reported_name: str = "", **signal: Any) -> None:
    """Staff have renamed them, so even finished results lose the old name."""
    for kind, code in _rooms_of(player):
        with kind.changing(code, is_activity=False) as state:
            member = state.member_of(player)
            if member and (not member.is_named_by_host or member.name == reported_name):
                others = (other.name for other in state.members.values() if other is not member)
                member.name, member.is_named_by_host = free_name(player.public_name, others), False
                kind.after_rename(state, member)


def withdraw(player: Player, is_suspended: bool = False, **signal: Any) -> None:
    for kind, code in _rooms_of(player, closed_at=None):
        with kind.changing(code) as state:
            kind.withdraw(state, player, is_suspended=is_suspended)


def erase_name(player: Player, **signal: Any) -> None:
    for kind, code in _rooms_of(player):
        with kind.changing(code, is_activity=False) as state:
            if member := state.member_of(player):
                member.name, member.is_name_hidden = "", False


def bring_along(guest: Player, account: Player, **signal: Any) -> None:
    for kind, code in _rooms_of(guest):
        with kind.changing(code, is_activity=False) as state:
            if state.room.is_hosted_by(guest):
                state.room.host_id = account.pk
            kind.hand_over(state, guest, account)
    follow_rename(account)


def _rooms_of(player: Player, **conditions: object) -> list[tuple[RoomKind[Any], str]]:
    return [
        (kind, code)
        for kind in KINDS.values()
        for code in kind.rooms_of(player).filter(**conditions).values_list("code", flat=True)
    ]
