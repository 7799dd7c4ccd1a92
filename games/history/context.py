"""A finished round, at any step of it."""

from dataclasses import dataclass, field

from django.utils.functional import Promise
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext as _
from django.utils.translation import pgettext, pgettext_lazy

from games.blackjack import hands
from games.blackjack.hands import HandContext, SeatContext
from games.guess.lines import range_in_words
from games.guess.race.result import ON_THE_PODIUM, Column, Finisher, finishers, histogram, in_detail
from games.models import Part, Player, Round
from games.rooms.names import name_html
from games.rules.guess import Ending, par
from games.rules.hand import Move
from games.rules.round_log import BET, GUESS, Action, Actor
from games.rules.ruleset import read_rules
from games.wording.computers import short_name
from games.wording.numbers import dollars, number, signed_dollars
from games.wording.rules import rules_in_words

_DEEDS: dict[str, str | Promise] = {
    BET: pgettext_lazy("a step of a replay", "{name} bets {amount}"),
    GUESS: pgettext_lazy("a step of a replay", "{name} guesses {number}"),
    Move.DRAW: pgettext_lazy("a step of a replay", "{name} draws a card"),
    Move.HOLD: pgettext_lazy("a step of a replay", "{name} holds"),
    Move.DOUBLE: pgettext_lazy("a step of a replay", "{name} doubles"),
    Move.SPLIT: pgettext_lazy("a step of a replay", "{name} splits"),
    Move.SURRENDER: pgettext_lazy("a step of a replay", "{name} surrenders"),
    Move.INSURE: pgettext_lazy("a step of a replay", "{name} insures"),
    Move.DECLINE: pgettext_lazy("a step of a replay", "{name} declines insurance"),
    Ending.GAVE_UP: pgettext_lazy("a step of a replay", "{name} gives up"),
    Ending.TIME: pgettext_lazy("a step of a replay", "{name} runs out of time"),
}
_CAUSES: dict[str, str | Promise] = {
    # Translators: each step is a whole clause, such as "Ann holds", and these say what forced it.
    Actor.CLOCK: pgettext_lazy("a step of a replay", "{step} (by the clock)"),
    Actor.HOST: pgettext_lazy("a step of a replay", "{step} (by the host)"),
    Actor.NO_MONEY: pgettext_lazy("a step of a replay", "{step} (for lack of money)"),
    Actor.LEAVING: pgettext_lazy("a step of a replay", "{step} (on leaving)"),
    Actor.REMOVED: pgettext_lazy("a step of a replay", "{step} (on being removed by the host)"),
    Actor.STAFF: pgettext_lazy(
        "a step of a replay", "{step} (on being removed by the site's staff)"
    ),
    Actor.CLOSED: pgettext_lazy("a step of a replay", "{step} (as the table closed)"),
}
_GUESS_ENDINGS: dict[str, str | Promise] = {
    Actor.LEAVING: pgettext_lazy("a step of a replay", "{name} leaves"),
    Actor.REMOVED: pgettext_lazy("a step of a replay", "{name} is removed by the host"),
    Actor.STAFF: pgettext_lazy("a step of a replay", "{name} is removed by the site's staff"),
    Actor.CLOSED: pgettext_lazy("a step of a replay", "{name} is stopped as the race closes"),
    Actor.HOST: pgettext_lazy("a step of a replay", "{name} is stopped by the host"),
    Actor.STOPPED: pgettext_lazy("a step of a replay", "{name} is stopped by the host"),
}


@dataclass(slots=True)
class RoundContext:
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


def round_context(finished: Round, viewer: Player | None, step: int | None) -> RoundContext:
    """Only those who played in the round, and its table's host, see its players' names."""
    log = finished.log
    parts = list(finished.parts.select_related("player").order_by("seat"))
    theirs = (part.seat for part in parts if viewer and viewer.pk in _owners(part))
    my_seat = next(theirs, None)
    is_known = my_seat is not None or (viewer is not None and viewer.pk == finished.table.host_id)
    # A round's link is for sharing, and a class's names stay in the class.
    is_known = is_known and not finished.table.classroom_id
    names = finished.seat_names(
        _names(finished, parts) if is_known else list(map(_seat_name, parts))
    )

    deeds = [
        format_html("{}.", _deed(action, name_html(names[action.seat]))) for action in log.actions
    ]
    # Casino bets are down before there are cards to show.
    before = log.seat_count if log.rules["name"] == "casino" else 0
    opening = _("The game starts.") if log.is_guess else _("The cards are dealt.")
    first = format_html_join(" ", "{}", ([line] for line in (*deeds[:before], opening)))
    steps: list[str] = [first, *deeds[before:]]
    step = len(steps) - 1 if step is None else min(max(step, 0), len(steps) - 1)

    if log.is_guess:
        maximum = log.rules["maximum"]
        # Translators: as in golf. Par is the most tries that best play can need.
        terms = [range_in_words(maximum), _("Par %(par)s") % {"par": par(maximum)}]
        guessers, shown = log.guessers(step), RoundContext(steps, step, terms)
        for order, one in enumerate(finishers(log, guessers, names)):
            guesser, is_mine = guessers[one.deal_index], one.deal_index == my_seat
            is_folded = order >= ON_THE_PODIUM and not is_mine
            detailed = in_detail(one, guesser, most=len(guesser.guesses))
            shown.finishers.append((detailed, is_mine and len(names) > 1, is_folded))
        if len(names) > 1 and step == shown.last_step:
            shown.histogram = histogram(guessers)
        return shown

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
    rules = rules_in_words(read_rules(log.rules))
    return RoundContext(steps, step, rules, hands.dealer_hand(game), seats, nets)


def _owners(part: Part) -> set[int | None]:
    return {part.player_id, part.player.became_id}


def _names(finished: Round, parts: list[Part]) -> list[str]:
    if not finished.table.is_shared:
        return [part.player.name or _seat_name(part) for part in parts]
    hidden = set(
        finished.table.members.filter(is_name_hidden=True).values_list("player", flat=True)
    )
    return [(hidden.isdisjoint(_owners(part)) and part.name) or _seat_name(part) for part in parts]


def _seat_name(part: Part) -> str:
    return _("Seat %(number)s") % {"number": part.seat + 1}


def _deed(action: Action, name: str) -> str:
    if action.move in list(Ending) and action.by in _GUESS_ENDINGS:
        return format_html(str(_GUESS_ENDINGS[action.by]), name=name)
    sits_out = action.move == BET and not action.value
    words = pgettext("a step of a replay", "{name} sits out") if sits_out else _DEEDS[action.move]
    amount = dollars(action.value) if action.move == BET else ""
    deed = format_html(str(words), name=name, amount=amount, number=number(action.value))
    return format_html(str(_CAUSES[action.by]), step=deed) if action.by in _CAUSES else deed
