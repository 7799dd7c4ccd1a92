from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.course.figures import ONE_OF_EACH, Figures
from games.course.lesson import Lesson, Use
from games.course.steps import YES_OR_NO, Choose, TapCards, TypeChance

TOO_BIG = _(
    # Translators: {card} is 7, Queen, Ace or the like. Use no article that varies.
    "The {card} would make {after.total}, so it busts you too."
)
SAFE = _(
    # Translators: {card} is 7, Queen, Ace or the like. Use no article that varies.
    "The {card} would make {after.total}, which is not over 21."
)

LESSON = Lesson(
    key="bust",
    name=pgettext_lazy("a lesson", "The chance to bust"),
    about=_("Find out how risky one more card is."),
    cover="TS 6H",
    steps=(
        TapCards(
            say=_(
                "You have {hand.total}, and here are all 13 kinds of card. "
                "Tap every one that would bust you."
            ),
            mine="8S 4H",
            row=ONE_OF_EACH,
            belongs=Figures.is_bust_by,
            hint=TOO_BIG,
            extra=SAFE,
            why=_(
                "{hand.busting_kinds} of the 13 kinds bust you. "
                "Your *chance* to bust is {hand.busting_kinds}/13, or about {hand.bust_chance:.0%}."
            ),
        ),
        TapCards(
            say=_("Now you have {hand.total}. Tap every card that would bust you."),
            mine="TS 6D",
            row=ONE_OF_EACH,
            belongs=Figures.is_bust_by,
            hint=TOO_BIG,
            extra=SAFE,
            why=_(
                "You have room for only {hand.room} more. "
                "That leaves {hand.busting_kinds} kinds that bust you."
            ),
        ),
        TypeChance(
            say=_(
                "So {hand.busting_kinds} of the 13 kinds bust this hand. "
                "What is your chance to bust?"
            ),
            mine="TS 6D",
            answer=lambda hand: hand.bust_chance,
            hint=_(
                "Type how many kinds bust {hand.total}, then a slash, then how many kinds there "
                "are."
            ),
            why=_(
                "{hand.busting_kinds}/13 is about {hand.bust_chance:.0%}. "
                "One more card busts you more often than not."
            ),
        ),
        TypeChance(
            say=_(
                "Work this one out yourself. "
                "What is the chance that one more card busts {hand.total}?"
            ),
            mine="9H 5C",
            answer=lambda hand: hand.bust_chance,
            hint=_(
                "Any card over {hand.room} busts you. "
                "Count those kinds out of 13, and remember J, Q and K."
            ),
            why=_(
                "{hand.busting_kinds} kinds count more than {hand.room}. "
                "That is {hand.busting_kinds}/13, or about {hand.bust_chance:.0%}."
            ),
        ),
        Choose(
            say=_("Careful, this hand is soft. Can one more card bust it?"),
            mine="AD 5S",
            options=YES_OR_NO,
            answer=lambda hand: hand.bust_chance > 0,
            hint=_(
                "The ace can shrink to 1, which leaves only {hand.low_total}. "
                "Would even a King bust that?"
            ),
            why=_("The ace shrinks when it must, so the chance is {hand.bust_chance:.0%}."),
        ),
    ),
    takeaway=_("Count the kinds of card that would bust you, out of 13."),
    use=Use("odds", _("Look up the chances for any hand")),
    words=(_("*chance*: How often something happens, such as 4 times in 13, or 31%."),),
)
