from datetime import timedelta

import pytest

from games.guess.race import services as races
from games.matches import daily
from games.matches.audit import match_mismatches
from games.models import Match, Player, Table
from games.models.reviews import Weakness
from games.models.training import CourseProgress, Drill, Mastery
from games.tables import host
from games.tables.state import load_table
from tests.matches.play import known_hand, known_match, play_well, press, rows
from tests.support import table_host
from tests.support.cast import act, set_balance, shared_table, step
from tests.support.visitor import PASSWORD, Visitor

pytestmark = pytest.mark.usefixtures("books_balance")


@pytest.fixture
def visitor(ann):
    return Visitor.guest()


@pytest.fixture
def guest(visitor):
    return Player.objects.get(is_guest=True)


def sign_in(visitor, **more):
    visitor.open("/accounts/login/")
    return visitor.press("Sign in", username="Ann", password=PASSWORD, **more)


def play_first_hand(visitor, match, is_right):
    visitor.open(match.get_absolute_url())
    press(visitor, "Join", "Deal")
    return play_well(visitor, known_hand(1)) if is_right else press(visitor, "Hold")


def play_the_daily_hands(visitor):
    visitor.open("/daily/")
    while label := next(filter(visitor.page.offers, ["Hold", "Deal"]), None):
        visitor.press(label)


def test_the_page_first_names_the_bankroll_that_stays(visitor, guest):
    set_balance(guest, 1725)
    assert (
        "bankroll of $17.25 and its history cannot come" in visitor.open("/accounts/login/").text()
    )
    assert sign_in(visitor).balance == 1000


def test_hosted_rooms_come_along_with_their_results(visitor, guest, bob, cy):
    match, race = known_match(guest), shared_table(guest, bob, cy, rules=100)
    races.start_race(race, guest, load_table(race).table_step)
    table_host.close(race, guest)
    sign_in(visitor)
    assert visitor.open(match.get_absolute_url()).offers("Start")
    assert visitor.open(f"/m/{match.code}.csv").status == 200
    assert "Bob" in visitor.open(f"/t/{race.code}.csv").html
    assert race.code in visitor.open("/matches/").html


def test_nothing_comes_along_for_someone_else(visitor, guest):
    match = known_match(guest)
    sign_in(visitor, not_me="on")
    assert Match.objects.get(pk=match.pk).host == guest


@pytest.mark.parametrize("is_guest_first", [True, False])
def test_the_earlier_attempt_counts(wait, visitor, as_ann, as_bob, bob, is_guest_first):
    match = known_match(bob, pace="own")
    first, second = (visitor, as_ann) if is_guest_first else (as_ann, visitor)
    # Joining first is not playing first.
    second.open(match.get_absolute_url())
    second.press("Join")
    play_first_hand(first, match, is_right=False)
    wait(60)
    press(second, "Deal")
    play_well(second, known_hand(1))
    sign_in(visitor)
    assert "✗" in visitor.open(match.get_absolute_url()).text("#status")
    page = as_bob.open(match.get_absolute_url())
    assert [row[1] for row in rows(page, "#grid")] == ["0"]
    assert page.offers("Let back in")
    assert match_mismatches() == []


def test_an_entry_that_was_never_played_gives_way(visitor, as_ann, bob):
    match = known_match(bob, pace="own")
    as_ann.open(match.get_absolute_url())
    as_ann.press("Join")
    play_first_hand(visitor, match, is_right=True)
    sign_in(visitor)
    assert list(match.entries.values_list("player__name", "right")) == [("Ann", 1)]


@pytest.mark.slow
def test_a_streak_joins_up(wait, visitor, as_ann, ann):
    for player in (as_ann, visitor, visitor):
        wait(timedelta(days=1))
        play_the_daily_hands(player)
    play_the_daily_hands(as_ann)
    sign_in(visitor)
    assert daily.status_of(ann).streak == 3
    assert match_mismatches() == []


def test_a_seat_in_a_race_comes_along(visitor, guest, ann, bob):
    race = shared_table(bob, bob, guest, rules=100)
    races.start_race(race, bob, load_table(race).table_step)
    races.guess(race, guest, step(race, guest), "0")
    sign_in(visitor)
    visitor.open(f"/t/{race.code}/")
    assert visitor.press("Send", answer="0").text("#progress .printed").startswith("2 tries")
    host.hurry(race, bob, load_table(race).table_step)
    assert ann.parts.get().tries == 2


def test_a_hand_with_a_stake_is_paid_to_the_guest(visitor, guest, ann, bob, stack_deck):
    stack_deck("TS 9D TH 8C")
    table = shared_table(bob, guest)
    act(table, guest, "deal", 5)
    table_host.set_locked(table, bob, True)
    assert sign_in(visitor).balance == 1000
    guest.refresh_from_db()
    assert guest.balance == 1500
    assert visitor.open(Table.objects.get(host=bob).get_absolute_url()).offers("Sit down")


def test_training_comes_along(visitor, guest, ann):
    result = {"right": 9, "asked": 10, "seconds": 0, "at": "2030-01-01T00:00:00+00:00"}
    better = {**result, "right": 10, "at": "2030-01-02T00:00:00+00:00"}
    for player, figure, stored in ((ann, 1, result), (guest, 2, better)):
        cell = {"player": player, "game": "casino", "key": "hard:16:10"}
        Mastery.objects.create(**cell, move="draw", streak=figure)
        Weakness.objects.create(**cell, puzzle={}, owed=figure)
        Drill.objects.create(player=player, game="casino", puzzle={}, number=5, right=figure)
        CourseProgress.objects.create(
            player=player, exercise="tray", recent=[stored], best=stored, is_passed=player == guest
        )
    Drill.objects.create(player=guest, game="classic", puzzle={}, best_streak=7)
    sign_in(visitor)
    assert Mastery.objects.values_list("player", "streak").get() == (ann.pk, 2)
    assert Weakness.objects.values_list("player", "owed").get() == (ann.pk, 3)
    drills = {drill.game: drill for drill in Drill.objects.filter(player=ann)}
    assert (drills["casino"].right, drills["casino"].answered) == (3, 8)
    assert drills["classic"].best_streak == 7
    progress = CourseProgress.objects.get()
    assert (progress.is_passed, progress.best, progress.recent) == (True, better, [better, result])
