"""A blackjack table, as one viewer sees it."""

from django.utils.html import format_html

from games.blackjack import hands
from games.blackjack.buttons import Controls
from games.blackjack.hands import SeatContext
from games.blackjack.state import blackjack_of
from games.models import Seat
from games.rooms.names import name_html
from games.rooms.regions import Status
from games.rules import settlement
from games.rules.blackjack import Phase
from games.rules.cards import total
from games.rules.money import short_dollars
from games.rules.words import words
from games.tables import scores
from games.tables.showing import Viewer
from games.tables.state import TableState
from games.wording.computers import short_name


def seat_contexts(state: TableState, viewer: Viewer | None) -> list[SeatContext]:
    return [_seat(state, position, viewer) for position in range(state.table.capacity)]


def status_of(state: TableState, viewer: Viewer, controls: Controls) -> Status:
    index = viewer.deal_index
    spoken = hands.cards_in_words(blackjack_of(state), index) if state.round else ""
    if state.live:
        return Status(_live_status(state, index), spoken)
    net = 0 if index is None else settlement.net(blackjack_of(state), index)
    mood = "won" if net > 0 else "lost" if net else ""
    return Status(_status_between_rounds(state, viewer, controls), spoken, mood)


def wait_labels(state: TableState) -> tuple[str, str]:
    if state.live is None:
        return "Next round starts in", "Start the round now"
    if (turn := blackjack_of(state).turn) is None:
        return "Time to bet", "Stop waiting for bets"
    name = name_html(state.name_at(turn))
    return "Time for this turn", format_html("Force {} to {}", name, words().hold)


def _seat(state: TableState, position: int, viewer: Viewer | None) -> SeatContext:
    """A hand keeps its owner's name until the next deal, whoever sits there now."""
    seat = next((seat for seat in state.seats if seat.position == position), None)
    entrants = state.round.entrants if state.round else []
    index = next((i for i, entrant in enumerate(entrants) if entrant.position == position), None)
    is_my_seat = bool(viewer and seat and seat is viewer.seat)
    computer = state.computers.seated.get(position)
    if index is None and computer:
        name = short_name(computer.style, computer.number)
        return SeatContext(position, name, False, "Next round" * bool(state.live), is_computer=True)
    if index is None:
        name = state.names[seat.player_id] if seat else ""
        return SeatContext(
            position, name, is_my_seat, _note(state, seat, None), is_person=bool(seat)
        )
    game, dealt_computer = blackjack_of(state), state.computer_at(index)
    name, note = state.name_at(index), "Left"
    if dealt_computer:
        name = short_name(dealt_computer.style, dealt_computer.number)
    if seat and seat.player_id == entrants[index].player_id:
        note = _note(state, seat, index)
    elif seat:
        note = format_html("Next: {}", name_html(state.names[seat.player_id]))
    elif computer:
        note = "" if computer is dealt_computer else f"Next: {computer.name}"
    return SeatContext(
        position,
        name=name,
        is_mine=viewer is not None and viewer.deal_index == index,
        note="" if state.table.closed_at else note,
        hands=hands.seat_hands(game, index),
        has_turn=game.turn == index,
        is_person=dealt_computer is None,
        is_computer=dealt_computer is not None,
    )


def _note(state: TableState, seat: Seat | None, index: int | None) -> str:
    if seat and seat.is_leaving:
        return "Leaving"
    if seat and seat.seed:
        return f"Bet {short_dollars(seat.bet)}" if seat.bet else "Ready"
    if index is not None:
        return hands.seat_note(blackjack_of(state), index)
    if seat and state.table.is_shared:
        return "Next round" if state.live else "Waiting"
    return ""


def _live_status(state: TableState, index: int | None) -> str:
    game = blackjack_of(state)
    showing = total(game.dealer[:1]).points
    against = f"against the dealer's {'ace' if showing == 11 else showing}"
    if game.turn is None:
        if index is not None and game.seats[index].bet is None:
            return f"You have {game.seats[index].hands[0].total} {against}. Place your bet."
        return "Waiting for bets."
    if game.turn != index:
        return format_html("Waiting for {}.", name_html(state.name_at(game.turn)))
    if game.phase is Phase.INSURANCE:
        when = "" if game.rules.peek else " It is settled at the end."
        return f"The dealer shows an ace. Take insurance?{when}"
    count = len(game.seats[game.turn].hands)
    which = f"Hand {game.hand_index + 1} of {count}: you" if count > 1 else "You"
    return f"{which} have {game.hand_in_play.total} {against}. Your turn."


def _status_between_rounds(state: TableState, viewer: Viewer, controls: Controls) -> str:
    if state.table.closed_at:
        return "This table is closed."
    if viewer.seat and viewer.seat.seed:
        return "You are in. Waiting for the others."
    if viewer.deal_index is not None and not scores.awaits_rematch_deal(state):
        result = hands.result_in_words(blackjack_of(state), viewer.deal_index)
        if state.table.is_shared and (controls.can_deal or controls.bet):
            return f"{result} Press {'Deal' if controls.can_deal else 'Bet'} for the next round."
        return result
    if scores.is_over(state):
        return "That was the last round."
    if controls.can_deal:
        return "Press Deal to see your cards. You bet after that."
    if controls.bet:
        return "Place your bet, and the cards are dealt."
    return "Waiting for the next round." if state.seats else "Nobody is seated yet."
