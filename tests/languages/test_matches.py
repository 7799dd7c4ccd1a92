import re
from datetime import timedelta

import pytest
from django.utils import timezone
from django.utils.translation import override

from games.matches import daily, services
from games.matches.forms import read_own_list
from games.matches.selectors import entry_of
from games.models import Match
from games.rules.errors import Refusal
from games.rules.hand import Move
from tests.classes.school import School, in_days, play_homework
from tests.languages.pseudo import LANGUAGE, UNCIRCLE, pseudo_language, walking
from tests.matches.play import HANDS, known_hand, known_match, move, play_well, press, pupil
from tests.support.visitor import Visitor

pytestmark = [pytest.mark.slow, pytest.mark.sqlite]

NAMES = ["Pia", "Raj", "Year 8", "Surname", "Quiz", "xx"]


def speaking_english(visitor):
    visitor.language = "en"
    return visitor


def language_of(page):
    return page.headers["Content-Language"]


def test_matches(ann, as_ann):
    with walking("matches", names=NAMES):
        Visitor().open("/matches/")
        as_ann.open("/matches/")
        as_ann.press("Open a match", hands="xx v 9\n10 6 K\nA K v 5", pace="own", closes="xx")
        as_ann.press("Open a match", hands="8H 8H v 2", rules="classic")

        match = known_match(ann, is_public=True)
        url = match.get_absolute_url()
        as_ann.open(url)
        as_ann.press("Start", htmx=True)
        pia, raj = pupil(match, "Pia"), pupil(match, "Raj")
        as_ann.open(url)
        press(as_ann, "Lock the match", "Start")
        as_ann.open(url + "screen/")
        play_well(pia, known_hand(1))
        press(raj, "Hold")
        as_ann.open(url)
        press(as_ann, "Next round")
        play_well(raj, known_hand(2))
        press(as_ann, "Reveal now")
        press(pia)
        press(as_ann, "End the match", "Rematch")
        press(pia)
        as_ann.open("/matches/")

        homework = known_match(ann, pace="own")
        Visitor().open(homework.get_absolute_url())
        play_homework(pia, homework, "Draw Card,Hold", "Hold", "Hold", "Hold", "Surrender")
        as_ann.open(homework.get_absolute_url())
        as_ann.press("Change", htmx=True, closes=in_days(-1))
        as_ann.open(homework.get_absolute_url())
        as_ann.press("End the match")
        Visitor().open(homework.get_absolute_url())

        Match.objects.filter(pk=daily.daily_for(None).pk).update(cards=HANDS * 2)
        as_ann.open("/daily/")
        as_ann.press("Deal")
        today = daily.daily_for(ann)
        for _ in range(daily.HANDS - 1):
            move(today, ann, Move.HOLD)
            services.deal(today, ann, today.step_of(entry_of(today, ann)))
        press(as_ann, "Hold")
        assert as_ann.page.soup.select("#share-line")


def test_classes(as_ann, as_bob):
    with walking("classes", names=NAMES):
        school = School(as_ann)
        Visitor().open("/classes/")
        Visitor().open(school.url)
        school.press("Add pupils", names="Surname\nPia\nQuiz\nQuiz")
        school.press("Add pupils", names="xx" * 40)
        school.press("Invite", account="Bob")
        as_bob.open("/classes/")
        school.press("Set lessons")
        lesson = as_ann.page.value("lessons")
        school.press("Set lessons", lessons=lesson)
        homework, pia = school.set_match(pace="own"), school.sign_in("Pia")
        play_homework(pia, homework, "Hold", "Hold", "Double", "Hold", "Surrender")
        school.set_match(name="Quiz")
        school.press("Open a race")
        as_ann.open(school.pupil("Pia").get_absolute_url())
        as_ann.press("Give another attempt")
        school.row.lesson_sets.update(due_at=timezone.now() - timedelta(days=1))
        pia.open("/")
        as_ann.open(school.url + "gradebook/")
        as_ann.open(school.url + "mistakes/1/")
        school.act_on("Raj", "Remove")
        as_ann.open(school.pupil("Raj").get_absolute_url())
        school.press("Erase", name="xx")
        school.press("Archive")
        as_ann.open("/classes/")


def test_each_faulty_line_is_translated_and_quoted_as_typed():
    with pseudo_language(), override(LANGUAGE), pytest.raises(Refusal) as refused:
        read_own_list("10 6 9\n2 3 4 gegen five")
    said = str(refused.value)
    assert re.findall("[A-Za-z]+", said) == ["gegen", "five"]
    assert said.translate(UNCIRCLE).startswith('Line 1, "10 6 9": Write two cards')
    assert said.translate(UNCIRCLE).endswith("two cards, and this has 3.")


def test_a_teacher_fixes_the_language_and_frees_it_again(as_ann, as_bob):
    with pseudo_language():
        school, student = School(speaking_english(as_ann)), speaking_english(as_bob)
        code = as_ann.open(school.url).attribute("data-join-code")
        student.open("/join/")
        student.press("Join", code=code)
        school.press("Let in")

        page = school.press("Set the language", language=LANGUAGE)
        assert page.form("Set the language").fields["language"] == LANGUAGE
        assert language_of(page) == "en"
        assert language_of(student.open(school.url)) == LANGUAGE
        assert not student.page.soup.select(".languages")
        assert language_of(student.open(school.url, htmx=True)) == LANGUAGE
        assert language_of(student.open("/classes/")) == "en"

        page = school.press("Set the language", language="tlh")
        assert "does not have that language" in page.text("#notice")
        assert school.row.language == LANGUAGE

        school.press("Set the language", language="")
        assert language_of(student.open(school.url)) == "en"


def test_cards_are_printed_in_the_language_of_the_class(as_ann):
    with pseudo_language():
        school = School(speaking_english(as_ann))

        assert "This is your key" in as_ann.page.text(".card-sheet")
        school.press("Set the language", language=LANGUAGE)
        page = school.act_on("Pia", "New card")
    assert page.soup.select_one(".card-sheet")["lang"] == LANGUAGE
    assert page.text(".card-note").startswith("Ⓣⓗⓘⓢ")
    assert "Print this page now." in page.text("main .not-printed")
    assert language_of(page) == "en"


def test_downloads_are_the_same_in_every_language(as_ann):
    school = School(as_ann)
    homework = school.set_match(pace="own")
    play_homework(school.sign_in("Pia"), homework, "Hold", "Hold")
    as_ann.open(homework.get_absolute_url())
    as_ann.press("End the match")
    paths = [f"/m/{homework.code}.csv", f"/m/{homework.code}.json", school.url[:-1] + ".csv"]
    in_english = [as_ann.open(path).html for path in paths]
    assert ",wrong,right,not played," in in_english[0]
    with pseudo_language():
        school.press("Set the language", language=LANGUAGE)
        assert [
            as_ann.client.get(path, headers={"Accept-Language": LANGUAGE}).text for path in paths
        ] == in_english
