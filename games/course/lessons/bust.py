from games.course.figures import ONE_OF_EACH, Figures
from games.course.lesson import Lesson, Use
from games.course.steps import Choose, TapCards, TypeChance

TOO_BIG = "The {card} would make {after.total}, so it busts you too."
SAFE = "The {card} would make {after.total}, which is not over 21."

LESSON = Lesson(
    key="bust",
    name="The chance to bust",
    about="Find out how risky one more card is.",
    cover="TS 6H",
    steps=(
        TapCards(
            say="You have {hand.total}, and here are all 13 kinds of card. "
            "Tap every one that would bust you.",
            mine="8S 4H",
            row=ONE_OF_EACH,
            belongs=Figures.is_bust_by,
            hint=TOO_BIG,
            extra=SAFE,
            why="{hand.busting_kinds} of the 13 kinds bust you. "
            "Your *chance* to bust is {hand.busting_kinds}/13, or about {hand.bust_percent}%.",
        ),
        TapCards(
            say="Now you have {hand.total}. Tap every card that would bust you.",
            mine="TS 6D",
            row=ONE_OF_EACH,
            belongs=Figures.is_bust_by,
            hint=TOO_BIG,
            extra=SAFE,
            why="You have room for only {hand.room} more. "
            "That leaves {hand.busting_kinds} kinds that bust you.",
        ),
        TypeChance(
            say="So {hand.busting_kinds} of the 13 kinds bust this hand. "
            "What is your chance to bust?",
            mine="TS 6D",
            answer=lambda hand: hand.bust_chance,
            hint="Type how many kinds bust {hand.total}, then a slash, then how many kinds there "
            "are.",
            why="{hand.busting_kinds}/13 is about {hand.bust_percent}%. "
            "One more card busts you more often than not.",
        ),
        TypeChance(
            say="Work this one out yourself. "
            "What is the chance that one more card busts {hand.total}?",
            mine="9H 5C",
            answer=lambda hand: hand.bust_chance,
            hint="Any card over {hand.room} busts you. "
            "Count those kinds out of 13, and remember J, Q and K.",
            why="{hand.busting_kinds} kinds count more than {hand.room}. "
            "That is {hand.busting_kinds}/13, or about {hand.bust_percent}%.",
        ),
        Choose(
            say="Careful, this hand is soft. Can one more card bust it?",
            mine="AD 5S",
            options={True: "Yes", False: "No"},
            answer=lambda hand: hand.bust_chance > 0,
            hint="The ace can shrink to 1, which leaves only {hand.low_total}. "
            "Would even a King bust that?",
            why="The ace shrinks when it must, so the chance is {hand.bust_percent}%.",
        ),
    ),
    takeaway="Count the kinds of card that would bust you, out of 13.",
    use=Use("odds", "Look up the chances for any hand"),
    words={"chance": "How often something happens, such as 4 times in 13, or 31%."},
)
