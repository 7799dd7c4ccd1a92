from games.bank import ledger
from games.common.errors import Stale
from games.models import GameSession, Player, Reason, Seat, TableMember
from games.models.tables import Departure
from games.rooms.names import follow_name
from games.rules.errors import Refusal
from games.rules.round_log import Actor
from games.tables.state import TableState

_ACTORS: dict[str, Actor] = {
    Departure.REMOVED: Actor.REMOVED,
    Departure.CLOSED: Actor.CLOSED,
    Departure.STAFF: Actor.STAFF,
}


def seat_at_step(state: TableState, player: Player, step: str) -> Seat:
    """The player's seat, if the form they sent answers the choice now before it."""
    seat = state.seat_of(player)
    if seat is None or seat.is_leaving:
        raise Refusal("You do not have a seat at this table.")
    if step != state.step_of(seat):
        raise Stale
    return seat


def vacate(state: TableState, seat: Seat, why: Departure) -> None:
    """Frees the seat: now, or once the round that it is in has been settled."""
    if not seat.is_leaving:
        state.note(seat.player_id, departure=why, left_in=state.round_number, returned=seat.bet)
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
    Seat.objects.filter(pk=seat.pk).delete()


def acting_for(state: TableState, seat: Seat) -> Actor:
    """Who makes the moves of a seat that is leaving."""
    return _ACTORS.get(state.members[seat.player_id].departure, Actor.LEAVING)


def enrol(state: TableState, player: Player) -> None:
    """Makes the player a member. Once they have played, a new name waits for their next deal."""
    member = state.members.setdefault(player.pk, TableMember(table=state.table, player=player))
    if not member.has_played:
        follow_name(member, player, state.members.values())
        member.save()


def welcome(state: TableState, seat: Seat) -> None:
    seat.is_leaving, seat.rounds_missed, seat.active_at = False, 0, state.now
    enrol(state, seat.player)
    state.note(seat.player_id, departure="", left_in=0, returned=0, last_hand=None)


def deal_in(state: TableState, seat: Seat) -> None:
    seat.seed, seat.active_at = "", state.now
    member = state.members[seat.player_id]
    follow_name(member, seat.player, state.members.values())
    state.note(seat.player_id, name=member.name, has_played=True, timed_out=None)


def end_session(seat: Seat) -> None:
    if seat.session_id:
        GameSession.objects.filter(pk=seat.session_id).update(has_left=True)
        seat.session_id = None
