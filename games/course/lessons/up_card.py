from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.course.figures import Figures
from games.course.lesson import Lesson, Use
from games.course.playing import PlayHand
from games.course.steps import Choose, TapCards
from games.rules.cards import Card
from games.wording.numbers import percent

WEAK = 1 / 3


def dealer_bust_chance(up: Card) -> float:
    """One's own cards barely change it."""
    return Figures(("TS", "3D"), (up,)).chances.dealer_bust


def is_weak(up: Card) -> bool:
    return dealer_bust_chance(up) > WEAK


LESSON = Lesson(
    key="up-card",
    name=pgettext_lazy("a lesson", "The dealer's card"),
    about=_("Let the card that you can see guide you."),
    cover="6D back",
    steps=(
        TapCards(
            say=_(
                "The dealer's face-up card is the *up card*. "
                "Tap each one that makes the dealer bust more than {weak:.0%} of the time."
            ),
            row="2C 3D 4S 5H 6C 7D 8S 9H TC AD",
            caption=lambda card: percent(dealer_bust_chance(card)),
            more_blanks=lambda: {"weak": WEAK},
            belongs=lambda hand, card: is_weak(card),
            hint=_(
                # Translators: {card} is 7, Queen, Ace or the like. Use no article that varies.
                # {caption} is a percentage.
                "With the {card} the dealer busts {caption} of the time, so tap that too."
            ),
            extra=_(
                # Translators: {card} is 7, Queen, Ace or the like. Use no article that varies.
                # {caption} is a percentage.
                "With the {card} the dealer busts only {caption} of the time."
            ),
            why=_("2 to 6 are *weak*, because the dealer often busts. 7 to ace are *strong*."),
        ),
        Choose(
            say=_("Is this up card weak or strong?"),
            dealer="QH",
            options={
                True: pgettext_lazy("an up card", "Weak"),
                False: pgettext_lazy("an up card", "Strong"),
            },
            answer=lambda hand: is_weak(hand.dealer[0]),
            hint=_("A Queen counts {hand.up}, and only 2 to 6 are weak."),
            why=_(
                "A Queen counts {hand.up}. "
                "The dealer will often reach 17 or more without another card."
            ),
        ),
        PlayHand(
            say=_(
                "With 12 to 16 against a weak card, let the dealer take the risk. What will you do?"
            ),
            mine="TH 3C",
            dealer="6S KD",
            pile="9H",
            hint=_(
                "A card busts your {hand.total} about {hand.bust_chance:.0%} of the time. "
                "Wait, and the dealer's {hand.up} busts {hand.chances.dealer_bust:.0%} of the time."
            ),
            why=_("You took no risk, and the dealer bust with {end.dealer_total}."),
        ),
        PlayHand(
            say=_(
                "Against a strong card, 12 to 16 will usually lose if you wait. What will you do?"
            ),
            mine="9S 4D",
            dealer="9H 9C",
            pile="7S",
            hint=_(
                "With a {hand.up} showing, the dealer busts only {hand.chances.dealer_bust:.0%} of "
                "the time. Your {hand.total} needs help."
            ),
            why=_(
                "{hand.total} would have lost to the dealer's {end.dealer_total}. "
                "The risk was worth it."
            ),
        ),
        PlayHand(
            say=_("Your turn, with no help. Look at the up card first."),
            mine="JD 5C",
            dealer="5S 8H",
            pile="QC",
            hint=_(
                "The dealer's {hand.up} is weak, and a card busts your {hand.total} about "
                "{hand.bust_chance:.0%} of the time."
            ),
            why=_(
                "The {hand.up} was weak, so you waited. The dealer bust with {end.dealer_total}."
            ),
        ),
        PlayHand(
            say=_("The same total, but another up card. What now?"),
            mine="JD 5C",
            dealer="7C TH",
            pile="4H",
            hint=_(
                "The dealer's {hand.up} is strong. "
                "Waiting on {hand.total} wins only {hand.chances.win_by_holding:.0%} of the time."
            ),
            why=_(
                "The {hand.up} was strong, so you took a card. "
                "Your {end.total} beats {end.dealer_total}."
            ),
        ),
    ),
    takeaway=_(
        "With hard 12 to 16, hold against a weak card and draw against a strong one. "
        "The one exception: draw on 12 against a 2 or 3."
    ),
    use=Use("classic-practice", _("Practise more hands")),
    words=(
        _("*up card*: The dealer's face-up card."),
        _("*weak*: An up card from 2 to 6."),
        _("*strong*: An up card from 7 to ace."),
    ),
)
