"""What the lessons say, held against the rules and the coach."""

import re
from dataclasses import replace
from fractions import Fraction

import pytest
from django.utils.translation import override

from games.coach.odds import best_move, chances, insurance_values, move_values
from games.coach.returns import round_return
from games.coach.situation import situation
from games.coach.table import values_now
from games.common.language import CASINO_ENGLISH, ENGLISH
from games.course.lessons import LESSONS, surrender
from games.course.playing import PlayHand
from games.course.sentences import NEW_WORD, fill
from games.course.steps import Choose, TypeChance
from games.rules import settlement
from games.rules.cards import points
from games.rules.hand import Move
from games.rules.ruleset import CASINO
from tests.course.pupil import turns, wrong_answers

# The lessons derive their answers. These are worked out apart, with a played hand's points.
ANSWERS = {
    "goal": ["12", "16", "TD JS QH KC", "you", "dealer", "you", "tie"],
    "aces": ["17", "16", "true", "false", "TC JD KH", "20"],
    "draw-or-hold": ["draw hold +1", "hold +1", "draw draw hold", "draw", "draw draw hold +1"],
    "bust": ["TH JC QD KS", "6H 7C 8D 9S TH JC QD KS", "8/13", "6/13", "false"],
    "up-card": ["2C 3D 4S 5H 6C", "false", "hold +1", "draw hold +1", "hold +1", "draw hold +1"],
    "expected-value": ["7", "7/10", "-2", "hold -1", "hold"],
    "double": ["8D 9S TH JC QD KS", "double +2", "false", "double +2", "draw draw hold +1"],
    "split": ["true", "split hold hold +2", "split +2", "hold +1", "double +2"],
    "surrender": ["surrender -0.5", "hold +1", "TH JC QD KS", "-1", "decline hold +1"],
    "house-edge": ["dealer", "false", "30", "63", "false", "false"],
    "halving": ["50", "5 8 6 7", "50 75 62 68 71 73", "7", "8"],
}
TERMS = [
    *("hands?", "totals?", "dealer", "bust", "push", "aces?", "soft", "hard", "blackjack"),
    *("draw", "hold", "chances?", "up card", "weak", "strong", "points?", "expected value"),
    *(r"doubl\w+", "pairs?", r"split\w*", "surrender", "bets?", "insurance", "insure", "decline"),
    *("house", "edge", "halving", "par"),
]
NEVER_TAUGHT = "stake|shoe|hole card|deck|suit|bankroll|wager|odds|chart|hit|stand"
STEPS = [step for lesson in LESSONS.values() for step in lesson.steps]


def texts_of(step):
    """Whatever a step can say, in the order that a pupil meets it."""
    given = ()
    for before, right in turns(step):
        yield step.prompt(before)
        yield from (choice.label for choice in step.choices(before))
        if diagram := step.scene(before).diagram:
            yield from map(str, (diagram.caption, *(bar.label for bar in diagram.bars)))
        yield from (step.fault(wrong, before) for wrong in wrong_answers(step, before))
        given = (*before, right)
    yield from (step.prompt(given), step.explanation(given))


def lesson_texts(lesson):
    return [*(text for step in lesson.steps for text in texts_of(step)), fill(lesson.takeaway)]


def test_the_lessons_come_in_order():
    assert list(LESSONS) == list(ANSWERS)


@pytest.mark.parametrize("key", LESSONS)
def test_right_answers(key):
    found = []
    for step in LESSONS[key].steps:
        given = [right for _, right in turns(step)]
        if isinstance(step, PlayHand):
            game = step.game(given)
            given.append(f"{settlement.net(game, 0) / game.seats[0].bet:+g}")
        if isinstance(step, Choose):
            assert given[0] in [choice.code for choice in step.choices(())]
        found.append(" ".join(given))
    assert found == ANSWERS[key]


def test_each_right_move_is_the_coachs_best_even_with_every_move_on_offer():
    for step in (step for step in STEPS if isinstance(step, PlayHand)):
        for given, right in turns(step):
            game = step.game(given)
            assert best_move(values_now(game, 0)) == right, step.say


def test_chances_in_thirteenths_are_the_coachs_within_a_point():
    for step in LESSONS["bust"].steps:
        hand = step.figures()
        exact = chances(situation(CASINO, [*map(points, hand.cards)], 7)).bust_on_next_card
        assert float(hand.bust_chance) == pytest.approx(exact, abs=0.01)
        if isinstance(step, TypeChance):
            assert step.is_right(step.read([f"{exact:.0%}"], ()), ())
            assert not step.is_right(str(hand.bust_chance - Fraction(1, 13)), ())


def test_ten_usual_hands_give_the_coachs_value():
    for step in LESSONS["expected-value"].steps:
        hand = step.figures()
        assert hand.points_in_ten / 10 == round(move_values(hand.situation)[Move.HOLD], 1)


def test_thirteen_insurance_bets_lose_what_the_coach_says():
    # The coach's value is for a side bet of a half.
    per_dollar = 2 * insurance_values(situation(CASINO, [9, 7], 1))[Move.INSURE]
    assert round(13 * per_dollar) == 2 * surrender.TENS - surrender.OTHERS == -1


def test_the_edge_is_the_coachs():
    text = " ".join(lesson_texts(LESSONS["house-edge"]))
    returns = round_return(CASINO)
    assert f"the best moves lose ${-100 * returns.optimal:.2f} for every $100" in text
    assert f"loses about ${-100 * returns.like_dealer:.0f} for every $100" in text


@pytest.mark.parametrize("up", range(1, 11))
def test_the_rules_of_thumb_agree_with_the_coach(up):
    def best(hand, offered=None):
        return best_move(move_values(situation(CASINO, hand, up)), offered)

    for total in range(12, 17):
        holds = 2 <= up <= 6 and (total, up) not in [(12, 2), (12, 3)]
        assert (best([total - 9, 9], [Move.DRAW, Move.HOLD]) is Move.HOLD) == holds
    for total in (10, 11):
        assert (best([total - 6, 6]) is Move.DOUBLE) == (total > (11 if up == 1 else up))
    splits = [card for card in (1, 5, 8, 10) if best([card, card]) is Move.SPLIT]
    assert splits == [1, 8]
    assert (best([6, 10]) is Move.SURRENDER) == (up in (9, 10, 1))


def test_any_guesses_that_pass_find_any_number_within_seven():
    step = LESSONS["halving"].steps[2]
    for secret in range(1, 101):
        hidden, given = replace(step, secret=secret), ()
        while not hidden.is_solved(given):
            low, high = hidden.guesser(given).ranges()[-1]
            # The guess furthest from the middle that passes, without a lucky hit.
            guesses = [str(number) for number in range(low, high + 1) if number != secret]
            passing = (guess for guess in guesses if hidden.is_right(guess, given))
            given += (next(passing, str(secret)),)
        assert len(given) <= 7


@pytest.mark.parametrize("term", TERMS)
def test_a_term_is_taught_before_it_is_used(term, all_texts):
    pattern = re.compile(rf"\b(?:{term})\b", re.IGNORECASE)
    first_use = next(text for text in all_texts if pattern.search(text))
    assert any(map(pattern.search, NEW_WORD.findall(first_use))), first_use


@pytest.fixture(scope="module")
def all_texts():
    return [text for lesson in LESSONS.values() for text in lesson_texts(lesson)]


def test_no_other_jargon_is_used(all_texts):
    assert [text for text in all_texts if re.search(rf"(?i)\b({NEVER_TAUGHT})\b", text)] == []


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=list(LESSONS))
def test_a_lesson_is_short_and_lists_the_words_that_it_teaches(lesson):
    texts = lesson_texts(lesson)
    assert 4 <= len(lesson.steps) <= 8
    for text in texts:
        assert len(re.findall(r"[.?!](?: |$)", text)) <= 2, text
        assert len(text) <= 145, text
    taught = {word.lower() for text in texts for word in NEW_WORD.findall(text)}
    listed = {NEW_WORD.match(fill(line))[1].lower() for line in lesson.words}
    assert taught - {"insure", "decline"} == listed


def test_money_waits_for_the_last_lessons():
    for lesson in list(LESSONS.values())[:8]:
        assert not re.search(r"\$|money", " ".join(lesson_texts(lesson)))


@pytest.mark.parametrize(
    ("language", "others"), [(CASINO_ENGLISH, "draw|hold"), (ENGLISH, "hit|stand")]
)
def test_the_lessons_follow_the_viewers_words(language, others):
    with override(language):
        for lesson in LESSONS.values():
            text = " ".join([lesson.title, fill(lesson.about), *lesson_texts(lesson)])
            assert not re.search(rf"(?i)\b({others})", text)
