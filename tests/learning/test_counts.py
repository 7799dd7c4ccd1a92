"""A player's choice of count, and everything that follows it."""

import random
import re
from dataclasses import replace
from importlib import import_module

import pytest
from django.apps import apps

from games.accounts.services import delete_account
from games.coach import costly
from games.coach.count import SYSTEMS
from games.coach.indices import ranking
from games.learning import accounts
from games.learning.counting.forms import rules_in
from games.models import Part, Player, Round
from games.models.reviews import Review
from games.models.training import CourseProgress
from games.rules.presets import PRESETS
from games.rules.ruleset import CASINO
from games.wording.moves import move_label
from tests.blackjack.test_lasting_shoe import HIGH, ONE_DECK, own_shoe, play_out
from tests.learning.play import review_all
from tests.learning.test_counting import COURSE, grades, start
from tests.support import counter
from tests.support.cast import act, shared_table
from tests.support.visitor import Visitor

pytestmark = pytest.mark.sqlite

ZEN = SYSTEMS["zen"]
TWO_DECKS = {"decks": 2, "h17": True}


def choose(player, key):
    Player.objects.filter(pk=player.pk).update(count_system=key)


def test_a_count_is_chosen_once_and_the_pages_follow_it(as_ann):
    assert not Visitor().open("/practice/counts/").offers("Use Zen")
    page = as_ann.open("/practice/counts/")
    assert (
        "Hi-Lo Your count 2, 3, 4, 5, 6 +1 7, 8, 9 0 10, J, Q, K, A \N{MINUS SIGN}1" in page.text()
    )
    assert len(re.findall(r"Betting correlation: 0\.\d\d", page.text())) == 5
    assert 'There is no count "ko"' in as_ann.send(page.form("Use Zen"), count="ko").text(".error")
    assert "Your count is now Zen." in as_ann.send(page.form("Use Zen"), count="zen").text()

    assert "The Zen count gives" in as_ann.open(f"{COURSE}deck/").text()
    for address in ("/odds/", "/simulate/?player1=dealer&rounds=1"):
        assert as_ann.open(address).text("[name=count] [selected]") == "Zen"
    assert as_ann.open("/odds/?count=Omega+II").text("[name=count] [selected]") == "Omega II"


def test_a_bad_count_in_the_calculator_is_named(db):
    page = Visitor().open("/odds/?rules=casino&penetration=75&count=ko")
    assert 'There is no count "ko"' in page.text("#best .error")
    assert not page.soup.select(".index-plays")


def test_everyone_at_a_table_sees_their_own_count(ann, as_ann, bob, as_bob, cy, stack_deck):
    choose(ann, "zen")
    choose(bob, "omega-2")
    table = shared_table(ann, ann, rules=ONE_DECK)
    stack_deck(HIGH)
    play_out(table, ann)
    for visitor, running, title in (
        (as_ann, 6, "Zen"),
        (as_bob, 7, "Omega II"),
        (Visitor(), 3, "Hi-Lo"),
    ):
        shown = visitor.open(f"/t/{table.code}/").text("#count")
        assert shown.startswith(f"Running \N{MINUS SIGN}{running} ")
        assert shown.endswith(title)


def test_a_run_keeps_the_count_that_it_began_with(ann, as_ann):
    choose(ann, "zen")
    cards = counter.cards_in(start(as_ann, "deck"), ".flashes")
    choose(ann, "hi-lo")
    assert as_ann.press("Send", answer=counter.zen(cards)).text("#summary h2").startswith("Right")


def test_a_guests_count_comes_along_unless_the_account_has_one(ann, bob, cy):
    choose(bob, "omega-2")
    cy.count_system = "zen"
    for account in (ann, bob):
        accounts.bring_along(cy, account)
    chosen = Player.objects.filter(pk__in=[ann.pk, bob.pk]).order_by("pk")
    assert [player.count_system for player in chosen] == ["zen", "omega-2"]
    delete_account(ann)
    assert Player.objects.get(pk=ann.pk).count_system == "hi-lo"


def twelve_against_a_3(table, player, stack_deck):
    """At a Hi-Lo true count of 1. The chart draws, and so do these exact cards."""
    stack_deck("2S 3S 4S 4H 5S 5H 6S 6H")
    act(table, player, 1, "draw", "draw", "hold")
    stack_deck("TS 3D 2D KC 9C")
    act(table, player, 10)


@pytest.mark.slow
def test_a_computed_play_is_hinted_and_right_and_no_move_computes_it(
    ann, as_ann, stack_deck, monkeypatch
):
    asked = []
    monkeypatch.setattr(
        costly,
        "elsewhere",
        lambda answer, *args: asked.append(answer) or answer.__wrapped__.__wrapped__(*args),
    )
    ranking._best.cache_clear()
    table = own_shoe(ann, decks=6, h17=True)
    twelve_against_a_3(table, ann, stack_deck)
    as_ann.open("/blackjack/casino/")
    assert ranking._best not in asked
    assert "The index play is Hold" in as_ann.press("Hint", htmx=True).text()
    assert ranking._best in asked
    act(table, ann, "hold")

    def review():
        return as_ann.open(Round.objects.latest("id").get_absolute_url()).text("#review")

    assert "Hold: right, as the index play." in review()
    choose(ann, "zen")
    assert "Hold: right, as the index play." in review()
    # As a round from before counts were stored.
    Part.objects.update(count_system="")
    assert "Draw Card was best" in review()


@pytest.mark.slow
def test_a_stored_review_goes_by_the_computed_plays(ann, stack_deck):
    table = own_shoe(ann, decks=6, h17=True)
    twelve_against_a_3(table, ann, stack_deck)
    act(table, ann, "hold")
    review_all()
    assert Review.objects.values_list("decisions", "best").latest("pk") == (1, 1)


@pytest.mark.slow
def test_the_chart_the_drill_and_the_shoe_share_one_list(ann, as_ann):
    random.seed(1)
    choose(ann, "zen")
    own_shoe(ann, **TWO_DECKS, penetration=65)
    rules = replace(CASINO, **TWO_DECKS, penetration=65)

    chart = as_ann.open("/odds/?rules=casino&decks=2&h17=true&penetration=65")
    assert "Zen index plays" in chart.text("#chart")
    assert len(chart.soup.select(".index-plays li")) == 22
    assert as_ann.open(f"{COURSE}index-plays/").text(".index-plays") == chart.text(".index-plays")
    everything = as_ann.open(
        f"/odds/{chart.soup.find('a', string='Show every index play')['href']}"
    )
    assert len(everything.soup.select(".index-plays li")) > 100

    page = start(as_ann, "index-plays")
    for _ in range(20):
        page = as_ann.press(move_label(counter.index_play_asked(page, rules, ZEN)))
    assert page.text("#summary h2") == "20 of 20 right."

    page, pupil = start(as_ann, "shoe", hides_totals="true"), counter.ShoePlayer(rules, ZEN)
    assert "2 decks" in page.text(".cloth")
    assert "Shuffle after 65%" in page.text(".cloth")
    while page.offers("Give up"):
        assert not page.soup.select(".total")
        label, answer = pupil.next_press(page)
        page = as_ann.press(label, answer=answer)
    for grade in grades(page):
        assert re.search(r" (\d+) of \1 Good.$|None came up.$", grade)


def test_a_drill_has_twenty_questions_where_the_rules_allow_fewer_plays(as_ann):
    page = as_ann.open(f"{COURSE}index-plays/?surrender=false&double=10-11")
    assert len(page.soup.select(".index-plays li")) == 16
    as_ann.press("Start")
    questions = CourseProgress.objects.get().run["questions"]
    assert [puzzle["rules"]["double"] for puzzle, *_ in questions] == ["10-11"] * 20


def upgrade_run(**older):
    progress = CourseProgress.objects.get()
    progress.run |= older
    progress.save()
    import_module("games.migrations.0028_counting_runs").name_counts_and_rules(apps, None)
    return CourseProgress.objects.get().run


@pytest.mark.parametrize("preset", PRESETS, ids=lambda preset: preset.key)
def test_an_older_shoe_that_names_only_a_preset_goes_on(as_ann, preset):
    start(as_ann, "shoe")
    run = upgrade_run(settings={"spread": "1,1,4,7,10", "preset": preset.key, "others": 2})
    assert rules_in(run["settings"]) == replace(preset.rules, penetration=75)
    as_ann.open(f"{COURSE}shoe/")
    decks = "One deck" if preset.rules.decks == 1 else f"{preset.rules.decks} decks"
    assert re.search(f"{decks}.*Shuffle after 75%", as_ann.press("Bet $5", answer=1).text(".cloth"))


def test_older_index_plays_are_asked_in_hi_lo(as_ann):
    start(as_ann, "index-plays")
    questions = CourseProgress.objects.get().run["questions"]
    run = upgrade_run(settings={}, questions=[question[:2] for question in questions])
    assert (run["settings"], run["questions"]) == ({"count": "hi-lo"}, questions)
    assert upgrade_run() == run
    assert "The true count is" in as_ann.open(f"{COURSE}index-plays/").text()
