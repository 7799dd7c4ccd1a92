"""Who may come into a room, and who may see it. The buttons and the services both ask here."""

from django.utils.crypto import constant_time_compare, salted_hmac

from games.accounts.class_access import RoomAccess
from games.models import Player, tokens
from games.models.rooms import Member, Room


def why_kept_out(room: Room, player: Player | None, member: Member | None) -> str:
    if room.closed_at:
        return str(room.CLOSED)
    if member and member.is_removed:
        return str(room.REMOVED)
    if room.is_locked and not member and not room.is_hosted_by(player):
        return str(room.LOCKED)
    return ""


def may_watch(room: Room, player: Player | None, key: str = "") -> bool:
    """Whether someone may see the room's names and scores without being a member."""
    return room.is_public or room.is_hosted_by(player) or is_screen_key(room, key)


def may_open(room: Room, player: Player | None, key: str = "") -> bool:
    """For anyone else, the room does not exist."""
    return RoomAccess(room).allows(player, has_screen_key=is_screen_key(room, key))


def is_screen_key(room: Room, key: str) -> bool:
    return bool(key) and constant_time_compare(key, screen_key(room))


def screen_key(room: Room) -> str:
    """It opens a private room's screen on a computer where the host is not signed in."""
    return tokens.code_from(salted_hmac("screen key", room.code, algorithm="sha256").digest())
