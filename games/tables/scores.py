"""The running score, and a game night: a set number of rounds that ends in a podium."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.models import Seat, TableMember
from games.models.table_json import Computer
from games.rooms.places import places_by
from games.tables.state import TableState

# Someone who missed more is listed last, so that sitting on a lead does not win.
MOST_MISSED = 2


class Standing(NamedTuple):
    # Equal scores share one.
    place: int
    member: TableMember | Computer
    # Rounds missed, if they are too many.
    missed: int


def start_round(state: TableState) -> None:
    """The last night's scores stay on show until a rematch is dealt."""
    if state.round_number == state.table.first_round:
        for member in _scorers(state):
            member.net = member.rounds = 0


def add_to_score(state: TableState, seat: Seat, net: int) -> None:
    member = state.members[seat.player_id]
    member.net += net
    member.rounds += 1
    member.last_hand = net if seat.is_leaving else None


def round_of_the_night(state: TableState) -> int:
    """Of the round in play, or else of the next."""
    return state.round_number - state.table.first_round + 1


def is_over(state: TableState) -> bool:
    return 0 < state.table.round_limit < round_of_the_night(state)


def progress_in_words(state: TableState) -> str:
    limit = state.table.round_limit
    if is_over(state):
        played = ngettext("All %(count)s round played", "All %(count)s rounds played", limit)
        return played % {"count": limit}
    if not limit or state.table.closed_at:
        return ""
    return _("Round %(number)s of %(rounds)s") % {
        "number": round_of_the_night(state),
        "rounds": limit,
    }


def awaits_rematch_deal(state: TableState) -> bool:
    return 0 < state.table.rounds_started < state.table.first_round


def has_final_scores(state: TableState) -> bool:
    return bool(state.table.closed_at) or is_over(state) or awaits_rematch_deal(state)


def scored_rounds(state: TableState) -> range:
    """The numbers of the finished rounds that the scores cover."""
    table = state.table
    first = table.first_round - table.round_limit * awaits_rematch_deal(state)
    return range(first, state.round_number)


def standings(state: TableState) -> list[Standing]:
    """Of all who have played. Until the scores are final, of all who are seated too."""
    is_final, played = has_final_scores(state), len(scored_rounds(state))
    seated = {seat.player_id for seat in state.seats}

    def is_seated(member: TableMember | Computer) -> bool:
        if isinstance(member, Computer):
            return member.position is not None
        return member.player_id in seated

    def missed(member: TableMember | Computer) -> int:
        rounds = played - member.rounds
        return rounds if is_final and state.table.round_limit and rounds > MOST_MISSED else 0

    listed = [
        member
        for member in _scorers(state)
        if member.rounds or (not is_final and is_seated(member))
    ]
    places = places_by(
        {row: (missed(member) > 0, -member.net) for row, member in enumerate(listed)}
    )
    return [Standing(place, listed[row], missed(listed[row])) for row, place in places.items()]


def _scorers(state: TableState) -> list[TableMember | Computer]:
    return [*state.members.values(), *state.computers.players]
