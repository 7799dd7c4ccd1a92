"""Taking a seat at a locked table, and giving it up."""

from datetime import timedelta

from django.utils.translation import gettext as _

from games.bank import ledger
from games.common.errors import Stale
from games.models import GameSession, Player, Reason, Seat, TableMember
from games.models.tables import Departure
from games.rooms.admission import why_kept_out
from games.rooms.names import follow_name, name_newcomer
from games.rules.errors import Refusal
from games.rules.round_log import Actor
from games.tables.state import TableState

IDLE_IN_PUBLIC = timedelta(minutes=10)
IDLE_WHEN_FULL = timedelta(hours=1)

_ACTORS: dict[str, Actor] = {
    Departure.REMOVED: Actor.REMOVED,
    Departure.CLOSED: Actor.CLOSED,
    Departure.STAFF: Actor.STAFF,
}


def why_cannot_sit(state: TableState, player: Player | None) -> str:
    reason = why_kept_out(state.table, player, state.member_of(player))
    if reason := reason or state.dealer.why_cannot_sit(state):
        return reason
    if state.seat_of(player) is None and len(state.seats) >= state.table.capacity:
        return _("Every seat is taken. You can watch until one is free.")
    return ""


def seat_at_step(state: TableState, player: Player, step: str) -> Seat:
    """The player's seat, if the form they sent answers the choice now before it."""
    seat = state.seat_of(player)
    if seat is None or seat.is_leaving:
        raise Refusal("You do not have a seat at this table.")
    if step != state.step_of(seat):
        raise Stale
    return seat


def enrol(state: TableState, player: Player) -> None:
    if player.pk not in state.members:
        member = TableMember(table=state.table, player=player)
        name_newcomer(member, state.table, player, state.members.values())
        member.save()
        state.members[player.pk] = state.watch(member)


def welcome(state: TableState, seat: Seat) -> None:
    seat.is_leaving, seat.rounds_missed, seat.active_at = False, 0, state.now
    enrol(state, seat.player)
    member = state.members[seat.player_id]
    member.departure, member.left_in, member.returned, member.last_hand = "", 0, 0, None


def deal_in(state: TableState, seat: Seat) -> None:
    seat.seed, seat.active_at = "", state.now
    member = state.members[seat.player_id]
    follow_name(member, seat.player, state.members.values())
    member.started_at, member.timed_out = member.started_at or state.now, None


def vacate(state: TableState, seat: Seat, why: Departure) -> None:
    """Frees the seat: now, or once the round that it is in has been settled."""
    if not seat.is_leaving:
        member = state.members[seat.player_id]
        member.departure, member.left_in, member.returned = why, state.round_number, seat.bet
    if state.index_of(seat) is None:
        free(state, seat)
    else:
        seat.is_leaving = True


def free(state: TableState, seat: Seat) -> None:
    if seat.bet:
        code = state.table.next_code
        key = f"{code}:{seat.pk}:refund"
        ledger.post(seat.player, Reason.REFUND, seat.bet, key=key, round_code=code)
    end_session(seat)
    state.remove_seat(seat)
    seat.delete()


def acting_for(state: TableState, seat: Seat) -> Actor:
    """Who makes the moves of a seat that is leaving."""
    return _ACTORS.get(state.members[seat.player_id].departure, Actor.LEAVING)


def end_session(seat: Seat) -> None:
    if seat.session_id:
        GameSession.objects.filter(pk=seat.session_id).update(has_left=True)
        seat.session_id = None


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


def replace_lost_host(state: TableState) -> None:
    if Player.objects.filter(pk=state.table.host_id or 0, user=None).exists():
        pass_on_host(state)


def pass_on_host(state: TableState) -> None:
    """The role passes to whoever has been seated longest."""
    if seated := [seat for seat in state.seats if not seat.is_leaving]:
        state.table.host_id = min(seated, key=lambda seat: seat.pk).player_id
        state.table.host_seen_at = state.now
