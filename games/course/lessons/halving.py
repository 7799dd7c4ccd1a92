from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.course.figures import Figures
from games.course.lesson import Lesson, Use
from games.course.playing import FindNumber
from games.course.scene import Bar, Diagram, Token
from games.course.steps import Choose, TypeNumber
from games.rules.guess import par

MAXIMUM = 100
FIRST_GUESSES = (10, 50, 90)


def most_left(guess: int) -> int:
    return max(guess - 1, MAXIMUM - guess)


def halves(maximum: int) -> list[int]:
    """The most numbers that are still possible before each guess."""
    return [maximum >> guesses for guesses in range(par(maximum))]


def all_numbers(hand: Figures) -> Diagram:
    return Diagram(
        _("The secret is somewhere from 1 to 100"),
        tokens=[Token(str(number), "tied") for number in (1, *range(10, MAXIMUM + 1, 10))],
    )


def shrinking(hand: Figures) -> Diagram:
    bars = [Bar("", str(left), left / MAXIMUM) for left in halves(MAXIMUM)]
    return Diagram(_("Numbers still possible before each guess"), bars=bars)


def blanks() -> dict[str, int]:
    return {
        "par": par(MAXIMUM),
        "wider_par": par(2 * MAXIMUM),
        "after_10": most_left(10),
        "after_50": most_left(50),
    }


LESSON = Lesson(
    key="halving",
    name=pgettext_lazy("a lesson", "Halving"),
    about=_("Find a secret number in seven guesses."),
    cover="7D back",
    steps=(
        Choose(
            say=_(
                "Find my secret number: I will say if a guess is too high or too low. "
                "Which first guess is sure to rule out the most?"
            ),
            diagram=all_numbers,
            more_blanks=blanks,
            options={guess: str(guess) for guess in FIRST_GUESSES},
            answer=lambda hand: min(FIRST_GUESSES, key=most_left),
            hint=_(
                "A guess near one end could leave about {after_10} numbers. "
                "Which guess leaves the same on both sides?"
            ),
            why=_(
                "Too high or too low, at most {after_50} numbers are left. "
                "Always guessing the middle is called *halving*."
            ),
        ),
        FindNumber(
            say=_("Warm up with a number from {low} to {high}. Guess the middle each time."),
            maximum=10,
            secret=7,
            hint=_("Add {low} and {high}, then halve it."),
            why=_(
                # Translators: such as the third guess.
                "Guess number {tries} found it."
            ),
        ),
        FindNumber(
            say=_(
                # Translators: {par} is 7, here and in the rest of this lesson.
                "Now my number is from {low} to {high}. Find it in {par} guesses or fewer."
            ),
            maximum=MAXIMUM,
            secret=73,
            more_blanks=blanks,
            hint=_("Add {low} and {high}, then halve it."),
            why=_(
                # Translators: such as the sixth guess.
                "There were 100 numbers, and guess number {tries} found it!"
            ),
        ),
        TypeNumber(
            say=_(
                "Each guess halves what is left, and the last number needs a guess too. "
                "How many guesses can it take?"
            ),
            diagram=shrinking,
            more_blanks=blanks,
            answer=lambda hand: par(MAXIMUM),
            hint=_("Each bar takes one guess. Count the bars."),
            why=_("{par} guesses always do it, whatever the number. That target is called *par*."),
        ),
        TypeNumber(
            say=_(
                "What if my number were from 1 to 200? Type the most guesses that it could take."
            ),
            diagram=shrinking,
            more_blanks=blanks,
            answer=lambda hand: par(2 * MAXIMUM),
            hint=_("One guess cuts 200 numbers down to 100. Those 100 take {par} more."),
            why=_("Twice as many numbers cost just one more guess: {wider_par}."),
        ),
    ),
    takeaway=_("Guess the middle, and half of the numbers vanish every time."),
    use=Use("guess", _("Play guess a number")),
    words=(
        _("*halving*: Always guessing the middle."),
        _("*par*: The most guesses that halving can need."),
    ),
)
