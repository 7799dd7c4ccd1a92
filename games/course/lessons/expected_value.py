from fractions import Fraction

from games.coach.odds import best_move
from games.course.diagrams import ten_hands, values_of
from games.course.lesson import Lesson, Use
from games.course.playing import PlayHand
from games.course.steps import Choose, TypeNumber
from games.rules.hand import Move

TWO_MOVES = (Move.DRAW, Move.HOLD)

LESSON = Lesson(
    key="expected-value",
    name="Good move, bad luck",
    about="See why the best move can still lose.",
    cover="TD 4S",
    steps=(
        TypeNumber(
            say="Let's keep score: a win is +1 *point*, a loss is -1 and a tie is 0. "
            "What do these 10 hands score in all?",
            mine="KS QD",
            dealer="6H",
            diagram=ten_hands,
            answer=lambda hand: hand.points_in_ten,
            hint="Start with the {hand.wins_in_ten} wins, and take away {hand.losses_in_ten} for "
            "losing.",
            why="{hand.wins_in_ten} won and {hand.losses_in_ten} lost make {hand.points_in_ten} "
            "points.",
        ),
        TypeNumber(
            say="The average score for one hand is a move's *expected value*. "
            "What is {hand.points_in_ten} points shared among 10 hands?",
            mine="KS QD",
            dealer="6H",
            diagram=ten_hands,
            answer=lambda hand: Fraction(hand.points_in_ten, 10),
            hint="Work out {hand.points_in_ten} ÷ 10. "
            "It is less than 1, so it starts with 0 and a dot.",
            why="With these cards, {Hold} has an expected value of {hand.values[hold]:+.1f} points "
            "a hand.",
        ),
        Choose(
            say="This hand is not so good. What is the expected value of {Hold} here?",
            mine="TD 4S",
            dealer="4C",
            diagram=ten_hands,
            options={4: "+0.4", -2: "-0.2", -6: "-0.6"},
            answer=lambda hand: hand.points_in_ten,
            hint="Take the {hand.losses_in_ten} losses away from the {hand.wins_in_ten} wins, then "
            "divide by 10.",
            why="{hand.points_in_ten} points in 10 hands is {hand.values[hold]:+.1f} a hand. "
            "Below zero means losing on average.",
        ),
        PlayHand(
            say="Both moves lose on average, so the best is the one that loses less. Press it.",
            mine="TD 4S",
            dealer="4C 7H",
            pile="9S",
            diagram=values_of(*TWO_MOVES),
            hint="{hand.values[draw]:+.2f} is further below zero than {hand.values[hold]:+.2f}, so "
            "it loses more.",
            why="The dealer got lucky and made {end.dealer_total}. The best move lost!",
        ),
        Choose(
            say="You just lost with these cards. What should you do next time you get them?",
            mine="TD 4S",
            dealer="4C",
            diagram=values_of(*TWO_MOVES),
            options={Move.DRAW: "Switch to {Draw}", Move.HOLD: "{Hold} again"},
            answer=lambda hand: best_move(hand.values, TWO_MOVES),
            hint="One loss does not change the chances. {Draw} still loses more on average.",
            why="It was a good move with bad luck. "
            "Judge a move by its expected value, not by one result.",
        ),
    ),
    takeaway="The best move has the highest expected value, even on the days when it loses.",
    use=Use("odds", "Look up any hand's expected values"),
    words={
        "point": "A win scores +1, and a loss scores -1.",
        "expected value": "What a move scores on average.",
    },
)
