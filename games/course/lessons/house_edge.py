from games.coach.returns import round_return
from games.course.figures import Figures
from games.course.lesson import Lesson, Use
from games.course.scene import Bar, Diagram, Token
from games.course.steps import WHO_WINS, Choose, TypeNumber
from games.rules.money import dollars
from games.rules.ruleset import CASINO

PURSE = 100
LOST_BETS = [2**losses for losses in range(6)]
NEXT_BET = 2 * LOST_BETS[-1]
LEFT = PURSE - sum(LOST_BETS)


def returns() -> dict[str, float]:
    """What each way of playing gains for a dollar bet."""
    found = round_return(CASINO)
    return {
        "Best moves": found.optimal,
        "Copy the dealer": found.like_dealer,
        "Never bust": found.never_bust,
    }


def ways_to_play(hand: Figures) -> Diagram:
    worst = -min(returns().values())
    bars = [
        Bar(way, dollars(100_00 * gain).replace("-", "\N{MINUS SIGN}"), gain / worst)
        for way, gain in returns().items()
    ]
    return Diagram("Average result for every $100 bet", bars=bars)


def copying_cost() -> int:
    """In whole dollars, for every $100 bet."""
    return round(-100 * round_return(CASINO).like_dealer)


def edge_blanks() -> dict[str, object]:
    return {
        "best": dollars(-100_00 * round_return(CASINO).optimal),
        "copying": copying_cost(),
        "in_all": 5 * copying_cost(),
    }


def losing_run(hand: Figures) -> Diagram:
    return Diagram("Six bets lost in a row", tokens=[Token(f"${bet}", "lost") for bet in LOST_BETS])


def run_blanks() -> dict[str, object]:
    return {
        "addition": " + ".join(map(str, LOST_BETS)),
        "lost": sum(LOST_BETS),
        "purse": PURSE,
        "left": LEFT,
        "next": NEXT_BET,
    }


LESSON = Lesson(
    key="house-edge",
    name="Why the house wins",
    about="See what playing for money costs.",
    cover="KH KS",
    steps=(
        Choose(
            say="The dealer plays for the casino, which is called the *house*. "
            "If you bust, and then the dealer busts too, who wins?",
            mine="TC 5H 8D",
            dealer="QS 6H 7C",
            options=WHO_WINS,
            answer=lambda hand: hand.winner,
            hint="You play first. Your {hand.total} lost before the dealer took a card.",
            why="You bust first, so you had already lost. That one rule is why the house wins.",
        ),
        Choose(
            say="Here are three ways to play for money. Does any of them win on average?",
            diagram=ways_to_play,
            more_blanks=edge_blanks,
            options={True: "Yes, the best moves", False: "No, they all lose"},
            answer=lambda hand: max(returns().values()) > 0,
            hint="Look at the minus signs. Even the best moves lose {best} for every $100 bet.",
            why="The share of each bet that the house keeps on average is the *house edge*. "
            "Good moves make it small, but it is still there.",
        ),
        TypeNumber(
            say="Copying the dealer loses about ${copying} for every $100 bet. "
            "If your bets add up to $500, about how many dollars do you lose?",
            diagram=ways_to_play,
            more_blanks=edge_blanks,
            answer=lambda hand: 5 * copying_cost(),
            hint="$500 is 5 lots of $100, and each lot costs about ${copying}.",
            why="5 \N{MULTIPLICATION SIGN} ${copying} = ${in_all}. "
            "The longer you play, the more the edge costs.",
        ),
        TypeNumber(
            say="Sam has a plan: double the bet after every loss, so that one win pays it all "
            "back. How many dollars do these six losses cost?",
            diagram=losing_run,
            more_blanks=run_blanks,
            answer=lambda hand: sum(LOST_BETS),
            hint="Add up the bets: {addition}.",
            why="Sam has lost ${lost}, all to win $1. "
            "Play for long enough, and a run like this will come.",
        ),
        Choose(
            say="Sam began with ${purse} and has lost ${lost}. "
            "Can Sam make the next bet in the plan?",
            diagram=losing_run,
            more_blanks=run_blanks,
            options={True: "Yes", False: "No"},
            answer=lambda hand: LEFT >= NEXT_BET,
            hint="The next bet is ${next}, and Sam has ${left} left.",
            why="The plan needs ${next}, but only ${left} is left. "
            "One bad run wipes out many small wins.",
        ),
        Choose(
            say="Every bet loses a little on average, whatever happened before it. "
            "So what do Sam's bigger bets do?",
            diagram=losing_run,
            more_blanks=edge_blanks,
            options={True: "Beat the house", False: "Lose more on average"},
            answer=lambda hand: NEXT_BET * max(returns().values()) > 0,
            hint="The cards do not know that Sam has been losing. "
            "Every $100 bet still loses at least {best} on average.",
            why="Adding up losing bets never makes a winning plan. "
            "That is why you only use play money here.",
        ),
    ),
    takeaway="The house keeps a little of every bet, and doubling after a loss cannot change that.",
    use=Use("simulate", "Watch thousands of hands play out"),
    words={
        "house": "The casino.",
        "house edge": "The share of each bet that the house keeps on average.",
    },
)
