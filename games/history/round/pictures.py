"""A finished round, at any step of it."""

from dataclasses import dataclass, field

from django.utils.html import format_html, format_html_join

from games.blackjack import hands
from games.blackjack.hands import HandContext, SeatContext
from games.guess.race.result import ON_THE_PODIUM, Column, Finisher, finishers, histogram, in_detail
from games.models import Part, Player, Round
from games.rooms.names import name_html
from games.rules.guess import Ending, par
from games.rules.hand import Move
from games.rules.money import dollars, signed_dollars
from games.rules.round_log import BET, GUESS, Action, Actor
from games.rules.ruleset import read_rules
from games.rules.words import words
from games.wording.computers import short_name

_DEEDS: dict[str, str] = {
    Move.DOUBLE: "doubles",
    Move.SPLIT: "splits",
    Move.SURRENDER: "surrenders",
    Move.INSURE: "insures",
    Move.DECLINE: "declines insurance",
    Ending.GAVE_UP: "gives up",
    Ending.TIME: "runs out of time",
}
_CAUSES: dict[str, str] = {
    Actor.PLAYER: "",
    Actor.COMPUTER: "",
    Actor.CLOCK: " (by the clock)",
    Actor.HOST: " (by the host)",
    Actor.NO_MONEY: " (for lack of money)",
    Actor.LEAVING: " (on leaving)",
    Actor.REMOVED: " (on being removed by the host)",
    Actor.STAFF: " (on being removed by the site's staff)",
    Actor.CLOSED: " (as the table closed)",
}
_GUESS_ENDINGS: dict[str, str] = {
    Actor.LEAVING: "leaves",
    Actor.REMOVED: "is removed by the host",
    Actor.STAFF: "is removed by the site's staff",
    Actor.CLOSED: "is stopped as the race closes",
    Actor.HOST: "is stopped by the host",
    Actor.STOPPED: "is stopped by the host",
}


@dataclass(slots=True)
class RoundPicture:
    # What happened at each step, and the step on show.
    steps: list[str]
    step: int
    rules: list[str]
    dealer: HandContext | None = None
    seats: list[SeatContext] = field(default_factory=list)
    nets: list[tuple[str, str]] = field(default_factory=list)
    # Each one, whether it is the viewer's, and whether its guesses are folded away.
    finishers: list[tuple[Finisher, bool, bool]] = field(default_factory=list)
    histogram: tuple[Column, ...] = ()

    @property
    def is_alone(self) -> bool:
        return len(self.finishers) == 1

    @property
    def last_step(self) -> int:
        return len(self.steps) - 1

    @property
    def caption(self) -> str:
        return self.steps[self.step]


def round_picture(finished: Round, viewer: Player | None, step: int | None) -> RoundPicture:
    """Only those who played in the round, and its table's host, see its players' names."""
    log = finished.log
    parts = list(finished.parts.select_related("player").order_by("seat"))
    theirs = (part.seat for part in parts if viewer and viewer.pk in _owners(part))
    my_seat = next(theirs, None)
    is_known = my_seat is not None or (viewer is not None and viewer.pk == finished.table.host_id)
    # A round's link is for sharing, and a class's names stay in the class.
    is_known = is_known and not finished.table.classroom_id
    names = finished.seat_names(_names(finished, parts) if is_known else list(map(str, parts)))

    deeds = [
        format_html("{} {}.", name_html(names[action.seat]), _deed(action))
        for action in log.actions
    ]
    # Casino bets are down before there are cards to show.
    before = log.seat_count if log.rules["name"] == "casino" else 0
    opening = "The game starts." if log.is_guess else "The cards are dealt."
    first = format_html_join(" ", "{}", ([line] for line in (*deeds[:before], opening)))
    steps: list[str] = [first, *deeds[before:]]
    step = len(steps) - 1 if step is None else min(max(step, 0), len(steps) - 1)

    if log.is_guess:
        maximum = log.rules["maximum"]
        terms = [f"1 to {maximum:,}", f"Par {par(maximum)}"]
        guessers, picture = log.guessers(step), RoundPicture(steps, step, terms)
        for order, one in enumerate(finishers(log, guessers, names)):
            guesser, is_mine = guessers[one.deal_index], one.deal_index == my_seat
            is_folded = order >= ON_THE_PODIUM and not is_mine
            detailed = in_detail(one, guesser, most=len(guesser.guesses))
            picture.finishers.append((detailed, is_mine and len(names) > 1, is_folded))
        if len(names) > 1 and step == picture.last_step:
            picture.histogram = histogram(guessers)
        return picture

    game = log.game(before + step)
    seats = [
        SeatContext(
            position=index,
            name=short_name(log.style_at(index)) if log.style_at(index) else name,
            is_mine=index == my_seat or len(names) == 1,
            has_turn=game.turn == index,
            is_person=not log.style_at(index),
            is_computer=bool(log.style_at(index)),
            note=hands.seat_note(game, index),
            hands=hands.seat_hands(game, index),
        )
        for index, name in enumerate(names)
    ]
    # A computer player has no part, so its figure is only in the round's result.
    paid = {part.seat: part.net for part in parts}
    nets = [
        (
            name,
            signed_dollars(
                paid[index] if index in paid else finished.result["seats"][index]["net"]
            ),
        )
        for index, name in enumerate(names)
    ]
    rules = read_rules(log.rules).in_words()
    return RoundPicture(steps, step, rules, hands.dealer_hand(game), seats, nets)


def _owners(part: Part) -> set[int | None]:
    return {part.player_id, part.player.became_id}


def _names(finished: Round, parts: list[Part]) -> list[str]:
    if not finished.table.is_shared:
        return [part.player.name or str(part) for part in parts]
    hidden = set(
        finished.table.members.filter(is_name_hidden=True).values_list("player", flat=True)
    )
    return [(hidden.isdisjoint(_owners(part)) and part.name) or str(part) for part in parts]


def _deed(action: Action) -> str:
    if action.move in list(Ending) and action.by in _GUESS_ENDINGS:
        return _GUESS_ENDINGS[action.by]
    if action.move == GUESS:
        deed = f"guesses {action.value:,}"
    elif action.move == BET:
        deed = f"bets {dollars(action.value)}" if action.value else "sits out"
    elif action.move in (Move.DRAW, Move.HOLD):
        deed = words().draws_a_card if action.move == Move.DRAW else words().holds
    else:
        deed = _DEEDS[action.move]
    return deed + _CAUSES[action.by]
