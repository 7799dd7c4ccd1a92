from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.coach.set_hands import BET
from games.course.figures import ONE_OF_EACH, Figures
from games.course.lesson import Lesson, Use
from games.course.playing import PlayHand
from games.course.steps import YES_OR_NO, Choose, TapCards
from games.rules.blackjack import deal, legal_moves, play
from games.rules.hand import Move
from games.rules.ruleset import CASINO
from games.rules.shuffle import ListedShoe

MOVES = (Move.DRAW, Move.HOLD, Move.DOUBLE)


def may_go_on_after_doubling(hand: Figures) -> bool:
    first, second, third = hand.cards
    shoe = ListedShoe([first, hand.dealer[0], second, "TS", third, "TH"], CASINO.decks)
    return bool(legal_moves(play(deal(CASINO, shoe, [BET]), 0, Move.DOUBLE), 0))


LESSON = Lesson(
    key="double",
    name=pgettext_lazy("a lesson", "Doubling"),
    about=_("Make your best hands count twice."),
    cover="6S 5D",
    steps=(
        TapCards(
            say=_(
                "Some totals love one more card. "
                "Tap every card that would turn your {hand.total} into 19, 20 or 21."
            ),
            mine="6S 5D",
            row=ONE_OF_EACH,
            belongs=lambda hand, card: hand.taking(card).total >= 19,
            hint=_(
                # Translators: {card} is 7, Queen, Ace or the like. Use no article that varies.
                "The {card} would make {after.total}, so tap that too."
            ),
            extra=_(
                # Translators: {card} is 7, Queen, Ace or the like. Use no article that varies.
                "The {card} would make only {after.total}."
            ),
            why=_("Nearly half of the kinds make a great hand, and none can bust you."),
        ),
        PlayHand(
            say=_(
                "*{Double}* takes exactly one more card, and the hand wins or loses 2 points. "
                "Try it on this {hand.total}."
            ),
            mine="6S 5D",
            dealer="6H TC",
            pile="9D 2S",
            moves=MOVES,
            hint=_(
                "{hand.total} against a weak {hand.up} is a great start. "
                "{Double} is worth {hand.values[double]:+.2f} points, twice as much as {Draw}."
            ),
            why=_(
                "Your one card made {end.total}, against the dealer's {end.dealer_total}. "
                "You win 2 points!"
            ),
        ),
        Choose(
            say=_(
                "You doubled on your first two cards, and got only a 2. May you take another card?"
            ),
            mine="7C 4H 2D",
            dealer="5S",
            options=YES_OR_NO,
            answer=may_go_on_after_doubling,
            hint=_("Doubling gives exactly one card, even if that leaves you on {hand.total}."),
            why=_("You are stuck with {hand.total}. That is the price of playing for 2 points."),
        ),
        PlayHand(
            say=_(
                "Double on 10 or 11 when your total is higher than the up card. "
                "What about this hand?"
            ),
            mine="7D 3S",
            dealer="5C QH",
            pile="KS 8D",
            moves=MOVES,
            hint=_(
                "Your {hand.total} is higher than the dealer's {hand.up}. {Double} is worth "
                "{hand.values[double]:+.2f} points, and {Draw} only {hand.values[draw]:+.2f}."
            ),
            why=_("You made {end.total}, and the dealer bust. That is 2 more points."),
        ),
        PlayHand(
            say=_("You have {hand.total} again. Check the up card before you press."),
            mine="6C 4D",
            dealer="KH 8S",
            pile="3S 7H",
            moves=MOVES,
            hint=_(
                "Your {hand.total} is not higher than the dealer's {hand.up}, and it is too low to "
                "stop on. Take a card the usual way."
            ),
            why=_(
                "You needed two cards to reach {end.total}. Doubling would have given you only one."
            ),
        ),
    ),
    takeaway=_(
        "Double on 10 or 11 when your total is higher than the up card. "
        "A dealer's ace counts as 11."
    ),
    use=Use("casino", _("Double at a Casino table")),
    words=(_("*{Double}*: Take exactly one more card, and play for 2 points."),),
)
