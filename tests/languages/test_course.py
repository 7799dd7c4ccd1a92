import re

import pytest
from django.utils import translation

from games.common.site import forget_site_settings
from games.course.context import step_context
from games.course.engine import Run
from games.course.glossary import earlier_words
from games.course.lessons import LESSONS
from games.course.sentences import fill
from games.models import SiteSettings
from games.models.training import LessonProgress
from tests.course.pupil import answer, take_lesson, turns, wrong_answers
from tests.course.test_lessons import lesson_texts
from tests.languages.pseudo import LANGUAGE, pseudo_language, walking
from tests.support.visitor import Visitor

pytestmark = [pytest.mark.slow, pytest.mark.sqlite]

# A step with each kind of control, and what it cannot read.
UNREADABLE = [
    ("goal", 0, ["twelve", "1.000"]),
    ("goal", 2, [""]),
    ("goal", 3, ["nobody"]),
    ("bust", 2, ["lots", "8", "13/8"]),
    ("draw-or-hold", 2, ["double"]),
    ("house-edge", 1, ["maybe"]),
    ("halving", 1, ["11"]),
]


def test_the_pages_have_no_unmarked_text(ann):
    with walking("course"):
        guest = Visitor()
        guest.open("/learn/")
        take_lesson(guest, "bust")
        guest.press("Do this lesson again")
        take_lesson(guest, "bust", misses=1)

        member = Visitor.signed_in_as(ann)
        for key, step, entries in UNREADABLE:
            LessonProgress.objects.update_or_create(
                player=ann, lesson=key, defaults={"run": {"step": step}}
            )
            member.open(f"/learn/{key}/")
            for entry in entries:
                assert answer(member, entry, htmx=True).text("#notice.refused")
        member.press("Check", htmx=True, step="stale", answer="5")
        member.open("/learn/")
        for key, lesson in LESSONS.items():
            finished = {"run": {"step": len(lesson.steps)}, "stars": 3}
            LessonProgress.objects.update_or_create(player=ann, lesson=key, defaults=finished)
        assert "You have finished the course" in member.open("/learn/halving/").text()
        assert "finished all 11" in member.open("/learn/").text()

        SiteSettings.objects.update_or_create(pk=1, defaults={"guests_open": False})
        forget_site_settings()
        assert "until you close" in take_lesson(Visitor(), "bust").text()


def runs_of(lesson):
    for index, step in enumerate(lesson.steps):
        for given, right in turns(step):
            yield from (Run(index, given, miss) for miss in wrong_answers(step, given)[:1])
            yield from (Run(index, (*given, right), was_shown=shown) for shown in (False, True))


def test_no_lesson_has_unmarked_text():
    with pseudo_language() as walk, translation.override(LANGUAGE):
        for lesson in LESSONS.values():
            texts = [lesson.title, lesson.about, lesson.use.label, *map(fill, lesson.words)]
            for run in runs_of(lesson):
                context = step_context(lesson, run)
                texts += [context["verdict_words"]]
                texts += [hand.total for hand in context["scene"].hands]
            for text in (*texts, *lesson_texts(lesson)):
                walk.read(f"<p>{text}</p>")
        assert earlier_words(LESSONS["aces"])[0] == ("Ⓗⓐⓝⓓ", "Ⓨⓞⓤⓡ ⓒⓐⓡⓓⓢ.")
    assert sorted(walk.unmarked) == []


def test_figures_follow_the_language_and_answers_do_not():
    steps = [step for lesson in LESSONS.values() for step in lesson.steps]
    answers = [list(turns(step)) for step in steps]
    with translation.override("de"):
        assert [list(turns(step)) for step in steps] == answers
        texts = [text for lesson in LESSONS.values() for text in lesson_texts(lesson)]
        diagrams = [step.scene(()).diagram for step in steps if step.diagram]
        texts += [bar.figure for diagram in diagrams for bar in diagram.bars]
        assert LESSONS["expected-value"].steps[1].label("7/10") == "0,7"
    assert "−0,2" in texts
    assert [text for text in texts if re.search(r"\d\.\d", text)] == []
