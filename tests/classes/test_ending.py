import pytest
from django.contrib.admin.models import LogEntry

from games.admin import classes as admin_classes
from games.admin.actions import people, rooms
from games.admin.actions.staff_action import StaffAction
from games.classes import ending
from games.classes.audit import class_mismatches
from games.common.site import forget_site_settings
from games.history.audit import mismatches
from games.models import Match, Player, SiteSettings, User
from games.models.classes import Classroom, Pupil
from tests.classes.school import School, in_days, play_homework, sign_in
from tests.matches.play import press
from tests.support.stored import everything_stored
from tests.support.visitor import PASSWORD, Visitor

DAY = 86_400


@pytest.fixture
def staff(db):
    return StaffAction(User.objects.create_superuser("Boss"), "Pialotta of Year 8 asked")


@pytest.fixture
def used(as_ann, staff):
    """A class with a name in every place that can hold one."""
    school = School(as_ann, "Pialotta\nRajendra")
    pia, match = school.sign_in("Pialotta"), school.set_match(pace="own", name="For Pialotta")
    play_homework(pia, match, "Hold")
    as_ann.open(school.pupil("Rajendra").get_absolute_url())
    as_ann.press("Give more time", closes=in_days(9))
    pia.open(school.press("Open a race").path)
    pia.press("Sit down")
    press(as_ann, "Sit down", "Start the race", "End the race")
    rooms.end_match(staff, match)
    people.suspend(StaffAction(staff.by, "Pialotta was rude"), school.pupil("Pialotta").player)
    assert "Pialotta" in everything_stored()
    return school


def assert_nothing_is_left():
    stored = everything_stored()
    assert [name for name in ("Pialotta", "Rajendra", "pupil:") if name in stored] == []
    assert not Classroom.objects.exists()
    assert not Match.objects.exists()
    assert mismatches() == class_mismatches() == []


def test_archiving_stops_the_cards_and_can_be_undone(school):
    pia, match = school.sign_in("Pia"), school.set_match(pace="own")
    play_homework(pia, match, "Draw Card,Hold")
    add = school.teacher.open(school.url).form("Set a match")
    school.press("Archive")
    assert pia.open(match.get_absolute_url()).status == 404
    assert "switched off" in sign_in(school.cards["Pia"]).page.text("#join-error")
    assert "archived" in school.teacher.send(add).text("#notice")
    assert school.sheet()[1] == "Pia,1"
    school.press("Bring it back")
    assert "Begun" in school.sign_in("Pia").page.text("#due")


def test_erasing_asks_for_the_name_and_leaves_nothing(used, as_ann):
    page = used.press("Erase", name="Year 9")
    assert "its 2 names, its 2 cards" in page.text()
    assert "not this class's name" in page.text("#notice")
    assert page.soup.select_one(f"a[href='{used.url[:-1]}.csv']")
    assert as_ann.press("Erase", name=" year 8").path == "/classes/"
    assert_nothing_is_left()
    assert LogEntry.objects.count() == 2


def test_the_admin_sees_no_names_and_can_erase(used, staff):
    admin = Visitor()
    admin.client.force_login(staff.by, "django.contrib.auth.backends.ModelBackend")
    for path in ("classroom/", f"classroom/{used.row.pk}/change/", "player/", "user/", "round/"):
        page = admin.open(f"/admin/games/{path}")
        assert (page.status, "Rajendra" in page.html) == (200, False)
    admin_classes.erase_class(staff, used.row)
    assert_nothing_is_left()


def test_one_removed_pupil_can_be_erased(used, as_ann):
    used.act_on("Rajendra", "Remove")
    as_ann.open(used.pupil("Rajendra").get_absolute_url())
    as_ann.press("Delete for good")
    assert "Rajendra" not in everything_stored()
    assert used.sheet()[1:] == ["Pialotta,0"]


def test_a_teacher_who_deletes_their_account_is_told_what_goes(used, as_ann, as_bob):
    shared = School(as_ann, "", name="Shared")
    shared.press("Invite", account="Bob")
    as_bob.open("/classes/")
    as_bob.press("Accept")
    page = as_ann.open("/accounts/delete/")
    assert "Your class Year 8 is erased too" in page.text()
    assert "Shared stays with its other teachers" in page.text()
    as_ann.press("Delete my account", password=PASSWORD)
    assert Classroom.objects.get().name == "Shared"
    assert "Pialotta" not in everything_stored()


def test_an_unused_class_gets_ninety_days_notice_and_is_erased(used, ann, wait):
    kept = School(used.teacher, "", name="Kept")
    wait(639 * DAY)
    assert "will be erased" not in Visitor.signed_in_as(ann).open("/").text()
    wait(2 * DAY)
    teacher = Visitor.signed_in_as(ann)
    assert teacher.open("/").text("#classes").count("will be erased") == 2
    teacher.open(kept.url)
    assert not ending.erase_unused()
    wait(90 * DAY)
    assert (ending.erase_unused(), ending.erase_unused()) == (True, False)
    assert Classroom.objects.get().name == "Kept"
    assert "Pialotta" not in everything_stored()


def test_suspending_a_pupil_or_the_only_teacher_stops_the_cards(school, ann, staff):
    pia, raj = school.sign_in("Pia"), school.sign_in("Raj")
    people.suspend(staff, school.pupil("Pia").player)
    assert "suspended" in sign_in(school.cards["Pia"], pia).page.text("#join-error")
    people.suspend(staff, ann)
    assert raj.open("/learn/").path == "/join/"
    assert "switched off" in sign_in(school.cards["Raj"]).page.text("#join-error")
    people.unsuspend(staff, ann)
    assert "Hello, Raj" in school.sign_in("Raj").page.text()


def test_the_admin_can_turn_classes_off(school, as_ann, wait):
    pia, match = school.sign_in("Pia"), school.set_match()
    SiteSettings.objects.create(classes_open=False)
    forget_site_settings()
    for path in ("/classes/", school.url, match.get_absolute_url()):
        assert as_ann.open(path).status == 404
    assert "/classes/" not in as_ann.open("/").html
    assert pia.open("/daily/").path == "/join/"
    wait(800 * DAY)
    assert not ending.erase_unused()


def test_audit_names_what_is_wrong_with_a_class(school):
    school.sign_in("Pia")
    Player.objects.update(is_pupil=False)
    school.row.teachers.all().delete()
    assert class_mismatches() == [
        f"Class {school.row.pk} has no teacher.",
        f"Player {Pupil.objects.get(name='Pia').player_id} has a card, but is not held to a "
        "pupil's pages.",
    ]
