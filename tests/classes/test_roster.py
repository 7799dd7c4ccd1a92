import pytest

from games.classes import teachers
from games.models import Player
from games.models.classes import Classroom, Pupil
from games.models.tokens import new_code
from tests.classes.school import School, cards_on, play_homework, sign_in
from tests.support.visitor import Visitor

pytestmark = pytest.mark.sqlite


def test_the_preview_adds_nobody_and_a_repeated_confirm_shows_the_same_cards(as_ann):
    school = School(as_ann, names="")
    page = school.press("Add pupils", names="Name\n1. Sam\n2. <i>Pia</i>\n3. sam")
    assert [name.text for name in page.soup.select("#new-names bdi")] == ["Sam", "<i>Pia</i>"]
    assert "looks like a heading" in page.text("#doubtful")
    assert "this name is repeated" in page.text("#doubtful")
    assert not Pupil.objects.exists()
    confirm = page.form("Confirm")
    cards = cards_on(as_ann.send(confirm, also="4"))
    assert list(cards) == ["Sam", "<i>Pia</i>", "sam (2)"]
    assert not as_ann.page.soup.select(".card-sheet i")
    assert len(as_ann.page.soup.select("[data-card-code] svg")) == 3
    assert cards_on(as_ann.send(confirm, also="4")) == cards
    assert Pupil.objects.count() == 3


def test_past_200_pupils_is_refused_and_the_list_is_kept(school):
    typed = "\n".join(f"Child {number}" for number in range(199))
    page = school.press("Add pupils", names=typed)
    assert "at most 200 pupils, and that would make 201" in page.text("#notice")
    assert page.soup.select_one("#names").text.strip() == typed


def test_a_teacher_has_at_most_50_open_classes(school, ann, as_ann):
    for number in range(49):
        teachers.open_class(ann, new_code(), f"Class {number}")
    as_ann.open("/classes/")
    form = as_ann.page.form("Open a class")
    assert "at most 50 open classes" in as_ann.send(form, name="One more").text("#notice")
    assert as_ann.page.value("name") == "One more"
    school.press("Archive")
    assert as_ann.send(form, name="One more").path == as_ann.send(form, name="One more").path
    assert "at most 50" in school.press("Bring it back").text("#notice")
    assert Classroom.objects.count() == 51


def test_a_guest_is_asked_to_sign_up(as_ann):
    guest = Visitor.guest()
    assert "A teacher needs an account" in guest.open("/classes/").text()
    form = guest.open("/join/").form("Join")
    form.path = "/classes/"
    assert "Sign up first" in guest.send(form, name="Mine").text("#notice")


def test_renaming_reaches_the_classs_results(school, as_ann):
    match = school.set_match(pace="own")
    play_homework(school.sign_in("Pia"), match, "Hold")
    as_ann.open(school.pupil("Pia").get_absolute_url())
    assert "already called “raj”" in as_ann.press("Rename", new_name="raj").text("#notice")
    as_ann.press("Rename", new_name="Pia K")
    assert "Pia K" in as_ann.open(match.get_absolute_url()).text("#grid")


def test_a_removed_pupil_is_signed_out_and_restored_with_their_marks(school):
    pia = school.sign_in("Pia")
    play_homework(pia, school.set_match(pace="own"), "Draw Card,Hold")
    school.act_on("Pia", "Remove")
    assert "Pia" not in pia.open("/").text()
    assert "switched off" in sign_in(school.cards["Pia"]).page.text("#join-error")
    assert school.sheet()[1:] == ["Raj,"]
    school.act_on("Pia", "Restore")
    assert school.sheet()[1:] == ["Pia,1", "Raj,"]
    assert "Hello, Pia" in school.sign_in("Pia").page.text()


def test_a_student_asks_with_the_classs_code_and_is_let_in(school, bob, as_bob, as_ann):
    code = as_ann.open(school.url).attribute("data-join-code")
    for visitor in (Visitor(), Visitor.guest(), school.sign_in("Pia")):
        assert "a class's code" in sign_in(code, visitor).page.text("#join-error")
    assert "You have asked to join" in sign_in(code, as_bob).page.text()
    assert as_bob.open(school.url).status == 404
    school.act_on("Bob", "Let in")
    play_homework(as_bob, school.set_match(pace="own"), "Draw Card,Hold")
    assert school.sheet()[1] == "Bob,1"
    assert as_bob.open("/blackjack/").balance == 1000
    page = as_ann.open(school.pupil("Bob").get_absolute_url())
    assert "The course" not in page.text()
    assert not page.offers("New card")
    as_bob.open("/classes/")
    as_bob.press("Leave")
    assert as_bob.open(school.url).status == 404


def test_another_teacher_sees_nothing_until_they_accept(school, as_bob, as_ann):
    match = school.set_match()
    school.sign_in("Pia").open(match.get_absolute_url())
    assert "No account has that name" in school.press("Invite", account="nobody").text("#notice")
    school.press("Invite", account=" BOB ")
    assert as_bob.open(school.url).status == 404
    as_bob.open("/")
    assert "Pia" in as_bob.press("Accept").text("#roster")
    assert not as_bob.page.offers("Take off the class")
    assert as_bob.open(match.get_absolute_url()).offers("Start")
    school.press("Stop teaching it")
    assert as_ann.open(school.url).status == as_ann.open(match.get_absolute_url()).status == 404


@pytest.mark.parametrize("control", ["new-card", "admit", "remove", "withdraw", "remove-teacher"])
def test_a_form_cannot_reach_into_another_class(school, as_bob, control):
    match, other = school.set_match(), School(as_bob, names="")
    before = list(Pupil.objects.values())
    theirs = {"pupil": school.pupil("Pia").pk, "teacher": school.row.teachers.get().pk}
    page = other.press("Archive", do=control, work=f"match-{match.pk}", step="1", **theirs)
    assert (page.status, cards_on(page)) == (200, {})
    assert list(Pupil.objects.values()) == before
    assert school.row.teachers.count() == school.row.match_set.count() == 1
    assert not Player.objects.filter(is_pupil=True).exists()
