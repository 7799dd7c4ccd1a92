"""The cards before one viewer, and the line under them."""

from django.utils import timezone
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.blackjack import hands
from games.blackjack.card_regions import card_regions
from games.blackjack.hands import SeatContext
from games.coach.set_hands import BEST_PLAY, SetHand, choices, game_after, held_out, house_moves
from games.common.regions import Regions
from games.matches.decisions import cost_in_words
from games.matches.phases import BETWEEN_HANDS
from games.matches.standings import house_name
from games.matches.state import MatchState, Viewer
from games.models import Match, MatchEntry
from games.models.matches import Attempt, Mark, MatchPhase
from games.rooms.names import name_html
from games.rooms.regions import Status
from games.rules.blackjack import Game, Phase
from games.rules.cards import points
from games.rules.ruleset import read_rules
from games.wording.cards import a_card_of, total_name
from games.wording.moves import move_label
from games.wording.rules import rules_in_words


def shown_game(state: MatchState, viewer: Viewer) -> Game | None:
    """Until the reveal it looks unfinished, so that nothing rendered from it shows the dealer's."""
    if viewer.phase not in (MatchPhase.PLAY, MatchPhase.REVEAL):
        return None
    hand, attempt = state.match.hands[viewer.number], viewer.attempt
    if viewer.phase == MatchPhase.PLAY:
        game = game_after(hand, attempt.moves if attempt else ())
        return game._replace(phase=Phase.PLAYING, dealer=hand.dealer[:1])
    moves = held_out(hand, attempt.moves) if attempt else house_moves(hand, BEST_PLAY)
    # All see the whole of the dealer's hand, even those who left it nothing to beat.
    return game_after(hand, moves)._replace(dealer=hand.dealer)


def cards(state: MatchState, viewer: Viewer, game: Game | None) -> Regions:
    rules = rules_in_words(read_rules(state.match.rules))
    if game is None:
        return card_regions(None, rules, [SeatContext(0, _("You"), is_mine=False)], is_live=True)
    is_mine, is_over = viewer.attempt is not None, game.phase is Phase.OVER
    name = _("You") if is_mine else house_name(BEST_PLAY) if is_over else _("Everyone's hand")
    # No money moves in a match, so a hand says only how it came out.
    shown = tuple(
        hand._replace(stake="", staked="", paid="", result=str(hands.RESULTS.get(hand.outcome, "")))
        for hand in hands.seat_hands(game, 0)
    )
    seat = SeatContext(0, name, is_mine, "", shown)
    return card_regions(hands.dealer_hand(game), rules, [seat], is_live=True)


def clock_label(match: Match) -> str:
    """A clock runs for a hand, and for the pause after it once the host is away."""
    if match.has_shared_hand:
        return _("Time for this hand")
    is_soon = match.deadline and match.deadline - timezone.now() <= BETWEEN_HANDS
    # Translators: a countdown follows.
    return _("The match goes on in") if is_soon and match.phase == MatchPhase.REVEAL else ""


def status(state: MatchState, viewer: Viewer, game: Game | None) -> Status:
    if viewer.is_stranger and state.match.closed_at:
        return Status(_("This match is over. Only its host and its players can see it."))
    if viewer.is_stranger and state.match.number:
        return Status(_("This match has started. Only its host and its players can see it."))
    if game is None:
        return Status(_ended(state, viewer) if state.match.closed_at else _waiting(state, viewer))
    attempt = viewer.attempt
    spoken = hands.cards_in_words(game, 0)
    if viewer.phase == MatchPhase.PLAY:
        return Status(_question(game, viewer), spoken)
    hand = state.match.hands[viewer.number]
    if attempt:
        said = f"{_verdict(hand, attempt)} {_place(state, viewer)}".strip()
    elif viewer.entry:
        said = _("You are in, from the next hand.")
    else:
        said = _("%(move)s was best.") % {"move": move_label(house_moves(hand, BEST_PLAY)[0])}
    if clock_label(state.match):
        said += " " + _("The host is away, so the match goes on by itself.")
    return Status(said, spoken, "won" if attempt and attempt.mark is Mark.RIGHT else "")


def _question(game: Game, viewer: Viewer) -> str:
    if game.turn is None:
        return _("Your hand is in. The dealer plays when everyone has finished.")
    count = len(game.seats[0].hands)
    if count > 1:
        sentence = _(
            "Split hand %(number)s of %(count)s: you have %(total)s against %(card)s. What is best?"
        )
    elif viewer.attempt:
        sentence = _("You have %(total)s against %(card)s. What is best?")
    else:
        sentence = _("Everyone has %(total)s against %(card)s. What is best?")
    return sentence % {
        "number": game.hand_index + 1,
        "count": count,
        "total": total_name(game.hand_in_play.total),
        "card": a_card_of(points(game.dealer[0])),
    }


def _verdict(hand: SetHand, attempt: Attempt) -> str:
    if attempt.mark is Mark.LATE:
        return _("Out of time, so your hand was held.")
    if attempt.mark is Mark.RIGHT and attempt.net < 0:
        return _("✓ Right! The cards were against you, but the point is yours.")
    if attempt.mark is Mark.RIGHT:
        return _("✓ Right!")
    first = next(choice for choice in choices(hand, attempt.moves) if not choice.is_right)
    # Translators: the move and the best are buttons' labels. The cost is "2.5¢ a dollar".
    said = _("✗ %(best)s was best on %(total)s: %(move)s would give up %(cost)s.") % {
        "best": move_label(first.best),
        "total": total_name(first.situation.total),
        "move": move_label(first.chosen),
        "cost": cost_in_words(first.cost),
    }
    return said + " " + _("The win was luck.") if attempt.net > 0 else said


def _place(state: MatchState, viewer: Viewer) -> str:
    match, entry = state.match, viewer.entry
    assert entry
    if match.is_together:
        # Translators: the place is such as "2nd" or "joint 2nd".
        return _("You are %(place)s of %(players)s.") % _placing(state, entry)
    if entry.last_finished < match.hand_count:
        return ""
    said = ngettext(
        "That was the last hand: %(right)s of %(tried)s hand right.",
        "That was the last hand: %(right)s of %(tried)s hands right.",
        entry.hands_tried,
    )
    return _with_missed(said % _score(entry), match.hand_count - entry.hands_tried)


def _placing(state: MatchState, entry: MatchEntry) -> dict[str, object]:
    return {"place": state.standings[entry.pk].place_in_words, "players": len(state.players)}


def _score(entry: MatchEntry) -> dict[str, object]:
    return {"right": entry.right, "tried": entry.hands_tried}


def _with_missed(said: str, missed: int) -> str:
    if not missed:
        return said
    # Translators: hands that went by without a move, not hands played wrongly.
    sentence = ngettext("You missed %(count)s hand.", "You missed %(count)s hands.", missed)
    return said + " " + sentence % {"count": missed}


def _waiting(state: MatchState, viewer: Viewer) -> str:
    match, entry = state.match, viewer.entry
    if match.day:
        return _("One attempt, and no clock.")
    if not match.is_together and entry:
        said = _("You are in, as {name}. There is no clock, and you play each hand once.")
        return format_html(said, name=name_html(entry))
    if viewer.is_host and match.classroom_id and not state.players:
        return _("It is on your pupils' home pages.")
    if not match.is_together:
        return (
            _("Share the link or the code.")
            if viewer.is_host
            else _("Join, and play when you like.")
        )
    if viewer.is_host:
        return (
            _("Press Start when everyone is in.")
            if state.players
            else _("Share the link or the code.")
        )
    if entry:
        return format_html(_("You are in, as {name}. The host will start."), name=name_html(entry))
    return _("It has not started yet.")


def _ended(state: MatchState, viewer: Viewer) -> str:
    match, entry = state.match, viewer.entry
    if match.day:
        return _("These hands are over.")
    if state.is_alone and entry:
        said = ngettext(
            "This homework has closed. %(right)s of %(tried)s hand right.",
            "This homework has closed. %(right)s of %(tried)s hands right.",
            entry.hands_tried,
        )
        return _with_missed(said % _score(entry), match.hand_count - entry.hands_tried)
    if not state.revealed:
        return _("This match ended before a hand was played.")
    if entry is None:
        return _("The match is over.")
    said = ngettext(
        # Translators: the place is such as "2nd" or "joint 2nd".
        "You came %(place)s of %(players)s, with %(right)s of %(tried)s hand right.",
        "You came %(place)s of %(players)s, with %(right)s of %(tried)s hands right.",
        entry.hands_tried,
    )
    return _with_missed(said % (_placing(state, entry) | _score(entry)), state.hands_missed(entry))
