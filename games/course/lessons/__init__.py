"""The lessons, in the order of the path."""

from games.course.lessons import (
    aces,
    bust,
    double,
    draw_or_hold,
    expected_value,
    goal,
    halving,
    house_edge,
    split,
    surrender,
    up_card,
)

_IN_ORDER = (
    goal,
    aces,
    draw_or_hold,
    bust,
    up_card,
    expected_value,
    double,
    split,
    surrender,
    house_edge,
    halving,
)

LESSONS = {module.LESSON.key: module.LESSON for module in _IN_ORDER}
