"""Tells one viewer what has happened to their seat and their money."""

from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games.models import GameKind, TableMember
from games.models.rooms import ClosedBy
from games.models.tables import Departure
from games.tables import scores
from games.tables.showing import SHOWINGS, Viewer
from games.tables.state import TableState
from games.wording.numbers import dollars, number

_CLOSINGS: dict[str, Promise] = {
    ClosedBy.HOST: gettext_lazy("The host closed the table."),
    ClosedBy.STAFF: gettext_lazy("The site's staff closed the table."),
    ClosedBy.IDLENESS: gettext_lazy("The table closed, as nobody was playing."),
}
_DEPARTURES: dict[str, Promise] = {
    Departure.LEFT: gettext_lazy("You left the table."),
    Departure.REMOVED: gettext_lazy("The host removed you from the table."),
    Departure.MISSED: gettext_lazy("You missed two rounds in a row, so your seat was freed."),
    Departure.IDLE: gettext_lazy(
        "You had not played for a while, so your seat was freed for others."
    ),
    Departure.STAFF: gettext_lazy("The site's staff freed your seat."),
}


def own_explanations(state: TableState, viewer: Viewer) -> list[str]:
    return [line for line in (_time_out(state, viewer), _seat(state, viewer)) if line]


def _seat(state: TableState, viewer: Viewer) -> str:
    if viewer.arrival is None:
        return (
            _("You missed a round. If you miss the next one too, your seat is freed.")
            if viewer.seat and viewer.seat.rounds_missed and not scores.is_over(state)
            else ""
        )
    member, closing = viewer.member, str(_CLOSINGS.get(state.table.closed_by, ""))
    if member is None or not member.departure:
        return closing
    money = _money(state, viewer, member)
    is_old_news = state.table.rounds_started > member.left_in
    if member.departure == Departure.LEFT and (is_old_news or not money):
        return closing
    if member.departure == Departure.CLOSED:
        return f"{closing} {money}".strip()
    return " ".join(filter(None, [str(_DEPARTURES[member.departure]), money, closing]))


def _time_out(state: TableState, viewer: Viewer) -> str:
    """Once their round has left the felt, nothing else would tell them how it ended."""
    if viewer.member is None or viewer.deal_index is not None or not viewer.member.timed_out:
        return ""
    part = viewer.member.timed_out
    if part.game == GameKind.GUESS:
        return ngettext(
            "Your last race ran out of time after %(tries)s try. Your number was %(secret)s.",
            "Your last race ran out of time after %(tries)s tries. Your number was %(secret)s.",
            part.tries,
        ) % {"tries": part.tries, "secret": number(part.result["secret"])}
    if not part.bet:
        return _("Your time ran out before you bet on your last hand, so it cost nothing.")
    return by_result(
        part.net,
        _("Your time ran out on your last hand, which won %(amount)s."),
        _("Your time ran out on your last hand, which lost %(amount)s."),
        _("Your time ran out on your last hand, which broke even."),
    ) % {"amount": dollars(abs(part.net))}


def _money(state: TableState, viewer: Viewer, member: TableMember) -> str:
    if member.returned:
        return _("Your bet of %(amount)s was returned.") % {"amount": dollars(member.returned)}
    if state.round and state.round.number == member.left_in and viewer.deal_index is not None:
        return SHOWINGS[state.table.game].parting_words(state, viewer.deal_index)
    if member.last_hand is None:
        return ""
    return by_result(
        member.last_hand,
        _("Your last hand here won %(amount)s."),
        _("Your last hand here lost %(amount)s."),
        _("Your last hand here broke even."),
    ) % {"amount": dollars(abs(member.last_hand))}


def by_result(net: int, won: str, lost: str, even: str) -> str:
    return won if net > 0 else lost if net else even
