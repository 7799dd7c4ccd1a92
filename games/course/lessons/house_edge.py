from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.coach.returns import round_return
from games.course.figures import Figures
from games.course.lesson import Lesson, Use
from games.course.scene import Bar, Diagram, Token
from games.course.sentences import Text
from games.course.steps import WHO_WINS, YES_OR_NO, Choose, TypeNumber
from games.rules.ruleset import CASINO
from games.wording.numbers import dollars, short_dollars, with_minus

PURSE = 100
LOST_BETS = [2**losses for losses in range(6)]
NEXT_BET = 2 * LOST_BETS[-1]
LEFT = PURSE - sum(LOST_BETS)


def returns() -> list[tuple[Text, float]]:
    """What each way of playing gains for a dollar bet."""
    found = round_return(CASINO)
    return [
        (pgettext_lazy("a way to play", "Best moves"), found.optimal),
        (pgettext_lazy("a way to play", "Copy the dealer"), found.like_dealer),
        (pgettext_lazy("a way to play", "Never bust"), found.never_bust),
    ]


def best_return() -> float:
    return max(gain for way, gain in returns())


def ways_to_play(hand: Figures) -> Diagram:
    worst = -min(gain for way, gain in returns())
    bars = [Bar(way, with_minus(dollars(100_00 * gain)), gain / worst) for way, gain in returns()]
    return Diagram(_("Average result for every $100 bet"), bars=bars)


def copying_cost() -> int:
    """In whole dollars, for every $100 bet."""
    return round(-100 * round_return(CASINO).like_dealer)


def edge_blanks() -> dict[str, object]:
    copying = short_dollars(100 * copying_cost())
    return {
        "best": dollars(-100_00 * round_return(CASINO).optimal),
        "copying": copying,
        "product": f"5 \N{MULTIPLICATION SIGN} {copying}",
        "in_all": short_dollars(5 * 100 * copying_cost()),
    }


def losing_run(hand: Figures) -> Diagram:
    tokens = [Token(short_dollars(100 * bet), "lost") for bet in LOST_BETS]
    return Diagram(_("Six bets lost in a row"), tokens=tokens)


def run_blanks() -> dict[str, object]:
    return {
        "addition": " + ".join(map(str, LOST_BETS)),
        "lost": short_dollars(100 * sum(LOST_BETS)),
        "purse": short_dollars(100 * PURSE),
        "left": short_dollars(100 * LEFT),
        "next": short_dollars(100 * NEXT_BET),
    }


LESSON = Lesson(
    key="house-edge",
    name=pgettext_lazy("a lesson", "Why the house wins"),
    about=_("See what playing for money costs."),
    cover="KH KS",
    steps=(
        Choose(
            say=_(
                "The dealer plays for the casino, which is called the *house*. "
                "If you bust, and then the dealer busts too, who wins?"
            ),
            mine="TC 5H 8D",
            dealer="QS 6H 7C",
            options=WHO_WINS,
            answer=lambda hand: hand.winner,
            hint=_("You play first. Your {hand.total} lost before the dealer took a card."),
            why=_("You bust first, so you had already lost. That one rule is why the house wins."),
        ),
        Choose(
            say=_("Here are three ways to play for money. Does any of them win on average?"),
            diagram=ways_to_play,
            more_blanks=edge_blanks,
            options={True: _("Yes, the best moves"), False: _("No, they all lose")},
            answer=lambda hand: best_return() > 0,
            hint=_("Look at the minus signs. Even the best moves lose {best} for every $100 bet."),
            why=_(
                "The share of each bet that the house keeps on average is the *house edge*. "
                "Good moves make it small, but it is still there."
            ),
        ),
        TypeNumber(
            say=_(
                # Translators: this lesson's blanks for money come with their dollar sign.
                "Copying the dealer loses about {copying} for every $100 bet. "
                "If your bets add up to $500, about how many dollars do you lose?"
            ),
            diagram=ways_to_play,
            more_blanks=edge_blanks,
            answer=lambda hand: 5 * copying_cost(),
            hint=_("$500 is 5 lots of $100, and each lot costs about {copying}."),
            why=_(
                # Translators: {product} is such as 5 x $6, and {in_all} is money.
                "{product} = {in_all}. The longer you play, the more the edge costs."
            ),
        ),
        TypeNumber(
            say=_(
                "Sam has a plan: double the bet after every loss, so that one win pays it all "
                "back. How many dollars do these six losses cost?"
            ),
            diagram=losing_run,
            more_blanks=run_blanks,
            answer=lambda hand: sum(LOST_BETS),
            hint=_(
                # Translators: {addition} is a sum, such as 1 + 2 + 4.
                "Add up the bets: {addition}."
            ),
            why=_(
                "Sam has lost {lost}, all to win $1. "
                "Play for long enough, and a run like this will come."
            ),
        ),
        Choose(
            say=_(
                "Sam began with {purse} and has lost {lost}. Can Sam make the next bet in the plan?"
            ),
            diagram=losing_run,
            more_blanks=run_blanks,
            options=YES_OR_NO,
            answer=lambda hand: LEFT >= NEXT_BET,
            hint=_("The next bet is {next}, and Sam has {left} left."),
            why=_(
                "The plan needs {next}, but only {left} is left. "
                "One bad run wipes out many small wins."
            ),
        ),
        Choose(
            say=_(
                "Every bet loses a little on average, whatever happened before it. "
                "So what do Sam's bigger bets do?"
            ),
            diagram=losing_run,
            more_blanks=edge_blanks,
            options={True: _("Beat the house"), False: _("Lose more on average")},
            answer=lambda hand: NEXT_BET * best_return() > 0,
            hint=_(
                "The cards do not know that Sam has been losing. "
                "Every $100 bet still loses at least {best} on average."
            ),
            why=_(
                "Adding up losing bets never makes a winning plan. "
                "That is why you only use play money here."
            ),
        ),
    ),
    takeaway=_(
        "The house keeps a little of every bet, and doubling after a loss cannot change that."
    ),
    use=Use("simulate", _("Watch thousands of hands play out")),
    words=(
        _("*house*: The casino."),
        _("*house edge*: The share of each bet that the house keeps on average."),
    ),
)
