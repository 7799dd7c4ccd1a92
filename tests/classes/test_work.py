from io import BytesIO

import openpyxl
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.classes.audit import class_mismatches
from games.matches.audit import match_mismatches
from games.models import Match
from games.rooms import clock
from tests.classes.school import School, in_days, play_homework
from tests.course.pupil import take_lesson
from tests.matches.play import press

DAY = 86_400
NOT_STARTED = "–not started"
FOUR_RIGHT = "Draw Card,Hold", "Hold", "Double", "Split,Hold,Hold", "Hold"


@pytest.fixture
def homework(school):
    return school.set_match(pace="own", name="Week 1", closes=in_days(2))


def give(school, name, label, days=3):
    school.teacher.open(school.pupil(name).get_absolute_url())
    return school.teacher.press(label, closes=in_days(days))


def own_link(visitor, section="#due"):
    path = visitor.open("/").soup.select_one(f"{section} a")["href"]
    return Match.objects.get(code=path.split("/")[2])


def test_a_match_together_needs_no_code(school, as_ann):
    pia = school.sign_in("Pia")
    assert "Nothing just now" in pia.page.text("#live")
    match = school.set_match()
    assert own_link(pia, "#live") == match
    assert match.get_absolute_url() in pia.open(school.url, htmx=True).html
    play_homework(pia, match)
    press(as_ann, "Start")
    press(pia, "Draw Card", "Hold")
    assert school.marks() == {"Pia": ["begun"], "Raj": [NOT_STARTED]}
    as_ann.open(match.get_absolute_url())
    as_ann.press("End the match")
    assert school.marks() == {"Pia": ["1"], "Raj": [NOT_STARTED]}
    assert "1 of 5 right" in pia.open("/").text("#past")
    as_ann.open(match.get_absolute_url())
    as_ann.press("Rematch")
    assert school.sheet() == ["name,Blackjack match,Blackjack match (2)", "Pia,1,", "Raj,,"]


def test_homework_goes_from_not_started_to_a_mark_or_to_late(school, homework, wait):
    school.cards |= school.add("Una")
    pia, raj = school.sign_in("Pia"), school.sign_in("Raj")
    assert own_link(pia) == homework
    play_homework(pia, homework, *FOUR_RIGHT)
    page = play_homework(raj, homework, "Draw Card,Hold")
    assert "Chosen by" not in page.text()
    assert school.marks() == {"Pia": ["4"], "Raj": ["begun"], "Una": [NOT_STARTED]}
    assert school.teacher.page.text("#undone").endswith("Raj, Una")
    wait(3 * DAY)
    assert school.marks() == {"Pia": ["4"], "Raj": ["late 1 so far"], "Una": ["late"]}
    assert school.sheet() == ["name,Week 1", "Pia,4", "Raj,1", "Una,"]
    clock.meet_deadlines()
    school.press("Move the date", closes=in_days(1))
    assert school.marks()["Raj"] == ["begun"]


def test_more_time_is_for_one_pupil_and_goes_on_where_they_were(school, homework, wait):
    pia = school.sign_in("Pia")
    play_homework(pia, homework, *FOUR_RIGHT[:2])
    press(pia, "Deal")
    wait(3 * DAY)
    clock.meet_deadlines()
    give(school, "Pia", "Give more time")
    give(school, "Pia", "Give more time", days=5)
    pia, raj = school.sign_in("Pia"), school.sign_in("Raj")
    copy = own_link(pia)
    assert not raj.open(copy.get_absolute_url()).offers("Join")
    assert not raj.page.mentions("Pia")
    play_homework(pia, copy, *FOUR_RIGHT[3:])
    assert school.marks() == {"Pia": ["3 more time"], "Raj": ["late"]}
    assert match_mismatches() == class_mismatches() == []


def test_a_pupil_with_a_copy_cannot_try_the_hands_on_the_original(school, homework):
    give(school, "Pia", "Give more time")
    pia = school.sign_in("Pia")
    assert pia.open(homework.get_absolute_url()).path == own_link(pia).get_absolute_url()
    assert own_link(pia) != homework


def test_another_attempt_is_marked_as_such_and_keeps_the_first(school, homework, as_ann):
    pia = school.sign_in("Pia")
    play_homework(pia, homework, *FOUR_RIGHT)
    form = as_ann.open(school.pupil("Pia").get_absolute_url()).form("Give another attempt")
    as_ann.send(form)
    assert "already been given" in as_ann.send(form).text("#notice")
    assert school.marks()["Pia"] == [f"{NOT_STARTED} attempt 2"]
    assert school.sheet()[1] == "Pia,4"
    play_homework(pia, own_link(pia), *FOUR_RIGHT[:4], "Surrender")
    assert (school.marks()["Pia"], school.sheet()[1]) == (["5 attempt 2"], "Pia,5")
    page = as_ann.open(school.pupil("Pia").get_absolute_url())
    assert "Attempt 1: 4 right · Attempt 2: 5 right" in page.text()
    assert "✗ Hold on 16" in page.text()


def test_a_pupil_who_missed_a_match_together_can_play_it_later(school, as_ann):
    match = school.set_match()
    assert "still being played" in give(school, "Raj", "Give more time").text("#notice")
    as_ann.open(match.get_absolute_url())
    as_ann.press("End the match")
    give(school, "Raj", "Give more time")
    raj = school.sign_in("Raj")
    play_homework(raj, own_link(raj), *FOUR_RIGHT)
    assert school.sheet()[1:] == ["Pia,", "Raj,4"]


def test_lessons_as_work(school, as_ann, wait):
    assert "Tick at least one" in school.press("Set lessons", title="Kept").text("#work")
    assert as_ann.page.value("title") == "Kept"
    form = as_ann.page.form("Set lessons")
    for _ in range(2):
        as_ann.send(form, lessons=["aces", "goal"], due=in_days(1))
    pia = school.sign_in("Pia")
    assert "Twenty-one Not finished Aces Not finished" in pia.page.text("#due")
    take_lesson(pia, "goal")
    assert 'href="/blackjack/' not in pia.page.html
    assert school.marks() == {"Pia": ["begun"], "Raj": [NOT_STARTED]}
    wait(2 * DAY)
    take_lesson(school.sign_in("Pia"), "aces")
    assert school.marks() == {"Pia": ["2 late"], "Raj": ["late"]}
    give(school, "Raj", "Give more time")
    assert school.marks()["Raj"] == [f"{NOT_STARTED} more time"]
    assert school.sheet() == ["name,Kept", "Pia,2", "Raj,"]


def test_work_is_taken_back_only_before_it_has_marks(school, homework):
    school.set_match(name="A slip")
    school.act_on("A slip", "Take it back")
    play_homework(school.sign_in("Pia"), homework, "Hold")
    assert "its marks are kept" in school.act_on("Week 1", "Take it back").text("#notice")
    assert school.sheet()[0] == "name,Week 1"


def test_the_commonest_mistakes_can_be_shown_and_set_again(school, homework, as_ann):
    assert "nothing wrong yet" in school.press("Set a match", topic="mistakes").text("#work")
    play_homework(school.sign_in("Pia"), homework, "Hold", "Hold", "Hold")
    play_homework(school.sign_in("Raj"), homework, "Draw Card,Draw Card", "Hold", "Hold")
    rows = as_ann.open(school.url + "gradebook/").soup.select("#mistakes .grows")
    assert [" ".join(row.text.split()) for row in rows] == [
        "Hard 11 against 6 2 of 2 wrong. Best: Double.",
        "Hard 19 against 2 1 of 1 wrong. Best: Hold.",
        "Hard 12 against 2 1 of 2 wrong. Best: Draw Card.",
    ]
    link = as_ann.page.soup.find("a", string="Set them all again")["href"]
    typed = as_ann.open(link).soup.select_one("[name=hands]").text.split("\n")[1:]
    assert typed == ["6,5 v 6", "10,9 v 2", "10,2 v 2"]
    assert "Hard 19 against 2: what is best?" in as_ann.open(school.url + "mistakes/2/").text()
    school.press("Set a match", topic="mistakes", rounds="5")
    names = [hand.name for hand in Match.objects.latest("pk").hands.values()]
    assert names == [*typed, *typed[:2]]


def test_names_stay_text_in_a_spreadsheet(as_ann):
    school = School(as_ann, "=1+1\n@Raj")
    play_homework(school.sign_in("=1+1"), school.set_match(pace="own", name="+SUM(A1)"), "Hold")
    assert school.sheet() == ["name,'+SUM(A1)", "'=1+1,0", "'@Raj,"]
    answer = as_ann.client.get(school.url[:-1] + ".csv?for=excel")
    sheet = openpyxl.load_workbook(BytesIO(answer.content)).active
    assert list(sheet.values) == [("name", "+SUM(A1)"), ("=1+1", 0), ("@Raj", None)]
    assert {sheet["A2"].data_type, sheet["B1"].data_type} == {"s"}


@pytest.mark.slow
def test_a_larger_class_takes_no_more_queries(school, homework):
    def queries():
        counts = []
        for path in ("/", "/gradebook/", ".csv"):
            school.teacher.open(school.url[:-1] + path)
            with CaptureQueriesContext(connection) as made:
                school.teacher.open(school.url[:-1] + path)
            counts.append(sum("sitesettings" not in query["sql"] for query in made))
        return counts

    play_homework(school.sign_in("Pia"), homework, "Hold")
    before = queries()
    school.cards |= school.add("Una\nVic\nWes")
    second = school.set_match(pace="own")
    school.press("Set lessons", lessons="goal")
    give(school, "Vic", "Give more time")
    for name in ("Raj", "Una"):
        play_homework(school.sign_in(name), second, "Hold")
    assert queries() == before
