from games.course.diagrams import values_of
from games.course.figures import ONE_OF_EACH, Figures
from games.course.lesson import Lesson, Use
from games.course.playing import PlayHand
from games.course.scene import Diagram, Token
from games.course.steps import Choose, TapCards
from games.rules.cards import points
from games.rules.hand import Move

MOVES = (Move.DRAW, Move.HOLD, Move.DOUBLE, Move.SURRENDER)
TENS = sum(points(card) == 10 for card in ONE_OF_EACH.split())
OTHERS = len(ONE_OF_EACH.split()) - TENS


def thirteen_bets(hand: Figures) -> Diagram:
    tokens = [*[Token("+$2", "won")] * TENS, *[Token("\N{MINUS SIGN}$1", "lost")] * OTHERS]
    return Diagram("13 usual insurance bets of $1", tokens=tokens)


def insurance_blanks() -> dict[str, int]:
    return {"wins": TENS, "won": 2 * TENS, "losses": OTHERS}


LESSON = Lesson(
    key="surrender",
    name="Surrender and insurance",
    about="Know when to give up, and when to say no.",
    cover="AD back",
    steps=(
        PlayHand(
            say="*Surrender* gives up your first two cards, and loses only half a point. "
            "Press the move that loses least here.",
            mine="TH 6C",
            dealer="KS QD",
            moves=MOVES,
            diagram=values_of(Move.DRAW, Move.HOLD, Move.SURRENDER),
            hint="Playing on with {hand.total} against a {hand.up} loses more than half a point on "
            "average. Look for the figure closest to zero.",
            why="{hand.total} against a 9, 10 or ace is so bad that half a point is a bargain.",
        ),
        PlayHand(
            say="Surrender is only for the very worst hands. What is best with this one?",
            mine="TH 6C",
            dealer="5D 9S",
            pile="JC",
            moves=MOVES,
            hint="The dealer's {hand.up} is weak. Waiting is worth {hand.values[hold]:+.2f} "
            "points, which is better than {hand.values[surrender]:+.2f} for giving up.",
            why="Against a weak {hand.up}, your {hand.total} wins "
            "{hand.chances.win_by_holding:.0%} of the time. That is too often to give up.",
        ),
        TapCards(
            say="The dealer's up card is an ace. "
            "Tap every hidden card that would make it a blackjack.",
            dealer="AD",
            row=ONE_OF_EACH,
            belongs=lambda hand, card: Figures((*hand.dealer, card), ()).total == 21,
            more_blanks=insurance_blanks,
            hint="The {card} counts 10, so it makes a blackjack too.",
            extra="With the {card} hidden, the dealer would have less than 21.",
            why="Only {wins} of the 13 kinds do it. "
            "Next, see what happens if you *bet* on it, by risking money.",
        ),
        Choose(
            say="*Insurance* is a bet that the dealer has blackjack: $1 wins $2 if so, and is lost "
            "if not. How do 13 of these bets usually end?",
            diagram=thirteen_bets,
            more_blanks=insurance_blanks,
            options={8: "Gain $8", 0: "No change", -1: "Lose $1"},
            answer=lambda hand: 2 * TENS - OTHERS,
            hint="The {wins} wins bring in ${won}. Now take away the {losses} losses of $1.",
            why="You win ${won} but lose ${losses}. "
            "Insurance loses on average, so it is a bad bet.",
        ),
        PlayHand(
            say="*Insure* makes that bet, and *Decline* says no thanks. "
            "You have a lovely {hand.total}, so which will it be?",
            mine="KC JD",
            dealer="AH 7S",
            moves=(Move.INSURE, Move.DECLINE, Move.DRAW, Move.HOLD),
            more_blanks=insurance_blanks,
            hint="Your {hand.total} does not help that bet. "
            "It still wins only about {wins} times in 13.",
            why="The dealer had no blackjack. Saying no saved money, and your {end.total} won.",
        ),
    ),
    takeaway="Surrender hard 16 against a 9, 10 or ace, unless it is two 8s. Say no to insurance.",
    use=Use("casino-practice", "Practise every move"),
    words={
        "Surrender": "Give up your first two cards, and lose half a point.",
        "bet": "Money risked on a guess.",
        "insurance": "A bet that the dealer has blackjack.",
    },
)
