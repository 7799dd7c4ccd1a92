from fractions import Fraction

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.coach.odds import best_move
from games.course.diagrams import ten_hands, values_of
from games.course.lesson import Lesson, Use
from games.course.playing import PlayHand
from games.course.sentences import lazy_number
from games.course.steps import Choose, TypeNumber
from games.rules.hand import Move

TWO_MOVES = (Move.DRAW, Move.HOLD)

LESSON = Lesson(
    key="expected-value",
    name=pgettext_lazy("a lesson", "Good move, bad luck"),
    about=_("See why the best move can still lose."),
    cover="TD 4S",
    steps=(
        TypeNumber(
            say=_(
                "Let's keep score: a win is +1 *point*, a loss is -1 and a tie is 0. "
                "What do these 10 hands score in all?"
            ),
            mine="KS QD",
            dealer="6H",
            diagram=ten_hands,
            answer=lambda hand: hand.points_in_ten,
            hint=_(
                # Translators: there are 8 wins and 1 loss.
                "Start with the {hand.wins_in_ten} wins, and take away {hand.losses_in_ten} for "
                "losing."
            ),
            why=_(
                # Translators: the figures are 8, 1 and 7.
                "{hand.wins_in_ten} won and {hand.losses_in_ten} lost make {hand.points_in_ten} "
                "points."
            ),
        ),
        TypeNumber(
            say=_(
                # Translators: there are 7 points.
                "The average score for one hand is a move's *expected value*. "
                "What is {hand.points_in_ten} points shared among 10 hands?"
            ),
            mine="KS QD",
            dealer="6H",
            diagram=ten_hands,
            answer=lambda hand: Fraction(hand.points_in_ten, 10),
            hint=_(
                # Translators: name your language's decimal mark.
                "Work out {hand.points_in_ten} ÷ 10. "
                "It is less than 1, so it starts with 0 and a dot."
            ),
            why=_(
                "With these cards, {Hold} has an expected value of {hand.values[hold]:+.1f} points "
                "a hand."
            ),
        ),
        Choose(
            say=_("This hand is not so good. What is the expected value of {Hold} here?"),
            mine="TD 4S",
            dealer="4C",
            diagram=ten_hands,
            options={tenths: lazy_number(tenths / 10, "+.1f") for tenths in (4, -2, -6)},
            answer=lambda hand: hand.points_in_ten,
            hint=_(
                # Translators: there are 6 losses and 4 wins.
                "Take the {hand.losses_in_ten} losses away from the {hand.wins_in_ten} wins, then "
                "divide by 10."
            ),
            why=_(
                # Translators: the figures are -2 and -0.2.
                "{hand.points_in_ten} points in 10 hands is {hand.values[hold]:+.1f} a hand. "
                "Below zero means losing on average."
            ),
        ),
        PlayHand(
            say=_("Both moves lose on average, so the best is the one that loses less. Press it."),
            mine="TD 4S",
            dealer="4C 7H",
            pile="9S",
            diagram=values_of(*TWO_MOVES),
            hint=_(
                "{hand.values[draw]:+.2f} is further below zero than {hand.values[hold]:+.2f}, so "
                "it loses more."
            ),
            why=_("The dealer got lucky and made {end.dealer_total}. The best move lost!"),
        ),
        Choose(
            say=_("You just lost with these cards. What should you do next time you get them?"),
            mine="TD 4S",
            dealer="4C",
            diagram=values_of(*TWO_MOVES),
            options={Move.DRAW: _("Switch to {Draw}"), Move.HOLD: _("{Hold} again")},
            answer=lambda hand: best_move(hand.values, TWO_MOVES),
            hint=_("One loss does not change the chances. {Draw} still loses more on average."),
            why=_(
                "It was a good move with bad luck. "
                "Judge a move by its expected value, not by one result."
            ),
        ),
    ),
    takeaway=_("The best move has the highest expected value, even on the days when it loses."),
    use=Use("odds", _("Look up any hand's expected values")),
    words=(
        _("*point*: A win scores +1, and a loss scores -1."),
        _("*expected value*: What a move scores on average."),
    ),
)
