import pytest
from django.conf import settings

from games.common.site import forget_site_settings
from games.course import services
from games.course.audit import course_mismatches
from games.course.lessons import LESSONS
from games.course.selectors import next_lesson
from games.models import Player, SiteSettings
from games.models.training import LessonProgress
from games.server.limits import policy
from tests.course.pupil import answer, take_lesson
from tests.support.cast import at_once
from tests.support.visitor import PASSWORD, Visitor

pytestmark = pytest.mark.sqlite

GOAL = "/learn/goal/"


@pytest.fixture
def visitor(db):
    visitor = Visitor()
    visitor.open(GOAL)
    return visitor


@pytest.fixture
def no_guests(db):
    SiteSettings.objects.update_or_create(pk=1, defaults={"guests_open": False})
    forget_site_settings()


def at_step(player, key, step):
    LessonProgress.objects.create(player=player, lesson=key, run={"step": step})
    visitor = Visitor.signed_in_as(player)
    visitor.open(f"/learn/{key}/")
    return visitor


def test_the_course_opens_signed_out_and_the_first_answer_makes_a_guest(visitor):
    assert len(visitor.open("/learn/").soup.select("ol.stops a")) == 11
    assert "X-Robots-Tag" not in visitor.page.headers
    assert visitor.open("/learn/poker/").status == 404
    visitor.open(GOAL)
    assert "not a number" in answer(visitor, "twelve").text("#notice")
    assert not Player.objects.exists()
    assert "7 + 5 = 12" in answer(visitor, "12").text("#status")
    assert LessonProgress.objects.get().player.is_guest


@pytest.mark.parametrize(("misses", "stars"), [(0, "3"), (2, "2"), (3, "1")])
def test_a_lesson_ends_with_stars_the_next_lesson_and_a_use(as_ann, ann, misses, stars):
    page = take_lesson(as_ann, "draw-or-hold", misses)
    assert page.attribute("data-stars") == stars
    assert [link["href"] for link in page.soup.select(".ways-on a")] == [
        "/learn/bust/",
        "/blackjack/",
    ]
    assert as_ann.open("/learn/").soup.select_one(".stars")["aria-label"] == f"{stars} of 3 stars"
    assert course_mismatches() == []


def test_a_worse_go_keeps_the_best_stars(as_ann):
    take_lesson(as_ann, "bust")
    as_ann.press("Do this lesson again")
    assert "Your best is still 3 stars" in take_lesson(as_ann, "bust", misses=1).text()
    assert LessonProgress.objects.get().stars == 3


def test_a_miss_says_why_and_the_second_shows_the_answer(visitor):
    assert answer(visitor, "13").text("#status").startswith("Not 13. Use the number")
    assert not visitor.page.offers("Continue")
    assert answer(visitor, "11").text("#status").startswith("The answer is: 12.")
    assert visitor.page.offers("Continue")
    assert LessonProgress.objects.get().run["slips"] == 1


def test_a_second_miss_in_a_hand_plays_the_right_move(ann):
    visitor = at_step(ann, "draw-or-hold", 0)
    assert visitor.page.cards("dealer") == ["8S", "back"]
    answer(visitor, "hold")
    page = answer(visitor, "hold")
    assert page.text("#status") == "The right move was Draw Card."
    assert page.cards("mine") == ["5H", "4C", "KH"]


@pytest.mark.parametrize(
    ("key", "step", "sent"),
    [
        ("goal", 0, ""),
        ("goal", 0, ["12", "13"]),
        ("goal", 2, []),
        ("goal", 2, ["TD", "AS"]),
        ("goal", 3, "nobody"),
        ("bust", 2, "8"),
        ("draw-or-hold", 0, "double"),
        ("halving", 1, "11"),
        ("halving", 1, "5.5"),
    ],
)
def test_an_answer_that_cannot_be_read_says_so_and_costs_nothing(ann, key, step, sent):
    assert answer(at_step(ann, key, step), sent).text("#notice.refused")
    assert LessonProgress.objects.get().run == {"step": step}


@pytest.mark.parametrize("htmx", [False, True])
def test_a_repeated_or_stale_form_counts_once(as_ann, htmx):
    first = as_ann.open(GOAL).form("Check")
    for _ in range(2):
        assert not as_ann.send(first, htmx, answer="13").offers("Continue")
    onward = answer(as_ann, "12").form("Continue")
    for form in (onward, onward, first):
        assert "A picture card" in as_ann.send(form, htmx, answer="16").text("#prompt")
    assert LessonProgress.objects.get().presses == 3


@pytest.mark.slow
def test_first_answers_at_once_count_once(transactional_db, ann):
    sent = services.Press("answer", "0", ["13"])
    at_once(*[lambda: services.press(Player.objects.get(), LESSONS["goal"], sent)] * 4)
    assert LessonProgress.objects.get().presses == 1


def test_a_run_that_no_longer_fits_its_lesson_starts_again(ann):
    assert "The cards in front of you" in at_step(ann, "goal", 99).page.text("#prompt")


def test_the_next_lesson_is_the_first_unfinished(ann):
    assert (next_lesson(None).title, next_lesson(None).url) == ("Twenty-one", GOAL)
    for key in LESSONS:
        LessonProgress.objects.create(player=ann, lesson=key, stars=int(key != "bust"))
    assert next_lesson(ann).url == "/learn/bust/"
    LessonProgress.objects.update(stars=1)
    assert next_lesson(ann) is None
    assert "finished all 11" in Visitor.signed_in_as(ann).open("/learn/").text()


def test_only_a_first_answer_counts_as_a_new_guest(visitor, rate_limits, monkeypatch):
    one_guest = policy.Allowance(1, 600)
    monkeypatch.setattr(policy, "GUESTS", policy.Limit("new guests", one_guest, one_guest))
    answer(visitor, "twelve")
    assert answer(visitor, "12").status == 200
    other = Visitor()
    form = other.open(GOAL).form("Check")
    assert other.send(form, answer="12").status == 429
    other.send(form, answer="12", do="answer")
    assert Player.objects.count() == 1
    assert visitor.press("Continue").status == 200


def test_playing_with_the_computer_counts_as_a_new_guest(visitor, rate_limits, monkeypatch):
    one_guest = policy.Allowance(1, 600)
    monkeypatch.setattr(policy, "GUESTS", policy.Limit("new guests", one_guest, one_guest))
    for who, status in ((visitor, 200), (Visitor(), 429)):
        who.open("/")
        assert who.press("Play with the computer").status == status
    assert Player.objects.count() == 1


def test_without_guests_progress_lasts_for_the_visit_and_joins_an_account(no_guests, ann):
    visitor = Visitor()
    assert take_lesson(visitor, "bust").attribute("data-stars") == "3"
    assert "finished 1 of 11" in visitor.open("/learn/").text()
    assert not visitor.client.cookies[settings.SESSION_COOKIE_NAME]["max-age"]
    assert (Player.objects.count(), LessonProgress.objects.count()) == (1, 0)

    visitor.open("/accounts/login/")
    visitor.press("Sign in", username="Ann", password=PASSWORD)
    assert LessonProgress.objects.get(player=ann).stars == 3
    assert visitor.client.cookies[settings.SESSION_COOKIE_NAME]["max-age"]
