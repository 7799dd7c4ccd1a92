from games.course.lesson import Lesson, Use
from games.course.playing import PlayHand
from games.course.steps import Choose
from games.rules.cards import points
from games.rules.hand import Move

MOVES = (Move.DRAW, Move.HOLD, Move.DOUBLE, Move.SPLIT)

LESSON = Lesson(
    key="split",
    name="Splitting",
    about="Turn one hand into two.",
    cover="8H 8S",
    steps=(
        Choose(
            say="Two cards that count the same are a *pair*. Is this hand a pair?",
            mine="KC TH",
            options={True: "Yes", False: "No"},
            answer=lambda hand: points(hand.cards[0]) == points(hand.cards[1]),
            hint="They look different, but they count {hand.addition}.",
            why="Both count 10, so they are a pair.",
        ),
        PlayHand(
            say="*Split* turns a pair into two hands, each with a new card and its own point to "
            "win or lose. Try it, because {hand.total} is an awful total.",
            mine="8H 8S",
            dealer="7D TC",
            pile="KD QS",
            moves=MOVES,
            hint="Kept together, the 8s make {hand.total} and usually lose. "
            "Apart, each can grow into 18.",
            why="One bad hand became two good ones. Both beat the dealer's {end.dealer_total}!",
        ),
        PlayHand(
            say="An ace is the best start that a hand can have. What will you do with two?",
            mine="AC AH",
            dealer="8D QC",
            pile="JS 9D",
            moves=MOVES,
            hint="Together the aces make only {hand.total}. Apart, each starts a hand at 11.",
            why="Split aces get just one new card each. That was enough to win twice.",
        ),
        PlayHand(
            say="Not every pair is better apart. What will you do with this one?",
            mine="KS QH",
            dealer="9C TD",
            moves=MOVES,
            hint="You already have {hand.total}. {Hold} is worth {hand.values[hold]:+.2f} points, "
            "and Split only {hand.values[split]:+.2f}.",
            why="{hand.total} is too good to break up. It beats the dealer's {end.dealer_total}.",
        ),
        PlayHand(
            say="Here is one more pair. Think about its total before you press.",
            mine="5D 5C",
            dealer="6S JH",
            pile="9H 7C",
            moves=MOVES,
            hint="Two 5s make {hand.total}, which is higher than the dealer's {hand.up}. "
            "Which move makes a good start count twice?",
            why="A 5 is a poor start, but {hand.total} is a great one. Doubling won you 2 points.",
        ),
    ),
    takeaway="Split aces and 8s. Never split 5s or 10s.",
    use=Use("casino-practice", "Practise with pairs and more"),
    words={"pair": "Two cards that count the same.", "Split": "Turn a pair into two hands."},
)
