from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.course.lesson import Lesson, Use
from games.course.steps import WHO_WINS, Choose, TapCards, TypeNumber
from games.rules.cards import points

LESSON = Lesson(
    key="goal",
    name=pgettext_lazy("a lesson", "Twenty-one"),
    about=_("Add up cards, and see who wins."),
    cover="KD 6C",
    steps=(
        TypeNumber(
            say=_(
                # Translators: in lessons, write for a child, and keep asterisks around the new
                # word. {hand.…}, {end.…} and {after.…} are numbers. {Draw}, {Hold} and such name
                # buttons.
                "The cards in front of you are your *hand*. What do their numbers add up to?"
            ),
            mine="7H 5S",
            hides_totals=True,
            answer=lambda hand: hand.total,
            hint=_(
                # Translators: {hand.addition} is a sum, such as 7 + 5.
                "Use the number in each card's corner: {hand.addition}."
            ),
            why=_("{hand.addition} = {hand.total}. That is your hand's *total*."),
        ),
        TypeNumber(
            say=_("A picture card (J, Q or K) counts 10. What is this hand's total?"),
            mine="KD 6C",
            hides_totals=True,
            answer=lambda hand: hand.total,
            hint=_("The K counts 10, so add {hand.addition}."),
            why=_(
                # Translators: the cards show J, Q and K in every language.
                "{hand.addition} = {hand.total}. The letters are short for Jack, Queen and King."
            ),
        ),
        TapCards(
            say=_("Tap every card that counts 10."),
            row="9C TD JS 4H QH KC",
            belongs=lambda hand, card: points(card) == 10,
            hint=_(
                # Translators: {card} is 7, Queen, Ace or the like. Use no article that varies.
                "The {card} counts 10 too."
            ),
            extra=_(
                # Translators: {card} is 7, Queen, Ace or the like. Use no article that varies.
                "The {card} is a number card, so it counts only {after.total}."
            ),
            why=_(
                "The 10, Jack, Queen and King all count 10. Their colours and shapes never matter."
            ),
        ),
        Choose(
            say=_("You play against the *dealer*, and the total closer to 21 wins. Who wins here?"),
            mine="QS 9H",
            dealer="TC 7D",
            hides_totals=True,
            options=WHO_WINS,
            answer=lambda hand: hand.winner,
            hint=_(
                "You have {hand.total} and the dealer has {hand.dealer_total}. "
                "Which is closer to 21?"
            ),
            why=_("Your {hand.total} is closer to 21 than the dealer's {hand.dealer_total}."),
        ),
        Choose(
            say=_("Go over 21 and you *bust*, which loses at once. Who wins here?"),
            mine="KH 8S 4D",
            dealer="9C 8H",
            hides_totals=True,
            options=WHO_WINS,
            answer=lambda hand: hand.winner,
            hint=_("You have {hand.addition} = {hand.total}. Is that over 21?"),
            why=_("{hand.total} is close to 21, but it is over. You bust, so the dealer wins."),
        ),
        Choose(
            say=_("The dealer can bust too. Who wins here?"),
            mine="9D 4C",
            dealer="JH 6S 8C",
            hides_totals=True,
            options=WHO_WINS,
            answer=lambda hand: hand.winner,
            hint=_("The dealer has {hand.dealer_total}. Is that over 21?"),
            why=_("The dealer busts with {hand.dealer_total}, so even your {hand.total} wins."),
        ),
        Choose(
            say=_("One more. Who wins here?"),
            mine="5H 3C QD",
            dealer="TS 8D",
            hides_totals=True,
            options=WHO_WINS,
            answer=lambda hand: hand.winner,
            hint=_(
                "You have {hand.total}, and the dealer has {hand.dealer_total}. "
                "The number of cards does not matter."
            ),
            why=_("You both have {hand.total}, so nobody wins. A tie is also called a *push*."),
        ),
    ),
    takeaway=_("Get closer to 21 than the dealer, without going over."),
    use=Use("classic", _("Try a hand at a table")),
    words=(
        _(
            # Translators: each line of the glossary is the word between asterisks, then its
            # meaning.
            "*hand*: Your cards."
        ),
        _("*total*: What a hand adds up to. J, Q and K count 10."),
        _("*dealer*: Who you play against. The total closer to 21 wins."),
        _("*bust*: To go over 21, which loses."),
        _("*push*: A tie."),
    ),
)
