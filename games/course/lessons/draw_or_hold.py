from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.course.lesson import Lesson, Use
from games.course.playing import PlayDealer, PlayHand

LESSON = Lesson(
    key="draw-or-hold",
    name=pgettext_lazy("a lesson", "Draw or hold"),
    about=_("Play your first hands, then be the dealer."),
    cover="5H 4C",
    steps=(
        PlayHand(
            say=_(
                "*{Draw}* takes one more card, and *{Hold}* ends your turn. "
                "You have only {hand.total}, so which will you press?"
            ),
            mine="5H 4C",
            dealer="8S TD",
            pile="KH",
            hint=_("{hand.total} is far from 21, and no card can bust it."),
            why=_(
                "The dealer's hidden card turns over, making {end.dealer_total}. "
                "Your {end.total} wins!"
            ),
        ),
        PlayHand(
            say=_(
                "You choose first, while one of the dealer's cards is hidden. "
                "What will you do with {hand.total}?"
            ),
            mine="QC JH",
            dealer="9D 4S",
            pile="5C",
            hint=_("{hand.total} is nearly 21. Every card but an ace would bust you."),
            why=_(
                "The dealer plays after you, and reaches {end.dealer_total}. Your {end.total} wins!"
            ),
        ),
        PlayDealer(
            say=_(
                "Now be the dealer, who has one rule: draw on 16 or less, hold on 17 or more. "
                "What must the dealer do with {hand.dealer_total}?"
            ),
            mine="TH 9S",
            dealer="7C 5D",
            pile="3H 2S",
            hint=_(
                "The dealer has {hand.dealer_total}. "
                "The rule is to draw on 16 or less, and hold on 17 or more."
            ),
            why=_(
                "The dealer must stop at {end.dealer_total}, even though that loses to {end.total}."
            ),
        ),
        PlayDealer(
            say=_(
                "Be the dealer again, with {hand.dealer_total} against a player's {hand.total}. "
                "What does the rule say?"
            ),
            mine="9C 4H",
            dealer="KS 6D",
            pile="8H",
            hint=_(
                "Being ahead changes nothing. "
                "With {hand.dealer_total}, the dealer must take a card."
            ),
            why=_("The dealer was ahead, but had to take a card and bust with {end.dealer_total}."),
        ),
        PlayHand(
            say=_("Back to your own cards. Take as many as you need, then stop."),
            mine="2D 3S",
            dealer="7H QS",
            pile="6C 8D",
            hint=_("{hand.total} is far from 21, and no card can bust it."),
            why=_(
                "Your {end.total} beats the dealer's {end.dealer_total}. You can play blackjack!"
            ),
        ),
    ),
    takeaway=_("You choose when to stop. The dealer must go on to 17 or more."),
    use=Use("classic", _("Play at a table")),
    words=(
        _("*{Draw}*: Take one more card."),
        _("*{Hold}*: End your turn. The dealer then takes cards until 17 or more."),
    ),
)
