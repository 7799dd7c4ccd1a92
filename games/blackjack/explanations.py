"""What the cards do not tell: moves that a player did not make themselves."""

from django.utils.functional import Promise
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games.blackjack.state import blackjack_of
from games.rooms.names import name_html
from games.rules import settlement
from games.rules.hand import Move
from games.rules.round_log import BET, Action, Actor
from games.tables.explanations import by_result
from games.tables.showing import Viewer
from games.tables.state import TableState
from games.wording.cards import total_name
from games.wording.numbers import dollars

LINES_SHOWN = 3

# By who made the move, and which it was.
_TO_YOU: dict[str, dict[str, Promise]] = {
    Actor.CLOCK: {
        BET: gettext_lazy("You ran out of time, so your hand has no bet."),
        Move.DECLINE: gettext_lazy("You ran out of time, so your insurance was declined."),
        Move.HOLD: gettext_lazy("You ran out of time, so your hand was held."),
    },
    Actor.HOST: {
        BET: gettext_lazy("The host stopped waiting for you, so your hand has no bet."),
        Move.DECLINE: gettext_lazy(
            "The host stopped waiting for you, so your insurance was declined."
        ),
        Move.HOLD: gettext_lazy("The host stopped waiting for you, so your hand was held."),
    },
    Actor.LEAVING: {
        BET: gettext_lazy("You left, so your hand has no bet."),
        Move.DECLINE: gettext_lazy("You left, so your insurance was declined."),
        Move.HOLD: gettext_lazy("You left, so your hand was held."),
    },
    Actor.REMOVED: {
        BET: gettext_lazy("The host removed you, so your hand has no bet."),
        Move.DECLINE: gettext_lazy("The host removed you, so your insurance was declined."),
        Move.HOLD: gettext_lazy("The host removed you, so your hand was held."),
    },
    Actor.STAFF: {
        BET: gettext_lazy("The site's staff removed you, so your hand has no bet."),
        Move.DECLINE: gettext_lazy("The site's staff removed you, so your insurance was declined."),
        Move.HOLD: gettext_lazy("The site's staff removed you, so your hand was held."),
    },
}
_TO_ANOTHER: dict[str, dict[str, Promise]] = {
    Actor.CLOCK: {
        BET: gettext_lazy("{name} ran out of time, so their hand has no bet."),
        Move.DECLINE: gettext_lazy("{name} ran out of time, so their insurance was declined."),
        Move.HOLD: gettext_lazy("{name} ran out of time, so their hand was held."),
    },
    Actor.HOST: {
        BET: gettext_lazy("The host stopped waiting for {name}, so their hand has no bet."),
        Move.DECLINE: gettext_lazy(
            "The host stopped waiting for {name}, so their insurance was declined."
        ),
        Move.HOLD: gettext_lazy("The host stopped waiting for {name}, so their hand was held."),
    },
    Actor.LEAVING: {
        BET: gettext_lazy("{name} left, so their hand has no bet."),
        Move.DECLINE: gettext_lazy("{name} left, so their insurance was declined."),
        Move.HOLD: gettext_lazy("{name} left, so their hand was held."),
    },
    Actor.REMOVED: {
        BET: gettext_lazy("The host removed {name}, so their hand has no bet."),
        Move.DECLINE: gettext_lazy("The host removed {name}, so their insurance was declined."),
        Move.HOLD: gettext_lazy("The host removed {name}, so their hand was held."),
    },
    Actor.STAFF: {
        BET: gettext_lazy("The site's staff removed {name}, so their hand has no bet."),
        Move.DECLINE: gettext_lazy(
            "The site's staff removed {name}, so their insurance was declined."
        ),
        Move.HOLD: gettext_lazy("The site's staff removed {name}, so their hand was held."),
    },
}


def explanations_for(state: TableState, viewer: Viewer) -> tuple[str, ...]:
    if state.round is None:
        return ()
    # One line a seat. Someone who has left is told about their own hand apart.
    forced = {action.seat: action for action in state.round.log.actions if action.by in _TO_YOU}
    lines = [
        _line(action, None if index == viewer.deal_index else state.name_at(index))
        for index, action in forced.items()
        if index != viewer.deal_index or viewer.arrival is None
    ]
    shown = tuple(lines[-LINES_SHOWN:])
    if state.live and viewer.arrival is None and viewer.deal_index is None:
        return _("This round began without you. You play from the next one."), *shown
    return shown


def _line(action: Action, name: str | None) -> str:
    if name is None:
        return str(_TO_YOU[action.by][action.move])
    return format_html(str(_TO_ANOTHER[action.by][action.move]), name=name_html(name))


def parting_words(state: TableState, index: int) -> str:
    assert state.round is not None
    game = blackjack_of(state)
    seat = game.seats[index]
    if not seat.bet:
        return _("You had no bet on your hand, so it cost nothing.")
    if state.live:
        return _("Your hand stays in the round, and will be paid as usual.")
    net, count = settlement.net(game, index), len(seat.hands)
    actions = state.round.log.actions_of(index)
    if count > 1:
        won = ngettext(
            "Your %(count)s hand won %(amount)s.", "Your %(count)s hands won %(amount)s.", count
        )
        lost = ngettext(
            "Your %(count)s hand lost %(amount)s.", "Your %(count)s hands lost %(amount)s.", count
        )
        even = ngettext(
            "Your %(count)s hand broke even.", "Your %(count)s hands broke even.", count
        )
    elif game.is_blackjack(seat.hands[0]):
        won = _("Your blackjack won %(amount)s.")
        lost = _("Your blackjack lost %(amount)s.")
        even = _("Your blackjack broke even.")
    elif any(action.move == Move.HOLD and action.by != Actor.PLAYER for action in actions):
        won = _("Your %(total)s was held, and won %(amount)s.")
        lost = _("Your %(total)s was held, and lost %(amount)s.")
        even = _("Your %(total)s was held, and broke even.")
    else:
        won = _("Your %(total)s won %(amount)s.")
        lost = _("Your %(total)s lost %(amount)s.")
        even = _("Your %(total)s broke even.")
    blanks = {"count": count, "total": total_name(seat.hands[0].total), "amount": dollars(abs(net))}
    return by_result(net, won, lost, even) % blanks
