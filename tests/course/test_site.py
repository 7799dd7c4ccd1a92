"""The course's rows in accounts, the clean-up, the audit, the demo and the admin's stats."""

from datetime import timedelta
from random import Random

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from games.accounts import services as accounts
from games.accounts.cleanup import clean_up
from games.course.audit import course_mismatches
from games.management.demo.course import take_lessons
from games.management.demo.habits import DemoPlayer
from games.models import Player
from games.models.training import LessonProgress
from tests.course.pupil import answer
from tests.support.visitor import PASSWORD, Visitor

pytestmark = pytest.mark.sqlite


def stars_of(player):
    return dict(LessonProgress.objects.filter(player=player).values_list("lesson", "stars"))


def give_stars(player, **stars):
    for key, count in stars.items():
        LessonProgress.objects.create(player=player, lesson=key, stars=count)


@pytest.fixture
def learner(db):
    visitor = Visitor()
    visitor.open("/learn/goal/")
    answer(visitor, "12")
    return visitor


def test_progress_survives_signing_up(learner):
    learner.open("/accounts/signup/")
    learner.press("Sign up", username="Dee", password1=PASSWORD, password2=PASSWORD)
    assert not Player.objects.get().is_guest
    assert learner.open("/learn/goal/").offers("Continue")


def test_a_guest_who_signs_in_brings_the_best_of_both(learner, ann):
    guest = Player.objects.get(is_guest=True)
    give_stars(guest, aces=3, bust=1)
    give_stars(ann, aces=1, bust=2, split=3)
    learner.open("/accounts/login/")
    learner.press("Sign in", username="Ann", password=PASSWORD)
    assert stars_of(ann) == {"goal": 0, "aces": 3, "bust": 2, "split": 3}
    assert stars_of(guest) == {}
    assert learner.open("/learn/goal/").offers("Continue")


def test_deleting_an_account_deletes_its_lessons(ann, bob):
    give_stars(ann, goal=3)
    give_stars(bob, goal=2)
    accounts.delete_account(ann)
    assert (stars_of(ann), stars_of(bob)) == ({}, {"goal": 2})


def test_the_clean_up_keeps_a_guest_who_has_only_taken_lessons(learner, wait):
    pupil, idle = Player.objects.get(), accounts.create_guest().player
    wait(timedelta(days=31))
    clean_up()
    assert list(Player.objects.filter(pk__in=[pupil.pk, idle.pk]).exclude(user=None)) == [pupil]


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        ({"lesson": "poker"}, "no such lesson"),
        ({"run": {"given": ["13"]}}, "do not replay"),
        ({"run": {"step": "x"}}, "do not replay"),
        ({"run": []}, "do not replay"),
        ({"run": {"step": 7}, "stars": 1}, "the last go earned 3"),
    ],
)
def test_the_audit_finds_damage(ann, capsys, damage, fault):
    LessonProgress.objects.create(**{"player": ann, "lesson": "goal", **damage})
    with pytest.raises(CommandError):
        call_command("audit")
    assert fault in capsys.readouterr().out


@pytest.mark.slow
def test_a_backup_restores_lessons(transactional_db, learner, tmp_path):
    before = list(LessonProgress.objects.values())
    call_command("backup", tmp_path / "site.backup")
    call_command("flush", interactive=False)
    assert not LessonProgress.objects.exists()
    call_command("restore", tmp_path / "site.backup")
    assert list(LessonProgress.objects.values()) == before != []


def test_the_demos_players_take_lessons(ann, bob):
    take_lessons([DemoPlayer(ann, 1, Random(1)), DemoPlayer(bob, 0, Random(1))])
    assert list(stars_of(ann).values()) == [3] * 11
    assert stars_of(bob) == {"goal": 0}
    assert course_mismatches() == []


def test_the_stats_count_who_began_and_finished_each_lesson(as_root, ann, bob):
    give_stars(ann, goal=3, aces=0)
    give_stars(bob, goal=0)
    long_ago = timezone.now() - timedelta(days=90)
    LessonProgress.objects.create(player=bob, lesson="aces", stars=1, begun_at=long_ago)
    rows = as_root.open("/admin/stats/").soup.select("#course tbody tr")
    assert [row.get_text(" ", strip=True) for row in rows[:3]] == [
        "Twenty-one 2 1",
        "Aces 1 0",
        "Draw or hold 0 0",
    ]
