"""Shared tables and races, as a kind of room."""

from contextlib import AbstractContextManager

from django.db.models import Q, QuerySet

from games.common.errors import Stale
from games.models import Part, Player, Table, TableMember
from games.models.rooms import ClosedBy
from games.models.tables import Departure
from games.rooms.kinds import Identity, RoomKind
from games.tables import computers, flow, regions, seats, services
from games.tables.state import TableKey, TableState


class Tables(RoomKind[TableState]):
    state_class = TableState
    deadlines = ("deadline", "computer_deadline")

    def rooms(self) -> QuerySet[Table]:
        return Table.objects.filter(owner=None)

    def rooms_of(self, player: Player) -> QuerySet[Table]:
        return Table.objects.filter(members__player=player)

    def changing(
        self, code: str, *, is_activity: bool = True
    ) -> AbstractContextManager[TableState]:
        return flow.changing(TableKey(code), is_activity=is_activity)

    def enter(self, room: Table, player: Player, step: str, seed: str) -> None:
        services.sit_down(TableKey(room.code), player, step, seed)

    def close(self, state: TableState, by: ClosedBy) -> None:
        """Open hands hold and settle, and waiting bets go back."""
        state.table.closed_at, state.table.closed_by = state.now, by
        for seat in list(state.seats):
            seats.vacate(state, seat, Departure.CLOSED)
        for computer in state.computers.seated.values():
            computers.unseat(state, computer)

    def remove(self, state: TableState, member: TableMember) -> None:
        seat = state.seat_of(member.player)
        if seat is None:
            raise Stale("That player has already left.")
        member.is_removed = member.player_id != state.table.host_id
        seats.vacate(state, seat, Departure.REMOVED)

    def after_rename(self, state: TableState, member: TableMember) -> None:
        """Their finished rounds take the name too, with those that they played as a guest."""
        guests = member.player.former_guests.exclude(pk__in=state.members)
        theirs = Q(player=member.player) | Q(player__in=guests)
        Part.objects.filter(theirs, round__table=state.table).update(name=member.name)

    def withdraw(self, state: TableState, player: Player, *, is_suspended: bool) -> None:
        if seat := state.seat_of(player):
            seats.vacate(state, seat, Departure.STAFF if is_suspended else Departure.LEFT)
        if state.table.is_hosted_by(player) and not is_suspended:
            seats.pass_on_host(state)

    def hand_over(self, state: TableState, guest: Player, account: Player) -> None:
        """The guest's line stays if the account has its own, or if money is at stake."""
        table, seat = state.table, state.seat_of(guest)
        if guest.pk in table.silenced_player_ids:
            table.silenced_player_ids.append(account.pk)
        table.chat.filter(player=guest).update(player=account)
        if account.pk in state.members or (seat and state.stake_of(seat)):
            seats.enrol(state, account)
            return
        member = state.members[account.pk] = state.members.pop(guest.pk)
        member.player = account
        if state.round:
            state.round.replace_player(guest.pk, account.pk)
        if seat:
            seats.end_session(seat)
            state.remove_seat(seat)
            seat.player = account
            state.add_seat(seat)

    def fragment(self, state: TableState, player: Player | None, identity: Identity) -> str:
        seen = state.seen_by(player, identity.screen_key)
        return regions.fragment(seen, player, identity.csrf_token)

    def is_finished(self, state: TableState) -> bool:
        return state.table.closed_at is not None
