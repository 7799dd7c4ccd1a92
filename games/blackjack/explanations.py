"""What the cards do not tell: moves that a player did not make themselves."""

from django.utils.html import format_html

from games.blackjack.state import blackjack_of
from games.rooms.names import name_html
from games.rules import settlement
from games.rules.hand import Move
from games.rules.round_log import BET, Action, Actor
from games.rules.words import words
from games.tables.explanations import result_words
from games.tables.showing import Viewer
from games.tables.state import TableState

LINES_SHOWN = 3
NEXT_ROUND = "This round began without you. You play from the next one."

_CAUSES: dict[str, str] = {
    Actor.CLOCK: "{Who} ran out of time",
    Actor.HOST: "The host stopped waiting for {who}",
    Actor.LEAVING: "{Who} left",
    Actor.REMOVED: "The host removed {who}",
    Actor.STAFF: "The site's staff removed {who}",
}


def explanations_for(state: TableState, viewer: Viewer) -> tuple[str, ...]:
    if state.round is None:
        return ()
    # One line a seat. Someone who has left is told about their own hand apart.
    forced = {action.seat: action for action in state.round.log.actions if action.by in _CAUSES}
    lines = [
        _line(action, None if index == viewer.deal_index else state.name_at(index))
        for index, action in forced.items()
        if index != viewer.deal_index or viewer.arrival is None
    ]
    is_waiting = state.live and viewer.arrival is None and viewer.deal_index is None
    return (*[NEXT_ROUND] * bool(is_waiting), *lines[-LINES_SHOWN:])


def _line(action: Action, name: str | None) -> str:
    shown = name and name_html(name)
    cause = format_html(_CAUSES[action.by], Who=shown or "You", who=shown or "you")
    effects = {BET: "hand has no bet", Move.DECLINE: "insurance was declined"}
    effect = effects.get(action.move, f"hand {words().was_held}")
    return format_html("{}, so {} {}.", cause, "their" if name else "your", effect)


def parting_words(state: TableState, index: int) -> str:
    assert state.round is not None
    game = blackjack_of(state)
    seat = game.seats[index]
    if not seat.bet:
        return "You had no bet on your hand, so it cost nothing."
    if state.live:
        return "Your hand stays in the round, and will be paid as usual."
    result = result_words(settlement.net(game, index))
    actions = state.round.log.actions_of(index)
    was_held = any(action.move == Move.HOLD and action.by != Actor.PLAYER for action in actions)
    held = f"{words().was_held}, and " * was_held
    if len(seat.hands) > 1:
        return f"Your {len(seat.hands)} hands {result}."
    hand = "blackjack" if game.is_blackjack(seat.hands[0]) else seat.hands[0].total
    return f"Your {hand} {held}{result}."
