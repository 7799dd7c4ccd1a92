"""The cards before one viewer, and the line under them."""

from django.utils import timezone
from django.utils.html import format_html

from games.blackjack import hands
from games.blackjack.card_regions import card_regions
from games.blackjack.hands import SeatContext
from games.coach.counts import with_article
from games.coach.set_hands import SetHand, choices, game_after, held_out, house_moves
from games.common.regions import Regions
from games.matches.decisions import cost_in_words
from games.matches.phases import BETWEEN_HANDS
from games.matches.state import MatchState, Viewer
from games.models import Match, MatchEntry
from games.models.matches import Attempt, Mark, MatchPhase
from games.rooms.names import name_html
from games.rooms.regions import Status
from games.rules.blackjack import Game, Phase
from games.rules.cards import points
from games.rules.ruleset import read_rules
from games.rules.words import words

YARDSTICK = "Best play"


def shown_game(state: MatchState, viewer: Viewer) -> Game | None:
    """Until the reveal it looks unfinished, so that nothing rendered from it shows the dealer's."""
    if viewer.phase not in (MatchPhase.PLAY, MatchPhase.REVEAL):
        return None
    hand, attempt = state.match.hands[viewer.number], viewer.attempt
    if viewer.phase == MatchPhase.PLAY:
        game = game_after(hand, attempt.moves if attempt else ())
        return game._replace(phase=Phase.PLAYING, dealer=hand.dealer[:1])
    moves = held_out(hand, attempt.moves) if attempt else house_moves(hand, YARDSTICK)
    # All see the whole of the dealer's hand, even those who left it nothing to beat.
    return game_after(hand, moves)._replace(dealer=hand.dealer)


def cards(state: MatchState, viewer: Viewer, game: Game | None) -> Regions:
    rules = read_rules(state.match.rules).in_words()
    if game is None:
        return card_regions(None, rules, [SeatContext(0, "You", is_mine=False)], is_live=True)
    is_mine, is_over = viewer.attempt is not None, game.phase is Phase.OVER
    name = "You" if is_mine else YARDSTICK if is_over else "Everyone's hand"
    # No money moves in a match, so a hand says only how it came out.
    shown = tuple(
        hand._replace(stake="", staked="", paid="", result=hand.outcome.capitalize())
        for hand in hands.seat_hands(game, 0)
    )
    seat = SeatContext(0, name, is_mine, "", shown)
    return card_regions(hands.dealer_hand(game), rules, [seat], is_live=True)


def clock_label(match: Match) -> str:
    """A clock runs for a hand, and for the pause after it once the host is away."""
    if match.has_shared_hand:
        return "Time for this hand"
    is_soon = match.deadline and match.deadline - timezone.now() <= BETWEEN_HANDS
    return "The match goes on in" if is_soon and match.phase == MatchPhase.REVEAL else ""


def status(state: MatchState, viewer: Viewer, game: Game | None) -> Status:
    if viewer.is_stranger and (state.match.closed_at or state.match.number):
        when = "is over" if state.match.closed_at else "has started"
        return Status(f"This match {when}. Only its host and its players can see it.")
    if game is None:
        return Status(_ended(state, viewer) if state.match.closed_at else _waiting(state, viewer))
    attempt = viewer.attempt
    spoken = hands.cards_in_words(game, 0)
    if viewer.phase == MatchPhase.PLAY:
        return Status(_question(game, viewer), spoken)
    hand = state.match.hands[viewer.number]
    if attempt:
        said = _verdict(hand, attempt) + _place(state, viewer)
    elif viewer.entry:
        said = "You are in, from the next hand."
    else:
        said = f"{house_moves(hand, YARDSTICK)[0].label} was best."
    if clock_label(state.match):
        said += " The host is away, so the match goes on by itself."
    return Status(said, spoken, "won" if attempt and attempt.mark is Mark.RIGHT else "")


def _question(game: Game, viewer: Viewer) -> str:
    if game.turn is None:
        return "Your hand is in. The dealer plays when everyone has finished."
    count, against = len(game.seats[0].hands), with_article(points(game.dealer[0]))
    who = "You have" if viewer.attempt else "Everyone has"
    if count > 1:
        who = f"Split hand {game.hand_index + 1} of {count}: you have"
    return f"{who} {game.hand_in_play.total} against {against}. What is best?"


def _verdict(hand: SetHand, attempt: Attempt) -> str:
    if attempt.mark is Mark.LATE:
        return f"Out of time, so your hand {words().was_held}."
    if attempt.mark is Mark.RIGHT:
        return "✓ Right!" + " The cards were against you, but the point is yours." * (
            attempt.net < 0
        )
    first = next(choice for choice in choices(hand, attempt.moves) if not choice.is_right)
    return (
        f"✗ {first.best.label} was best on {first.situation.total}: "
        f"{first.chosen.label} would give up {cost_in_words(first.cost)}."
    ) + " The win was luck." * (attempt.net > 0)


def _place(state: MatchState, viewer: Viewer) -> str:
    match, entry = state.match, viewer.entry
    assert entry
    if match.is_together:
        return f" You are {state.standings[entry.pk].place_in_words} of {len(state.players)}."
    is_done = entry.last_finished == match.hand_count
    return f" That was the last hand: {_mark(entry, match.hand_count)}" * is_done


def _mark(entry: MatchEntry, hands_in_all: int) -> str:
    mark = f"{entry.right} of {entry.hands_tried} hands right."
    if missed := hands_in_all - entry.hands_tried:
        return f"{mark} You missed {missed} {'hand' if missed == 1 else 'hands'}."
    return mark


def _waiting(state: MatchState, viewer: Viewer) -> str:
    match, entry = state.match, viewer.entry
    if match.day:
        return "One attempt, and no clock."
    if not match.is_together and entry:
        said = "You are in, as {}. There is no clock, and you play each hand once."
        return format_html(said, name_html(entry))
    if viewer.is_host and match.classroom_id and not state.players:
        return "It is on your pupils' home pages."
    if not match.is_together:
        return "Share the link or the code." if viewer.is_host else "Join, and play when you like."
    if viewer.is_host:
        return (
            "Press Start when everyone is in." if state.players else "Share the link or the code."
        )
    if entry:
        return format_html("You are in, as {}. The host will start.", name_html(entry))
    return "It has not started yet."


def _ended(state: MatchState, viewer: Viewer) -> str:
    match, entry = state.match, viewer.entry
    if match.day:
        return "These hands are over."
    if state.is_alone and entry:
        return f"This homework has closed. {_mark(entry, match.hand_count)}"
    if not state.revealed:
        return "This match ended before a hand was played."
    if entry is None:
        return "The match is over."
    place = f"{state.standings[entry.pk].place_in_words} of {len(state.players)}"
    return f"You came {place}, with {_mark(entry, entry.hands_tried + state.hands_missed(entry))}"
