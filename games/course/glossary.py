"""Lessons open in any order, so each lists the words that those before it taught."""

from itertools import takewhile

from games.course.lesson import Lesson
from games.course.lessons import LESSONS
from games.course.sentences import fill


def earlier_words(lesson: Lesson) -> list[tuple[str, str]]:
    earlier = takewhile(lambda other: other is not lesson, LESSONS.values())
    return [
        (fill(word), fill(meaning)) for other in earlier for word, meaning in other.words.items()
    ]
