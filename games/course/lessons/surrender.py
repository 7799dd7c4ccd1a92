from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.course.diagrams import values_of
from games.course.figures import ONE_OF_EACH, Figures
from games.course.lesson import Lesson, Use
from games.course.playing import PlayHand
from games.course.scene import Diagram, Token
from games.course.steps import Choose, TapCards
from games.rules.cards import points
from games.rules.hand import Move
from games.wording.numbers import short_dollars, with_minus

MOVES = (Move.DRAW, Move.HOLD, Move.DOUBLE, Move.SURRENDER)
TENS = sum(points(card) == 10 for card in ONE_OF_EACH.split())
OTHERS = len(ONE_OF_EACH.split()) - TENS


def thirteen_bets(hand: Figures) -> Diagram:
    won, lost = f"+{short_dollars(2_00)}", with_minus(short_dollars(-1_00))
    tokens = [*[Token(won, "won")] * TENS, *[Token(lost, "lost")] * OTHERS]
    return Diagram(_("13 usual insurance bets of $1"), tokens=tokens)


def insurance_blanks() -> dict[str, object]:
    return {
        "wins": TENS,
        "won": short_dollars(2_00 * TENS),
        "losses": OTHERS,
        "lost": short_dollars(1_00 * OTHERS),
    }


LESSON = Lesson(
    key="surrender",
    name=pgettext_lazy("a lesson", "Surrender and insurance"),
    about=_("Know when to give up, and when to say no."),
    cover="AD back",
    steps=(
        PlayHand(
            say=_(
                "*{Surrender}* gives up your first two cards, and loses only half a point. "
                "Press the move that loses least here."
            ),
            mine="TH 6C",
            dealer="KS QD",
            moves=MOVES,
            diagram=values_of(Move.DRAW, Move.HOLD, Move.SURRENDER),
            hint=_(
                "Playing on with {hand.total} against a {hand.up} loses more than half a point on "
                "average. Look for the figure closest to zero."
            ),
            why=_("{hand.total} against a 9, 10 or ace is so bad that half a point is a bargain."),
        ),
        PlayHand(
            say=_("{Surrender} is only for the very worst hands. What is best with this one?"),
            mine="TH 6C",
            dealer="5D 9S",
            pile="JC",
            moves=MOVES,
            hint=_(
                "The dealer's {hand.up} is weak. Waiting is worth {hand.values[hold]:+.2f} points, "
                "which is better than {hand.values[surrender]:+.2f} for giving up."
            ),
            why=_(
                "Against a weak {hand.up}, your {hand.total} wins "
                "{hand.chances.win_by_holding:.0%} of the time. That is too often to give up."
            ),
        ),
        TapCards(
            say=_(
                "The dealer's up card is an ace. "
                "Tap every hidden card that would make it a blackjack."
            ),
            dealer="AD",
            row=ONE_OF_EACH,
            belongs=lambda hand, card: Figures((*hand.dealer, card), ()).total == 21,
            more_blanks=insurance_blanks,
            hint=_(
                # Translators: {card} is 7, Queen, Ace or the like. Use no article that varies.
                "The {card} counts 10, so it makes a blackjack too."
            ),
            extra=_(
                # Translators: {card} is 7, Queen, Ace or the like. Use no article that varies.
                "With the {card} hidden, the dealer would have less than 21."
            ),
            why=_(
                "Only {wins} of the 13 kinds do it. "
                "Next, see what happens if you *bet* on it, by risking money."
            ),
        ),
        Choose(
            say=_(
                "*Insurance* is a bet that the dealer has blackjack: $1 wins $2 if so, and is lost "
                "if not. How do 13 of these bets usually end?"
            ),
            diagram=thirteen_bets,
            more_blanks=insurance_blanks,
            options={8: _("Gain $8"), 0: _("No change"), -1: _("Lose $1")},
            answer=lambda hand: 2 * TENS - OTHERS,
            hint=_(
                # Translators: there are 4 wins and 9 losses. {won} is money, with its dollar sign.
                "The {wins} wins bring in {won}. Now take away the {losses} losses of $1."
            ),
            why=_(
                # Translators: both blanks are money, with their dollar signs.
                "You win {won} but lose {lost}. Insurance loses on average, so it is a bad bet."
            ),
        ),
        PlayHand(
            say=_(
                "*{Insure}* makes that bet, and *{Decline}* says no thanks. "
                "You have a lovely {hand.total}, so which will it be?"
            ),
            mine="KC JD",
            dealer="AH 7S",
            moves=(Move.INSURE, Move.DECLINE, Move.DRAW, Move.HOLD),
            more_blanks=insurance_blanks,
            hint=_(
                # Translators: {wins} is 4.
                "Your {hand.total} does not help that bet. "
                "It still wins only about {wins} times in 13."
            ),
            why=_("The dealer had no blackjack. Saying no saved money, and your {end.total} won."),
        ),
    ),
    takeaway=_(
        "Surrender hard 16 against a 9, 10 or ace, unless it is two 8s. Say no to insurance."
    ),
    use=Use("casino-practice", _("Practise every move")),
    words=(
        _("*{Surrender}*: Give up your first two cards, and lose half a point."),
        _("*bet*: Money risked on a guess."),
        _("*insurance*: A bet that the dealer has blackjack."),
    ),
)
