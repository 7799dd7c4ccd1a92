from games.course.lesson import Lesson, Use
from games.course.steps import Choose, TapCards, TypeNumber

SOFT_OR_HARD = {True: "Soft", False: "Hard"}

LESSON = Lesson(
    key="aces",
    name="Aces",
    about="Meet the card that counts two ways.",
    cover="AS KH",
    steps=(
        TypeNumber(
            say="The A is an *ace*, and it counts 11 whenever that fits. "
            "What is this hand's total?",
            mine="AH 6S",
            hides_totals=True,
            answer=lambda hand: hand.total,
            hint="11 fits without going over 21, so add {hand.addition}.",
            why="{hand.addition} = {hand.total}.",
        ),
        TypeNumber(
            say="If 11 would bust you, the ace counts 1 instead. What is the total now?",
            mine="AH 6S 9D",
            hides_totals=True,
            answer=lambda hand: hand.total,
            hint="With the ace as 11 you would bust with {hand.high_total}. Count it as 1.",
            why="{hand.addition} = {hand.total}. The ace shrank, and saved you.",
        ),
        Choose(
            say="A hand with an ace counting 11 is *soft*, and any other is *hard*. Which is this?",
            mine="AC 7D",
            options=SOFT_OR_HARD,
            answer=lambda hand: hand.is_soft,
            hint="This hand is {hand.addition}, so its ace counts 11.",
            why="This is soft {hand.total}. "
            "One more card cannot bust it, because the ace can shrink to 1.",
        ),
        Choose(
            say="This hand has an ace too. Is it soft or hard?",
            mine="AD 5C QS",
            options=SOFT_OR_HARD,
            answer=lambda hand: hand.is_soft,
            hint="This hand is {hand.addition}, so its ace counts only 1.",
            why="This is hard {hand.total}. Its ace counts 1 already, and cannot shrink again.",
        ),
        TapCards(
            say="Making 21 with your first two cards is a *blackjack*. "
            "Tap every card that would make one with your ace.",
            mine="AS",
            row="9H TC 5D JD AC KH",
            belongs=lambda hand, card: hand.taking(card).total == 21,
            hint="The {card} counts 10, so it makes 21 with an ace too.",
            extra="The {card} would make only {after.total}.",
            why="An ace and any card that counts 10 make a blackjack, the best hand of all.",
        ),
        TypeNumber(
            say="Each ace can count 1 or 11. What is the best total for these three cards?",
            mine="AS AD 8C",
            hides_totals=True,
            answer=lambda hand: hand.total,
            hint="Two 11s would bust you. Count one ace as 11 and the other as 1.",
            why="{hand.addition} = {hand.total}. One ace still counts 11, so the hand is soft.",
        ),
    ),
    takeaway="An ace counts 11 when it fits, and 1 when it does not.",
    use=Use("classic", "Look for aces at a table"),
    words={
        "ace": "The A. It counts 11 if that fits, or else 1.",
        "soft": "A hand with an ace that counts 11.",
        "hard": "A hand that is not soft.",
        "blackjack": "21 with your first two cards.",
    },
)
