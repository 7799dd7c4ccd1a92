"""Lessons open in any order, so each lists the words that those before it taught."""

from itertools import takewhile

from django.utils.text import capfirst

from games.course.lesson import Lesson
from games.course.lessons import LESSONS
from games.course.sentences import fill


def earlier_words(lesson: Lesson) -> list[tuple[str, str]]:
    earlier = takewhile(lambda other: other is not lesson, LESSONS.values())
    return [_word_and_meaning(fill(line)) for other in earlier for line in other.words]


def _word_and_meaning(line: str) -> tuple[str, str]:
    word, _, meaning = line.rpartition("*")
    return capfirst(word.replace("*", "")), meaning.strip().removeprefix(":").strip()
