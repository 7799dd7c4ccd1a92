"""Whether a table's host is there, and who hosts once their account is gone."""

from collections.abc import Collection
from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.common.transactions import writing
from games.models import Player, Table
from games.tables.flow import changing
from games.tables.seating import HOST_AWAY_AFTER, host_is_away
from games.tables.state import TableKey, TableState

NOTED_EVERY = timedelta(seconds=30)


def noting_host(state: TableState, player: Player | None) -> TableState:
    """For a player who has just opened the table, or pressed something at it."""
    table, seen = state.table, state.table.host_seen_at
    if player is None or player.pk != table.host_id or table.closed_at:
        return state
    if host_is_away(state):
        return _host_is_back(table.code)
    if seen and state.now - seen >= NOTED_EVERY:
        note_hosts([table.code])
    return state


def hosts_not_seen_lately(codes: Collection[str]) -> dict[str, int]:
    """Player ids, by table code."""
    lately = Q(host_seen_at__gt=timezone.now() - NOTED_EVERY)
    return dict(_open_tables().filter(~lately, code__in=codes).values_list("code", "host"))


def note_hosts(codes: Collection[str]) -> None:
    """Only a host's return is news to the table."""
    now, tables = timezone.now(), _open_tables().filter(code__in=codes)
    still_here = Q(host_seen_at__gt=now - HOST_AWAY_AFTER)
    for code in list(tables.filter(~still_here).values_list("code", flat=True)):
        _host_is_back(code)
    with writing():
        # A table that is busy is left for the next time, so that this waits for no move.
        free = tables.select_for_update(no_key=True, skip_locked=True).values_list("pk", flat=True)
        Table.objects.filter(pk__in=list(free)).update(host_seen_at=now)


def notice_absent_hosts() -> None:
    away = Q(host_seen_at__lte=timezone.now() - HOST_AWAY_AFTER)
    gone = Q(host__user=None, seats__is_leaving=False)
    for code in set(_open_tables().filter(away | gone).values_list("code", flat=True)):
        with changing(TableKey(code), is_activity=False) as state:
            if host_is_away(state):
                state.table.host_seen_at = None
            replace_lost_host(state)


def replace_lost_host(state: TableState) -> None:
    if Player.objects.filter(pk=state.table.host_id or 0, user=None).exists():
        pass_on_host(state)


def pass_on_host(state: TableState) -> None:
    """The role passes to whoever has been seated longest."""
    table, seated = state.table, [seat for seat in state.seats if not seat.is_leaving]
    if seated:
        table.host_id = min(seated, key=lambda seat: seat.pk).player_id
        table.host_seen_at = state.now


def _host_is_back(code: str) -> TableState:
    with changing(TableKey(code), is_activity=False) as state:
        state.table.host_seen_at = state.now
    return state


def _open_tables() -> QuerySet[Table]:
    return Table.objects.filter(owner=None, closed_at=None)
