"""Ann uses every feature, with Zebedee beside her wherever there is room for two."""

from datetime import timedelta

from django.contrib.auth.models import Group, Permission
from django.utils import timezone

from games.accounts.services import bring_guest_along, create_guest
from games.admin.actions import money
from games.admin.actions.people import silence, suspend, unsuspend
from games.admin.actions.staff_action import StaffAction
from games.admin.totals.services import tally_waiting
from games.blackjack import services as blackjack
from games.classes import roster, work
from games.models import User
from games.models.tokens import new_code
from games.moderation import services as moderation
from games.tables import chat
from games.tables.state import load_table
from tests.admin.panel import WIN, borrow, play_guess
from tests.classes.school import School
from tests.course.pupil import take_lesson
from tests.learning.play import ELEVEN, play, review_all
from tests.matches.play import known_match, press
from tests.support.cast import act, new_player, shared_table, step
from tests.support.visitor import Visitor


def use_everything(ann, root, stack_deck):
    """It leaves a hand, a match and a count unfinished, so that there are secrets to keep."""
    other = new_player("Zebedee", email="zebedee@example.org")
    User.objects.filter(player=ann).update(email="ann@example.org")
    as_ann, as_other = Visitor.signed_in_as(ann), Visitor.signed_in_as(other)
    bring_guest_along(create_guest("Annie").player, ann)
    _play_alone(ann, stack_deck)
    _learn(as_ann)
    _play_together(ann, other, stack_deck)
    _play_a_match(ann, as_ann, as_other)
    _go_to_school(ann, as_ann, other, as_other)
    _meet_staff(ann, other, root)
    review_all()
    tally_waiting()
    stack_deck("2S 3D 2H QC")
    play(ann, "casino", 1)
    return other


def _play_alone(ann, stack_deck):
    borrow(ann)
    stack_deck(ELEVEN)
    play(ann, "casino", 1, "hold")
    stack_deck(WIN)
    play(ann, "classic", 1, "hold")
    play_guess(ann, 100, misses=1)


def _learn(as_ann):
    take_lesson(as_ann, "goal")
    # A Classic drill never asks about insurance.
    as_ann.open("/practice/")
    as_ann.press("Hold")
    as_ann.open("/practice/counting/deck/")
    as_ann.press("Start")


def _play_together(ann, other, stack_deck):
    shared_table(ann, name="Friday cards")
    table = shared_table(other, other, ann, rules="casino", name="Zebedee's den")
    chat.say(table, other, "Zebedee says hello", new_code())
    chat.say(table, ann, 'Hi, "all" 👋', new_code())
    state = load_table(table)
    moderation.set_muted(state, ann, str(other.pk), is_muted=True)
    moderation.report_name(state, ann, str(other.pk))
    moderation.report_name(state, other, str(ann.pk))
    stack_deck("JH KS 9D JD QH 9S")
    for player, bet in [(other, "7.77"), (ann, "2")]:
        blackjack.bet(table, player, step(table, player), bet, f"seed-of-{player.name}")
    act(table, other, "hold")
    act(table, ann, "hold")


def _play_a_match(ann, as_ann, as_other):
    match = known_match(ann, pace="own", name="Lunch match")
    for visitor in (as_ann, as_other):
        visitor.open(match.get_absolute_url())
        press(visitor, "Join", "Deal", "Hold")


def _go_to_school(ann, as_ann, other, as_other):
    School(as_ann, names="Zebedee Junior", name="Year 8")
    school = School(as_other, names="Zebedee Senior", name="Evening class")
    roster.ask_to_join(school.row, ann)
    roster.admit(pupil := ann.enrolments.get())
    due = timezone.now() + timedelta(days=1)
    work.set_lessons(school.row, other, new_code(), "", ["goal"], due)
    work.extend(pupil, school.row.lesson_sets.get(), due, "", is_new_attempt=False)


def _meet_staff(ann, other, root):
    money.adjust_balance(StaffAction(root.user, "A prize", new_code()), ann, 300)
    suspend(StaffAction(root.user, "Zebedee complained"), ann)
    unsuspend(StaffAction(root.user, "Zebedee took it back"), ann)
    silence(StaffAction(root.user, "Too loud"), ann, None)
    stranger = Visitor(REMOTE_ADDR="127.0.0.77")
    stranger.open("/accounts/login/")
    stranger.press("Sign in", username="Ann", password="a wrong guess")
    ann.user.groups.add(Group.objects.create(name="Helpers"))
    ann.user.user_permissions.add(Permission.objects.get(codename="change_player"))
    StaffAction(ann.user, "Zebedee was rude").log(other, "Suspended")
