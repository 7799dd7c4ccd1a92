import random
import re

import pytest

from games.accounts.services import delete_account
from games.coach.indices.published import published_indices
from games.learning.counting import index_plays, services, shoe, shoe_report
from games.learning.counting.ladder import EXERCISES
from games.models import LedgerEntry, Round
from games.models.training import CourseProgress, Drill, Mastery
from games.rules import blackjack
from games.rules.presets import PRESETS
from games.rules.ruleset import CASINO
from games.rules.shuffle import ListedShoe
from tests.support import counter
from tests.support.cast import at_once
from tests.support.visitor import Visitor

pytestmark = pytest.mark.sqlite

COURSE = "/practice/counting/"


def start(visitor, key, **settings):
    visitor.open(f"{COURSE}{key}/")
    return visitor.press("Start", **settings)


def count_a_deck(visitor, off_by=0, seconds=30, flashed="yes", wait=lambda: None):
    cards = counter.cards_in(start(visitor, "deck", seconds=seconds, at_once=2), ".flashes")
    assert 49 <= len(set(cards)) == len(cards) <= 51
    wait()
    return visitor.press("Send", answer=counter.hi_lo(cards) + off_by, flashed=flashed)


def test_the_ladder_needs_no_account_and_its_steps_ask_for_one(db):
    visitor = Visitor()
    steps = [one["href"] for one in visitor.open(COURSE).soup.select(".ladder a")]
    assert len(steps) == 5
    assert {visitor.open(step).path for step in steps} == {"/accounts/login/"}


def test_a_deck_is_passed_by_three_in_a_row_at_thirty_seconds(as_ann):
    tries = [{"seconds": 45}, {}, {"seconds": 20}, {"off_by": 1, "seconds": 15}, {}, {}]
    for one in tries:
        assert "Passed" not in count_a_deck(as_ann, **one).text("#lesson")
    page = count_a_deck(as_ann)
    assert "Passed. Move on to Read the tray" in page.text("#lesson")
    assert "Best: Right in 20 s" in page.text("#results")
    assert "Passed" in count_a_deck(as_ann, off_by=1).text("#lesson"), "A pass is kept."
    assert as_ann.open(COURSE).text(".ladder [aria-current] b") == "Read the tray"


def test_without_a_script_a_deck_is_timed_by_the_server(as_ann, wait):
    page = count_a_deck(as_ann, flashed="", wait=lambda: wait(41))
    assert "in 41 seconds" in page.text("#summary")


@pytest.mark.parametrize(("misses", "is_passed"), [(1, True), (2, False)])
def test_nine_true_counts_of_ten_pass(as_ann, misses, is_passed):
    page = start(as_ann, "true-count")
    for asked in range(10):
        is_missed = asked >= 10 - misses
        page = as_ann.press("Send", answer=counter.true_count_asked(page) + is_missed)
        if is_missed:
            assert "You said" in page.text("#status")
            page = as_ann.press("Next" if asked < 9 else "See the result")
    assert page.text("#summary h2") == f"{10 - misses} of 10 right."
    assert len(page.soup.select("#summary li")) == misses
    assert ("Passed" in page.text("#lesson")) is is_passed


def test_a_tray_is_right_within_half_a_deck():
    is_right = EXERCISES["tray"].is_right
    assert [halves for halves in range(13) if is_right((104, 312), halves)] == [7, 8, 9]
    assert [halves for halves in range(13) if is_right((105, 312), halves)] == [7, 8]


def test_each_index_play_gets_a_hand_that_it_decides():
    listed = published_indices(CASINO)
    for play in listed.plays * 5:
        question = index_plays._puzzle_for(listed, play).to_json(), 0, "hi-lo"
        assert index_plays._play(question) == play


@pytest.mark.parametrize("htmx", [False, True])
def test_a_repeated_or_stale_form_counts_once(as_ann, htmx):
    opening = as_ann.open(f"{COURSE}true-count/").form("Start")
    first = as_ann.send(opening)
    form, answer = first.form("Send"), counter.true_count_asked(first)
    assert as_ann.send(opening).text("#shown") == first.text("#shown")
    for _ in range(2):
        page = as_ann.send(form, htmx, answer=answer)
    assert "2 of 10" in page.text("#course-bar")
    assert CourseProgress.objects.get().run["answers"] == [answer]
    as_ann.press("Give up")
    as_ann.send(form, htmx, answer=answer)
    assert CourseProgress.objects.values_list("is_running", "recent").get() == (False, [])


@pytest.mark.django_db(transaction=True)
def test_answers_sent_together_count_once(ann):
    deck = EXERCISES["deck"]
    services.press(ann, deck, {"do": "start", "step": f"{ann.pk}.0"})
    sent = {"do": "answer", "step": f"{ann.pk}.1", "answer": "0"}
    assert at_once(*[lambda: services.press(ann, deck, sent)] * 4).count(None) == 1
    assert len(CourseProgress.objects.get().recent) == 1


@pytest.mark.parametrize(
    ("key", "sent", "cause"),
    [
        ("true-count", {"answer": " "}, "The count is empty."),
        ("true-count", {"answer": "2.5"}, '"2.5" is not a whole number'),
        ("deck", {"answer": "<b>"}, '"<b>" is not a whole number'),
        ("deck", {"answer": "1" * 30}, "between -999 and 999"),
        ("tray", {"answer": "40"}, "Choose one of ½, 1, 1½"),
        ("index-plays", {"do": "next"}, "not on offer"),
        ("shoe", {"answer": "3"}, "Choose one of Bet $5, Bet $20"),
        ("shoe", {"do": "hold"}, "not on offer"),
    ],
)
def test_a_bad_answer_gets_its_cause_and_costs_nothing(as_ann, key, sent, cause):
    page = as_ann.send(start(as_ann, key).form("Give up"), **{"do": "answer", **sent})
    assert cause in page.text("#notice")
    assert CourseProgress.objects.get().number == 1


def test_bad_settings_and_unknown_steps(as_ann):
    assert "Speed: Select a valid choice" in start(as_ann, "deck", seconds="1").text(".error")
    assert as_ann.open(f"{COURSE}poker/").status == 404


@pytest.mark.parametrize("typed", ["-2", "\N{MINUS SIGN}2", " -2 ", "－２"])
def test_a_count_as_people_type_it(as_ann, typed):
    start(as_ann, "deck")
    as_ann.press("Send", answer=typed)
    assert CourseProgress.objects.get().run["answer"] == -2


def grades(page):
    return [" ".join(one.text.split()) for one in page.soup.select(".grades div")]


def test_a_shoe_hides_its_count_and_leaves_the_bankroll_alone(as_ann, monkeypatch):
    monkeypatch.setattr(shoe, "CHANCE_OF_A_CHECK", 0.3)
    random.seed(1)
    page = start(as_ann, "shoe", preset="atlantic-city", penetration=50, others=4)
    pupil, checks = counter.ShoePlayer(PRESETS[2].rules), 0
    assert "Hi-Lo true count: $5, and then $20 from +2, $35 from +3" in page.text("#reminder")
    while page.offers("Give up"):
        assert CourseProgress.objects.get().run["seed"] not in page.html
        label, answer = pupil.next_press(page)
        if label == "Send":
            assert not page.soup.select("#status .mark")
            checks += 1
            answer += checks == 1
        elif not label.startswith("Bet"):
            assert page.soup.select("#dealer [data-card=back]")
        page = as_ann.press(label, answer=answer)
    chart, index, bets, counts = grades(page)
    assert re.fullmatch(r"Chart play (\d+) of \1 Good.", chart)
    assert re.fullmatch(r"Index plays ((\d+) of \2 Good|Not graded None came up).", index)
    assert re.fullmatch(r"Bets (\d+) of \1 Good.", bets)
    assert counts.startswith(f"Counts {checks - 1} of {checks} ")
    assert (LedgerEntry.objects.count(), Round.objects.count(), page.balance) == (1, 0, 1000)


LOW_CARDS = [rank + suit for rank in "23456" for suit in "CDHS"]


@pytest.mark.parametrize(
    ("move", "chart", "index"), [("hold", 1, 1), ("draw", 1, 0), ("double", 0, 0)]
)
def test_keeping_to_the_chart_misses_an_index_play(move, chart, index):
    """12 against a 3, at a true count of 8."""
    cards = ListedShoe(["TS", "3H", "2D", "9C"], 6, LOW_CARDS * 2)
    game, run = (
        blackjack.deal(PRESETS[0].rules, cards, [500]),
        {"round": 1, "settings": {"count": "hi-lo"}, **shoe_report.blank()},
    )
    shoe_report.mark_move(run, game, 0, shoe._seen(game), blackjack.Move(move))
    assert (run["marks"]["chart"], run["marks"]["index"]) == ([chart, 1], [index, 1])


@pytest.mark.parametrize(("units", "is_right"), [(4, 0), (7, 1), (10, 1)])
def test_a_bet_is_right_for_a_tray_read_within_half_a_deck(units, is_right):
    """+20 with 5.3 decks left is +3, and with 4.8 it is +4."""
    run = {"round": 1, "settings": {"count": "hi-lo"}, **shoe_report.blank()}
    shoe_report.mark_bet(run, CASINO, LOW_CARDS + ["8S"] * 16, (1, 1, 4, 7, 10), units)
    assert run["marks"]["bet"] == [is_right, 1]


def test_deleting_an_account_deletes_its_training(ann, as_ann, as_bob):
    for visitor in (as_ann, as_bob):
        start(visitor, "deck")
        visitor.open("/practice/")
    Mastery.objects.create(player=ann, game="classic", key="hard 12 against 4", move="hold")
    delete_account(ann)
    assert [model.objects.count() for model in (CourseProgress, Drill, Mastery)] == [1, 1, 0]
