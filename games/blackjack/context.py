"""A blackjack table, as one viewer sees it."""

from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.blackjack import hands
from games.blackjack.buttons import Controls
from games.blackjack.hands import SeatContext
from games.blackjack.state import blackjack_of
from games.models import Seat
from games.rooms.names import name_html
from games.rooms.regions import Status
from games.rules import settlement
from games.rules.blackjack import Game, Phase
from games.rules.cards import total
from games.tables import scores
from games.tables.showing import Viewer
from games.tables.state import TableState
from games.wording.cards import total_name
from games.wording.computers import short_name
from games.wording.numbers import short_dollars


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
        return _("Next round starts in"), _("Start the round now")
    if (turn := blackjack_of(state).turn) is None:
        return _("Time to bet"), _("Stop waiting for bets")
    name = name_html(state.name_at(turn))
    return _("Time for this turn"), format_html(_("Force {name} to hold"), name=name)


def _seat(state: TableState, position: int, viewer: Viewer | None) -> SeatContext:
    """A hand keeps its owner's name until the next deal, whoever sits there now."""
    seat = next((seat for seat in state.seats if seat.position == position), None)
    entrants = state.round.entrants if state.round else []
    index = next((i for i, entrant in enumerate(entrants) if entrant.position == position), None)
    is_my_seat = bool(viewer and seat and seat is viewer.seat)
    computer = state.computers.seated.get(position)
    if index is None and computer:
        name = short_name(computer.style, computer.number)
        note = pgettext("beside a player's name", "Next round") if state.live else ""
        return SeatContext(position, name, False, note, is_computer=True)
    if index is None:
        name = state.names[seat.player_id] if seat else ""
        return SeatContext(
            position, name, is_my_seat, _note(state, seat, None), is_person=bool(seat)
        )
    game, dealt_computer = blackjack_of(state), state.computer_at(index)
    name = state.name_at(index)
    if dealt_computer:
        name = short_name(dealt_computer.style, dealt_computer.number)
    if seat and seat.player_id == entrants[index].player_id:
        note = _note(state, seat, index)
    elif seat:
        note = _next_up(name_html(state.names[seat.player_id]))
    elif computer:
        note = "" if computer is dealt_computer else _next_up(computer.name)
    else:
        note = pgettext("beside the name of a player who has gone", "Left")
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


def _next_up(name: str) -> str:
    # Translators: who has this seat from the next round on.
    return format_html(_("Next: {name}"), name=name)


def _note(state: TableState, seat: Seat | None, index: int | None) -> str:
    if seat and seat.is_leaving:
        return pgettext("beside a player's name", "Leaving")
    if seat and seat.seed and seat.bet:
        placed = pgettext("beside a player's name", "Bet %(amount)s")
        return placed % {"amount": short_dollars(seat.bet)}
    if seat and seat.seed:
        return pgettext("beside a player's name", "Ready")
    if index is not None:
        return hands.seat_note(blackjack_of(state), index)
    if seat and state.table.is_shared:
        return (
            pgettext("beside a player's name", "Next round")
            if state.live
            else pgettext("beside a player's name", "Waiting")
        )
    return ""


def _live_status(state: TableState, index: int | None) -> str:
    game = blackjack_of(state)
    if game.turn is None:
        if index is not None and game.seats[index].bet is None:
            return " ".join([_what_you_have(game, index), _("Place your bet.")])
        return _("Waiting for bets.")
    if game.turn != index:
        return format_html(_("Waiting for {name}."), name=name_html(state.name_at(game.turn)))
    if game.phase is Phase.INSURANCE:
        offer = _("The dealer shows an ace. Take insurance?")
        # Translators: "it" is the insurance.
        return offer if game.rules.peek else " ".join([offer, _("It is settled at the end.")])
    return " ".join([_what_you_have(game, game.turn), _("Your turn.")])


def _what_you_have(game: Game, index: int) -> str:
    mine, showing = game.seats[index].hands, total(game.dealer[:1]).points
    if len(mine) == 1 and showing == 11:
        sentence = _("You have %(total)s against the dealer's ace.")
    elif len(mine) == 1:
        sentence = _("You have %(total)s against the dealer's %(up)s.")
    elif showing == 11:
        sentence = _("Hand %(number)s of %(hands)s: you have %(total)s against the dealer's ace.")
    else:
        sentence = _(
            "Hand %(number)s of %(hands)s: you have %(total)s against the dealer's %(up)s."
        )
    return sentence % {
        "number": game.hand_index + 1,
        "hands": len(mine),
        "total": total_name(mine[game.hand_index].total),
        "up": showing,
    }


def _status_between_rounds(state: TableState, viewer: Viewer, controls: Controls) -> str:
    if state.table.closed_at:
        return _("This table is closed.")
    if viewer.seat and viewer.seat.seed:
        return _("You are in. Waiting for the others.")
    if viewer.deal_index is not None and not scores.awaits_rematch_deal(state):
        result = hands.result_in_words(blackjack_of(state), viewer.deal_index)
        if state.table.is_shared and controls.can_deal:
            return " ".join([result, _("Press Deal for the next round.")])
        if state.table.is_shared and controls.bet:
            return " ".join([result, _("Press Bet for the next round.")])
        return result
    if scores.is_over(state):
        return _("That was the last round.")
    if controls.can_deal:
        return _("Press Deal to see your cards. You bet after that.")
    if controls.bet:
        return _("Place your bet, and the cards are dealt.")
    return _("Waiting for the next round.") if state.seats else _("Nobody is seated yet.")
