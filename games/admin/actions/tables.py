"""Keeping order at shared tables."""

from games.admin.actions.staff_action import CLOSE_TABLES, REMOVE_CHAT, StaffAction
from games.common.errors import Stale
from games.models import ChatMessage, Table
from games.models.rooms import ClosedBy
from games.rules.errors import Refusal
from games.tables import host
from games.tables.flow import changing
from games.tables.state import TableKey


def close_table(action: StaffAction, table: Table) -> None:
    action.require(CLOSE_TABLES)
    if not table.is_shared:
        raise Refusal("A player's own table cannot be closed.")
    with changing(TableKey(table.code)) as state:
        if state.table.closed_at:
            raise Stale("That table is already closed.")
        host.shut(state, ClosedBy.STAFF)
        action.log(table, "Closed the table")


def remove_message(action: StaffAction, message: ChatMessage) -> None:
    action.require(REMOVE_CHAT)
    with changing(TableKey(message.table.code)):
        removed, _ = ChatMessage.objects.filter(pk=message.pk).delete()
        if not removed:
            raise Stale("That message is already gone.")
        what = f'Removed their message "{message.text}" from table {message.table_id}'
        action.log(message.player, what)
