"""Answers a lesson as a pupil would."""

from games.course.lessons import LESSONS
from games.course.playing import FindNumber
from games.course.steps import TapCards, TypeNumber


def turns(step):
    """Each question of a step: the answers before it, and its right answer."""
    given = ()
    while not step.is_solved(given):
        yield given, (right := step.right_answer(given))
        given += (right,)


def wrong_answers(step, given):
    """A tap may have a card too many or too few. Late in a guess game, every guess is right."""
    if isinstance(step, TapCards):
        right = set(step.right_answer(given).split())
        answers = [step.read(list(right ^ {card}), given) for card in step.row.split()]
    elif isinstance(step, FindNumber):
        answers = [str(step.guesser(given).ranges()[-1][0])]
    elif isinstance(step, TypeNumber):
        answers = ["1"]
    else:
        answers = [choice.code for choice in step.choices(given)]
    return [answer for answer in answers if not step.is_right(answer, given)]


def answer(visitor, text, htmx=False):
    label = visitor.page.text("#controls button")
    return visitor.press(label.split()[0], htmx, answer=text)


def take_lesson(visitor, key, misses=0):
    """Misses the first question of that many steps, once each."""
    visitor.open(f"/learn/{key}/")
    for index, step in enumerate(LESSONS[key].steps):
        if index < misses:
            answer(visitor, wrong_answers(step, ())[0])
        for _, right in turns(step):
            answer(visitor, right)
        visitor.press("Continue")
    return visitor.page
