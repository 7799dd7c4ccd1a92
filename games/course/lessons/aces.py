from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.course.lesson import Lesson, Use
from games.course.steps import Choose, TapCards, TypeNumber

SOFT_OR_HARD = {True: pgettext_lazy("a hand", "Soft"), False: pgettext_lazy("a hand", "Hard")}

LESSON = Lesson(
    key="aces",
    name=pgettext_lazy("a lesson", "Aces"),
    about=_("Meet the card that counts two ways."),
    cover="AS KH",
    steps=(
        TypeNumber(
            say=_(
                "The A is an *ace*, and it counts 11 whenever that fits. What is this hand's total?"
            ),
            mine="AH 6S",
            hides_totals=True,
            answer=lambda hand: hand.total,
            hint=_("11 fits without going over 21, so add {hand.addition}."),
            why="{hand.addition} = {hand.total}.",
        ),
        TypeNumber(
            say=_("If 11 would bust you, the ace counts 1 instead. What is the total now?"),
            mine="AH 6S 9D",
            hides_totals=True,
            answer=lambda hand: hand.total,
            hint=_("With the ace as 11 you would bust with {hand.high_total}. Count it as 1."),
            why=_("{hand.addition} = {hand.total}. The ace shrank, and saved you."),
        ),
        Choose(
            say=_(
                "A hand with an ace counting 11 is *soft*, and any other is *hard*. Which is this?"
            ),
            mine="AC 7D",
            options=SOFT_OR_HARD,
            answer=lambda hand: hand.is_soft,
            hint=_("This hand is {hand.addition}, so its ace counts 11."),
            why=_(
                "This is soft {hand.total}. "
                "One more card cannot bust it, because the ace can shrink to 1."
            ),
        ),
        Choose(
            say=_("This hand has an ace too. Is it soft or hard?"),
            mine="AD 5C QS",
            options=SOFT_OR_HARD,
            answer=lambda hand: hand.is_soft,
            hint=_("This hand is {hand.addition}, so its ace counts only 1."),
            why=_("This is hard {hand.total}. Its ace counts 1 already, and cannot shrink again."),
        ),
        TapCards(
            say=_(
                "Making 21 with your first two cards is a *blackjack*. "
                "Tap every card that would make one with your ace."
            ),
            mine="AS",
            row="9H TC 5D JD AC KH",
            belongs=lambda hand, card: hand.taking(card).total == 21,
            hint=_(
                # Translators: {card} is 7, Queen, Ace or the like. Use no article that varies.
                "The {card} counts 10, so it makes 21 with an ace too."
            ),
            extra=_(
                # Translators: {card} is 7, Queen, Ace or the like. Use no article that varies.
                "The {card} would make only {after.total}."
            ),
            why=_("An ace and any card that counts 10 make a blackjack, the best hand of all."),
        ),
        TypeNumber(
            say=_("Each ace can count 1 or 11. What is the best total for these three cards?"),
            mine="AS AD 8C",
            hides_totals=True,
            answer=lambda hand: hand.total,
            hint=_("Two 11s would bust you. Count one ace as 11 and the other as 1."),
            why=_("{hand.addition} = {hand.total}. One ace still counts 11, so the hand is soft."),
        ),
    ),
    takeaway=_("An ace counts 11 when it fits, and 1 when it does not."),
    use=Use("classic", _("Look for aces at a table")),
    words=(
        _("*ace*: The A. It counts 11 if that fits, or else 1."),
        _("*soft*: A hand with an ace that counts 11."),
        _("*hard*: A hand that is not soft."),
        _("*blackjack*: 21 with your first two cards."),
    ),
)
