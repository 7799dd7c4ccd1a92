"""Steps that are played to the end by the real rules: a hand, the dealer's hand, a guess game."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from games.coach.odds import best_move
from games.coach.set_hands import BET
from games.coach.table import values_now
from games.course.figures import Figures
from games.course.scene import Diagram, Scene, ShownHand, Token, shown_cards
from games.course.sentences import Text
from games.course.steps import Choice, Given, Step, only, read_choice
from games.course.typed import read_number
from games.guess.context import number_line
from games.rules import blackjack
from games.rules.blackjack import Game, dealer_draws, legal_moves
from games.rules.cards import BACK, total
from games.rules.errors import Refusal
from games.rules.guess import GuessState, par
from games.rules.hand import Move
from games.rules.ruleset import CASINO
from games.rules.settlement import outcome
from games.rules.shuffle import ListedShoe
from games.wording.cards import total_name
from games.wording.moves import move_key, move_label

HAND_IS_OVER = _("Here is how the hand ended.")
# A step's own hint is about its first move. These are for later ones, by the right move.
LATER_HINTS = {
    Move.DRAW: _("{hand.total} is still too low against the dealer's {hand.up}."),
    Move.HOLD: _("{hand.total} is a good total, and most cards would bust it."),
}


@dataclass(frozen=True, kw_only=True)
class _PressMoves(Step):
    control = "choices"
    verdicts = {
        **Step.verdicts,
        "right": _("Good move!"),
        "shown": _("The right move was {answer}."),
    }

    # The cards that are drawn, in order.
    pile: str = ""
    # The moves that have been taught.
    moves: tuple[Move, ...] = (Move.DRAW, Move.HOLD)

    def offered(self, given: Given) -> list[Move]:
        return list(self.moves)

    def choices(self, given: Given) -> list[Choice]:
        return [
            Choice(move.value, move_label(move), move_key(move)) for move in self.offered(given)
        ]

    def read(self, sent: list[str], given: Given) -> str:
        return read_choice(sent, self.choices(given))

    def label(self, answer: str) -> str:
        return move_label(answer)


@dataclass(frozen=True, kw_only=True)
class PlayHand(_PressMoves):
    """The coach chooses the right move. `why` may name the hand at its {end}."""

    def game(self, given: Given) -> Game:
        (first, second), (up, hole) = self.mine.split(), self.dealer.split()
        shoe = ListedShoe([first, up, second, hole, *self.pile.split()], CASINO.decks)
        game = blackjack.deal(CASINO, shoe, [BET])
        for move in given:
            game = blackjack.play(game, 0, Move(move))
        return game

    def figures(self, given: Given = ()) -> Figures:
        game = self.game(given)
        hand = game.seats[0].hands[0] if game.turn is None else game.hand_in_play
        return Figures(hand.cards, game.dealer)

    def offered(self, given: Given) -> list[Move]:
        return [move for move in self.moves if move in legal_moves(self.game(given), 0)]

    def right_answer(self, given: Given) -> str:
        return best_move(values_now(self.game(given), 0), self.offered(given)).value

    def is_solved(self, given: Given) -> bool:
        return self.game(given).turn is None

    def prompt(self, given: Given) -> str:
        if not given:
            return super().prompt(given)
        if self.is_solved(given):
            return str(HAND_IS_OVER)
        if Move.SPLIT in given:
            return self.fill(_("The hand in the gold frame has {hand.total}. What now?"), given)
        return self.fill(_("You have {hand.total}. What now?"), given)

    def fault(self, answer: str, given: Given) -> str:
        hint = LATER_HINTS[Move(self.right_answer(given))] if given else self.hint
        return self.fill(hint, given)

    def explanation(self, given: Given) -> str:
        return self.fill(self.why, (), end=self.figures(given))

    def scene(self, given: Given) -> Scene:
        game = self.game(given)
        is_over, hands = game.turn is None, game.seats[0].hands
        seen = [*self.game(given[:-1]).visible_cards, BACK] if given else []
        dealer = game.dealer if is_over else (game.dealer[0], BACK)
        return Scene(
            ShownHand(shown_cards(dealer, seen), str(total(dealer).points) if is_over else ""),
            [
                ShownHand(
                    shown_cards(hand.cards, seen),
                    total_name(hand.total) if len(hand.cards) > 1 else "",
                    outcome(game, hand) if is_over else "",
                    is_in_play=len(hands) > 1 and not is_over and index == game.hand_index,
                )
                for index, hand in enumerate(hands)
            ],
            diagram=self.diagram(self.figures()) if self.diagram and not given else None,
        )


@dataclass(frozen=True, kw_only=True)
class PlayDealer(_PressMoves):
    """The dealer's rule chooses the right move. `why` may name the hand at its {end}."""

    def figures(self, given: Given = ()) -> Figures:
        drawn = self.pile.split()[: given.count(Move.DRAW)]
        return Figures(tuple(self.mine.split()), (*self.dealer.split(), *drawn))

    def right_answer(self, given: Given) -> str:
        must_draw = dealer_draws(total(self.figures(given).dealer), CASINO.h17)
        return (Move.DRAW if must_draw else Move.HOLD).value

    def is_solved(self, given: Given) -> bool:
        return Move.HOLD in given or self.figures(given).dealer_total > 21

    def prompt(self, given: Given) -> str:
        if not given:
            return super().prompt(given)
        if self.is_solved(given):
            return str(HAND_IS_OVER)
        return self.fill(_("The dealer has {hand.dealer_total}. What does the rule say?"), given)

    def explanation(self, given: Given) -> str:
        return self.fill(self.why, (), end=self.figures(given))

    def scene(self, given: Given) -> Scene:
        hand, before = self.figures(given), self.figures(given[:-1])
        seen = (*before.cards, *before.dealer) if given else ()
        result = hand.outcome if self.is_solved(given) else ""
        return Scene(
            ShownHand(shown_cards(hand.dealer, seen), str(hand.dealer_total), is_in_play=True),
            [ShownHand(shown_cards(hand.cards, seen), str(hand.total), result)],
        )


@dataclass(frozen=True, kw_only=True)
class FindNumber(Step):
    """A guess is right if halving from there is still sure to finish within par.

    Sentences may name the {low} and {high} ends of what is possible, and the {tries} so far.
    """

    control = "number"
    verdicts = {**Step.verdicts, "right": _("Good guess!"), "shown": _("The middle was {answer}.")}

    maximum: int
    secret: int

    def guesser(self, given: Given) -> GuessState:
        return GuessState(self.maximum, self.secret, tuple(map(int, given)))

    def fill(self, sentence: Text, given: Given, **blanks: object) -> str:
        low, high = self.guesser(given).ranges()[-1]
        return super().fill(sentence, given, low=low, high=high, tries=len(given), **blanks)

    def read(self, sent: list[str], given: Given) -> str:
        guess, (low, high) = read_number(only(sent)), self.guesser(given).ranges()[-1]
        if guess.denominator != 1 or not low <= guess <= high:
            raise Refusal("Type a whole number from %(low)s to %(high)s.", low=low, high=high)
        return str(guess)

    def right_answer(self, given: Given) -> str:
        return str(sum(self.guesser(given).ranges()[-1]) // 2)

    def is_right(self, answer: str, given: Given) -> bool:
        tries = len(given) + 1 + par(self._most_left(answer, given))
        return int(answer) == self.secret or tries <= par(self.maximum)

    def is_solved(self, given: Given) -> bool:
        return self.guesser(given).solved

    def prompt(self, given: Given) -> str:
        if not given:
            return super().prompt(given)
        if self.is_solved(given):
            sentence = _("My number was {guess}.")
        elif int(given[-1]) > self.secret:
            sentence = _("{guess} is too high. Guess the middle of what is left, {low} to {high}.")
        else:
            sentence = _("{guess} is too low. Guess the middle of what is left, {low} to {high}.")
        return self.fill(sentence, given, guess=given[-1])

    def fault(self, answer: str, given: Given) -> str:
        left = self._most_left(answer, given)
        sentence = ngettext(
            "{guess} could leave {left} number, so try nearer the middle.",
            "{guess} could leave {left} numbers, so try nearer the middle.",
            left,
        )
        return self.fill(f"{sentence} {self.hint}", given, guess=answer, left=left)

    def explanation(self, given: Given) -> str:
        return self.fill(self.why, given)

    def scene(self, given: Given) -> Scene:
        tokens = [Token(guess, "won" if int(guess) == self.secret else "tied") for guess in given]
        guesses = Diagram(_("Your guesses"), tokens=tokens) if given else None
        return Scene(line=number_line(self.guesser(given)), diagram=guesses)

    def _most_left(self, answer: str, given: Given) -> int:
        low, high = self.guesser(given).ranges()[-1]
        return max(int(answer) - low, high - int(answer))
