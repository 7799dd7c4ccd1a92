"""A whole shoe, played with practice chips by the table's own rules."""

import random
import secrets
from collections.abc import Sequence
from typing import Any

from django.utils.functional import lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.blackjack import hands
from games.blackjack.buttons import move_buttons
from games.blackjack.forms import shuffle_in_words
from games.blackjack.hands import HandContext, SeatContext
from games.coach.chart import chart_play
from games.coach.spread import Spread, read_spread, stretched
from games.common.fields import PickField
from games.learning.counting import shoe_report as report
from games.learning.counting.exercise import (
    Exercise,
    Felt,
    Prompt,
    Result,
    Run,
    Sent,
    Summary,
    Tray,
    expect_control,
    read_choice,
    read_count,
)
from games.learning.counting.forms import USUAL_PENETRATION, ExerciseRulesForm, rules_in, system_in
from games.learning.counting.shoe_report import UNIT
from games.rules import blackjack, settlement
from games.rules.blackjack import Game, Phase
from games.rules.cards import Card, points
from games.rules.hand import Move
from games.rules.lasting_shoe import discards_after, needs_new_shoe
from games.rules.ruleset import OPTIONS, Rules
from games.rules.shuffle import FairShoe, Stream
from games.wording.cards import card_name
from games.wording.numbers import short_dollars, signed_count, signed_dollars
from games.wording.rules import rules_in_words

# After each bet and each move.
CHANCE_OF_A_CHECK = 0.12
# Units at a Hi-Lo true count of 0 or less, 1, 2 and so on. The last is for all above.
SPREADS = ("1,1,4,7,10", "1,1,2,3,4", "1,2,4,6,8", "1,1,2,4,8,12")


def _spread_help() -> str:
    return _(
        "Units of %(unit)s at a true count of 0 or less, +1, +2 and so on. "
        "In a count with values of 2, each bet lasts for two true counts."
    ) % {"unit": short_dollars(UNIT)}


class ShoeForm(ExerciseRulesForm):
    spread = PickField(
        {one: one.replace(",", ", ") for one in SPREADS},
        # Translators: a card counter's list of bets, one for each true count.
        label=gettext_lazy("Spread"),
        help_text=lazy(_spread_help, str)(),
    )
    penetration = PickField(
        {
            depth: lazy(shuffle_in_words, str)(depth)
            for depth in (USUAL_PENETRATION, *OPTIONS["penetration"])
            if depth
        },
        label=pgettext_lazy("the label of a table's rule", "Shuffle"),
    )
    others = PickField(
        {
            2: pgettext_lazy("other players", "Two"),
            0: pgettext_lazy("other players", "None"),
            4: pgettext_lazy("other players", "Four"),
        },
        label=gettext_lazy("Other players"),
    )
    hides_totals = PickField(
        {
            False: pgettext_lazy("totals", "Shown"),
            True: pgettext_lazy("totals", "Hidden, as at a real table"),
        },
        label=gettext_lazy("Totals"),
    )


class WholeShoe(Exercise):
    key = "shoe"
    title = gettext_lazy("A whole shoe")
    task = gettext_lazy("Count, bet and play together, down to the shuffle.")
    goal = gettext_lazy("To pass: a shoe played to the end, for its report.")
    form = ShoeForm

    def start(self, settings: dict[str, Any]) -> Run:
        return {
            "seed": secrets.token_hex(32),
            # The round on the felt: what it was dealt without, its bet, and every seat's moves.
            "round": 0,
            "discards": [],
            "bet": 0,
            "moves": [],
            "net": 0,
            "is_checking": False,
            # What the player said and the count itself, just after a check.
            "checked": None,
            **report.blank(),
        }

    def prompt(self, run: Run) -> Prompt:
        rules, game, me = _rules(run), _game(run), _my_index(run)
        # A finished round's cards are in it already, as the next bet depends on what is left.
        is_over = game is not None and game.phase is Phase.OVER
        dealt = len(_seen(game) if game and is_over else run["discards"])
        tray = Tray(min(dealt, rules.shoe_size), rules.shoe_size)
        prompt = Prompt(
            _("A new shoe: the count is 0. Place your bet."),
            progress=_("Chips %(amount)s") % {"amount": signed_dollars(run["net"])},
            reminder=report.terms(system_in(run["settings"]), _spread(run)),
            felt=_felt(run, game),
            tray=tray,
        )
        if game:
            prompt.spoken = f"{_all_cards_in_words(game, me)} {tray.spoken}"
            prompt.status = _("Place your bet.")
            if is_over:
                prompt.remark = hands.result_in_words(game, me)
        if run["checked"]:
            said, count = map(signed_count, run["checked"])
            prompt.mark, prompt.spoken = "right" if said == count else "wrong", ""
            # Translators: the verdict on a running count.
            verdict = (
                _("Right: %(count)s.") if said == count else _("It is %(count)s, not %(said)s.")
            )
            prompt.remark = verdict % {"count": count, "said": said}
        if run["is_checking"]:
            prompt.status, prompt.box = _("What is the running count?"), _("Running count")
            if game and _is_last(game):
                prompt.status = _("That was the last round.") + " " + prompt.status
        elif game is None or is_over:
            prompt.choices = _bets(run)
        else:
            is_insurance = game.phase is Phase.INSURANCE
            prompt.status = _("Take insurance?") if is_insurance else _("Your move.")
            prompt.moves = move_buttons(blackjack.legal_moves(game, me))
        return prompt

    def press(self, run: Run, control: str, sent: Sent) -> Result | None:
        game, me = _game(run), _my_index(run)
        if game and run["is_checking"]:
            expect_control(control, ["answer"])
            run["checked"] = report.mark_count(run, _seen(game), read_count(sent))
            run["is_checking"] = False
            return report.result(run) if _is_last(game) else None
        if game is None or game.phase is Phase.OVER:
            expect_control(control, ["answer"])
            units = read_choice(sent, _bets(run))
            tray = discards_after(game) if game else []
            run.update(round=run["round"] + 1, discards=tray, bet=units * UNIT, moves=[])
            report.mark_bet(run, _rules(run), tray, _spread(run), units)
        else:
            expect_control(control, blackjack.legal_moves(game, me))
            report.mark_move(run, game, me, _seen(game), Move(control))
            run["moves"].append(control)
        game = _let_others_play(run)
        if game.phase is Phase.OVER:
            run["net"] += settlement.net(game, me)
        run["checked"] = None
        run["is_checking"] = _is_last(game) or random.random() < CHANCE_OF_A_CHECK
        return None

    def summary(self, run: Run) -> Summary:
        return report.summary(run)

    def is_passed(self, recent: Sequence[Result]) -> bool:
        return True


def _rules(run: Run) -> Rules:
    return rules_in(run["settings"])


def _spread(run: Run) -> Spread:
    return stretched(read_spread(run["settings"]["spread"]), system_in(run["settings"]))


def _bets(run: Run) -> list[tuple[str, str]]:
    return [
        (str(units), _("Bet %(amount)s") % {"amount": short_dollars(units * UNIT)})
        for units in sorted({*_spread(run)})
    ]


def _my_index(run: Run) -> int:
    return int(run["settings"]["others"] // 2)


def _game(run: Run) -> Game | None:
    """None before the first bet."""
    if not run["round"]:
        return None
    rules, seats = _rules(run), range(run["settings"]["others"] + 1)
    shoe = FairShoe(Stream(run["seed"], str(run["round"])), rules.decks, run["discards"])
    game = blackjack.deal(rules, shoe, [run["bet"] if n == _my_index(run) else UNIT for n in seats])
    for move in run["moves"]:
        assert game.turn is not None
        game = blackjack.play(game, game.turn, Move(move))
    return game


def _let_others_play(run: Run) -> Game:
    """They follow the chart."""
    game = _game(run)
    assert game
    while game.turn is not None and game.turn != _my_index(run):
        hand, up = list(map(points, game.hand_in_play.cards)), points(game.dealer[0])
        move = chart_play(game.rules, hand, up, blackjack.legal_moves(game, game.turn))
        run["moves"].append(move.value)
        game = blackjack.play(game, game.turn, move)
    return game


def _seen(game: Game) -> list[Card]:
    return [*game.shoe.discards, *game.visible_cards]


def _is_last(game: Game) -> bool:
    is_over = game.phase is Phase.OVER
    return is_over and needs_new_shoe(game.rules, len(_seen(game)), len(game.seats))


def _felt(run: Run, game: Game | None) -> Felt:
    def shown(hand: HandContext) -> HandContext:
        return hand._replace(total="") if run["settings"]["hides_totals"] else hand

    me = _my_index(run)
    seats = [
        SeatContext(
            index,
            _("You") if index == me else _("Seat %(number)s") % {"number": index + 1},
            is_mine=index == me,
            note=hands.seat_note(game, index) if game else "",
            hands=tuple(map(shown, hands.seat_hands(game, index))) if game else (),
        )
        for index in range(run["settings"]["others"] + 1)
    ]
    return Felt(
        rules_in_words(_rules(run)), shown(hands.dealer_hand(game)) if game else None, seats
    )


def _all_cards_in_words(game: Game, me: int) -> str:
    """Someone who counts by ear needs the other seats' cards too."""
    others = [
        card_name(card)
        for index, seat in enumerate(game.seats)
        for hand in seat.hands
        for card in hand.cards
        if index != me
    ]
    spoken = hands.cards_in_words(game, me)
    if others:
        # Translators: the other players' cards, read aloud.
        spoken += " " + _("Others: %(cards)s.") % {"cards": ", ".join(others)}
    return spoken
