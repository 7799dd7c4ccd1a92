"""Tells one viewer what has happened to their seat and their money."""

from games.models import GameKind, TableMember
from games.models.rooms import ClosedBy
from games.models.tables import Departure
from games.rules.money import dollars
from games.tables import scores
from games.tables.showing import SHOWINGS, Viewer
from games.tables.state import TableState
from games.wording.guess import tries_in_words

_CLOSINGS: dict[str, str] = {
    ClosedBy.HOST: "The host closed the table.",
    ClosedBy.STAFF: "The site's staff closed the table.",
    ClosedBy.IDLENESS: "The table closed, as nobody was playing.",
}
_DEPARTURES: dict[str, str] = {
    Departure.LEFT: "You left the table.",
    Departure.REMOVED: "The host removed you from the table.",
    Departure.MISSED: "You missed two rounds in a row, so your seat was freed.",
    Departure.IDLE: "You had not played for a while, so your seat was freed for others.",
    Departure.STAFF: "The site's staff freed your seat.",
}
LAST_CHANCE = "You missed a round. If you miss the next one too, your seat is freed."


def own_explanations(state: TableState, viewer: Viewer) -> list[str]:
    return [line for line in (_time_out(state, viewer), _seat(state, viewer)) if line]


def _seat(state: TableState, viewer: Viewer) -> str:
    if viewer.arrival is None:
        return (
            LAST_CHANCE
            if viewer.seat and viewer.seat.rounds_missed and not scores.is_over(state)
            else ""
        )
    member, closing = viewer.member, _CLOSINGS.get(state.table.closed_by, "")
    if member is None or not member.departure:
        return closing
    money = _money(state, viewer, member)
    is_old_news = state.table.rounds_started > member.left_in
    if member.departure == Departure.LEFT and (is_old_news or not money):
        return closing
    if member.departure == Departure.CLOSED:
        return f"{closing} {money}".strip()
    return " ".join(filter(None, [_DEPARTURES[member.departure], money, closing]))


def _time_out(state: TableState, viewer: Viewer) -> str:
    """Once their round has left the felt, nothing else would tell them how it ended."""
    if viewer.member is None or viewer.deal_index is not None or not viewer.member.timed_out:
        return ""
    part = viewer.member.timed_out
    if part.game == GameKind.GUESS:
        tries, secret = tries_in_words(part.tries), part.result["secret"]
        return f"Your last race ran out of time after {tries}. Your number was {secret:,}."
    if not part.bet:
        return "Your time ran out before you bet on your last hand, so it cost nothing."
    return f"Your time ran out on your last hand, which {result_words(part.net)}."


def _money(state: TableState, viewer: Viewer, member: TableMember) -> str:
    if member.returned:
        return f"Your bet of {dollars(member.returned)} was returned."
    if state.round and state.round.number == member.left_in and viewer.deal_index is not None:
        return SHOWINGS[state.table.game].parting_words(state, viewer.deal_index)
    if member.last_hand is None:
        return ""
    return f"Your last hand here {result_words(member.last_hand)}."


def result_words(net: int) -> str:
    return f"{'won' if net > 0 else 'lost'} {dollars(abs(net))}" if net else "broke even"
