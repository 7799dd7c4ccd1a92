from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.course.lesson import Lesson, Use
from games.course.playing import PlayHand
from games.course.steps import YES_OR_NO, Choose
from games.rules.cards import points
from games.rules.hand import Move

MOVES = (Move.DRAW, Move.HOLD, Move.DOUBLE, Move.SPLIT)

LESSON = Lesson(
    key="split",
    name=pgettext_lazy("a lesson", "Splitting"),
    about=_("Turn one hand into two."),
    cover="8H 8S",
    steps=(
        Choose(
            say=_("Two cards that count the same are a *pair*. Is this hand a pair?"),
            mine="KC TH",
            options=YES_OR_NO,
            answer=lambda hand: points(hand.cards[0]) == points(hand.cards[1]),
            hint=_("They look different, but they count {hand.addition}."),
            why=_("Both count 10, so they are a pair."),
        ),
        PlayHand(
            say=_(
                "*{Split}* turns a pair into two hands, each with a new card and its own point to "
                "win or lose. Try it, because {hand.total} is an awful total."
            ),
            mine="8H 8S",
            dealer="7D TC",
            pile="KD QS",
            moves=MOVES,
            hint=_(
                "Kept together, the 8s make {hand.total} and usually lose. "
                "Apart, each can grow into 18."
            ),
            why=_("One bad hand became two good ones. Both beat the dealer's {end.dealer_total}!"),
        ),
        PlayHand(
            say=_("An ace is the best start that a hand can have. What will you do with two?"),
            mine="AC AH",
            dealer="8D QC",
            pile="JS 9D",
            moves=MOVES,
            hint=_("Together the aces make only {hand.total}. Apart, each starts a hand at 11."),
            why=_("Split aces get just one new card each. That was enough to win twice."),
        ),
        PlayHand(
            say=_("Not every pair is better apart. What will you do with this one?"),
            mine="KS QH",
            dealer="9C TD",
            moves=MOVES,
            hint=_(
                "You already have {hand.total}. {Hold} is worth {hand.values[hold]:+.2f} points, "
                "and {Split} only {hand.values[split]:+.2f}."
            ),
            why=_(
                "{hand.total} is too good to break up. It beats the dealer's {end.dealer_total}."
            ),
        ),
        PlayHand(
            say=_("Here is one more pair. Think about its total before you press."),
            mine="5D 5C",
            dealer="6S JH",
            pile="9H 7C",
            moves=MOVES,
            hint=_(
                "Two 5s make {hand.total}, which is higher than the dealer's {hand.up}. "
                "Which move makes a good start count twice?"
            ),
            why=_(
                "A 5 is a poor start, but {hand.total} is a great one. Doubling won you 2 points."
            ),
        ),
    ),
    takeaway=_("Split aces and 8s. Never split 5s or 10s."),
    use=Use("casino-practice", _("Practise with pairs and more")),
    words=(
        _("*pair*: Two cards that count the same."),
        _("*{Split}*: Turn a pair into two hands."),
    ),
)
