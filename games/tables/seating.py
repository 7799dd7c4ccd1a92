"""Who may come to a table. The buttons and the services both ask here."""

from datetime import timedelta

from games.common.site import site_settings
from games.models import Player, Seat
from games.tables.state import TableState

IDLE_IN_PUBLIC = timedelta(minutes=10)
IDLE_WHEN_FULL = timedelta(hours=1)
HOST_AWAY_AFTER = timedelta(minutes=2)


def why_cannot_sit(state: TableState, player: Player | None) -> str:
    table = state.table
    if reason := _why_kept_out(state, player):
        return reason
    if reason := state.game.why_cannot_sit(state):
        return reason
    if state.seat_of(player) is None and len(state.seats) >= table.capacity:
        return "Every seat is taken. You can watch until one is free."
    return ""


def why_cannot_chat(state: TableState, player: Player) -> str:
    if not site_settings().chat_open:
        return "Chat is switched off on this site."
    if player.id in state.table.silenced_player_ids:
        return "The host has turned your chat off at this table."
    return _why_kept_out(state, player)


def _why_kept_out(state: TableState, player: Player | None) -> str:
    table = state.table
    if table.closed_at:
        return "This table is closed."
    member = state.members.get(player.id) if player else None
    if member and member.is_removed:
        return "The host has removed you from this table."
    if table.is_locked and member is None:
        return "The host has locked this table to newcomers."
    return ""


def idle_seats(state: TableState) -> list[Seat]:
    """While rounds are played, missing two frees a seat. This is for when none are."""
    table = state.table
    if not table.is_shared or table.deadline or state.live:
        return []
    if not table.is_public and len(state.seats) < table.capacity:
        return []
    since = state.now - (IDLE_IN_PUBLIC if table.is_public else IDLE_WHEN_FULL)
    if state.round and state.round.last_moved_at > since.timestamp():
        return []
    return [seat for seat in state.seats if seat.active_at <= since]


def host_is_away(state: TableState) -> bool:
    seen = state.table.host_seen_at
    return seen is None or state.now - seen >= HOST_AWAY_AFTER
