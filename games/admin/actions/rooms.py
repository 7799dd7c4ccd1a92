"""Keeping order in rooms."""

from games.admin.actions.staff_action import (
    CLOSE_TABLES,
    END_MATCHES,
    REMOVE_CHAT,
    SETTLE_REPORTS,
    StaffAction,
)
from games.common.errors import Stale
from games.models import ChatMessage, Match, Table
from games.models.rooms import ClosedBy, Room
from games.rooms.kinds import kind_of
from games.rules.errors import Refusal


def close_table(action: StaffAction, table: Table) -> None:
    action.require(CLOSE_TABLES)
    if not table.is_shared:
        raise Refusal("A player's own table cannot be closed.")
    _close(action, table, "Closed the table", "That table is already closed.")


def end_match(action: StaffAction, match: Match) -> None:
    action.require(END_MATCHES)
    if match.day:
        raise Refusal("The daily hands end by themselves.")
    _close(action, match, "Ended the match", "That match has already ended.")


def _close(action: StaffAction, room: Room, what: str, if_closed: str) -> None:
    with kind_of(room).changing(room.code) as state:
        if state.room.closed_at:
            raise Stale(if_closed)
        kind_of(room).close(state, ClosedBy.STAFF)
        action.log(room, what)


def remove_message(action: StaffAction, message: ChatMessage) -> None:
    action.require(REMOVE_CHAT, SETTLE_REPORTS)
    with kind_of(message.table).changing(message.table.code):
        removed, _ = ChatMessage.objects.filter(pk=message.pk).delete()
        if not removed:
            raise Stale("That message is already gone.")
        what = f'Removed their message "{message.text}" from table {message.table_id}'
        action.log(message.player, what)
