"""Hints, reviews and totals where the end of a shoe puts a figure out of reach."""

from datetime import date
from importlib import import_module

import pytest
from django.apps import apps
from django.db.models import F

from games.admin.stats.house import takes_by_rules
from games.admin.stats.period import Period
from games.blackjack import services
from games.history.audit import mismatches
from games.learning.counting import shoe_report
from games.models import Part, Round
from games.models.reviews import BlackjackTotal, HouseDay, Mistake, Review, Standing, Weakness
from games.rules.hand import Move
from games.rules.ruleset import read_rules
from tests.coach.tables import last_cards
from tests.learning.play import ELEVEN, play, review_all
from tests.support.cast import act, own_table, set_balance

pytestmark = pytest.mark.sqlite

RULES = read_rules({"name": "casino", "decks": 1, "penetration": 85})
# Ten rounds of four cards, which leave the 2s, 3s and 4s.
EARLIER = [
    *(f"A{suit} K{suit} 9{suit} Q{suit}" for suit in "SHDC"),
    *(f"5{suit} J{suit} 6{suit} T{suit}" for suit in "SHDC"),
    *("7S 8S 7H 8H", "7D 8D 7C 8C"),
]


def deal_deep(player, stack_deck):
    table = own_table(player, "casino")
    set_balance(player, 100_000)
    services.change_rules(table, RULES)
    for cards in EARLIER:
        stack_deck(cards)
        act(table, player, 1, "surrender")
    return table


def test_a_move_out_of_reach_has_no_figure_and_is_no_mistake(ann, as_ann, stack_deck):
    table = deal_deep(ann, stack_deck)
    Part.objects.update(is_reviewed=True)
    stack_deck("2S 4S 2H 4H 4D 4C 3S")
    act(table, ann, 5)
    as_ann.open("/blackjack/casino/")
    hint = as_ann.press("Hint", htmx=True).text()
    assert hint.startswith("No exact figures here.")
    assert not {"%", "$", "¢"} & set(hint)

    act(table, ann, "hold")
    review = as_ann.open(Round.objects.latest("id").get_absolute_url()).text("#review")
    assert "1 move is not judged" in review
    assert "cannot say what the bet was worth" in review
    assert "$" not in review

    review_all()
    total = BlackjackTotal.objects.get()
    assert (total.net, total.worth, total.mistakes, total.luck) == (-500, 0, 0, 0)
    assert (total.decisions, Mistake.objects.count(), Weakness.objects.count()) == (0, 0, 0)
    assert "Not priced -$5.00 Result -$5.00" in as_ann.open("/stats/").text("#casino")
    [take] = takes_by_rules(Period(date.min, date.max)).values()
    assert (take.actual, take.mean, take.variance) == (500, 500, 0)


def test_the_counting_course_does_not_mark_such_a_move():
    game, run = last_cards(RULES, "8S 7D 8H 4C 6C"), {"round": 1, **shoe_report.blank()}
    shoe_report.mark_move(run, game, 0, [*game.shoe.discards, *game.visible_cards], Move.HOLD)
    assert run == {"round": 1, **shoe_report.blank()}


def stored():
    """Every figure of every total, whatever its row's id."""
    rows = [
        row
        for model in (BlackjackTotal, HouseDay, Mistake, Review, Standing, Weakness)
        for row in model.objects.values()
    ]
    kept = [[value for name, value in row.items() if name != "id"] for row in rows]
    return sorted(str([round(v, 6) + 0 if type(v) is float else v for v in row]) for row in kept)


def test_an_upgrade_reviews_again_those_who_played_near_the_end(ann, bob, stack_deck):
    for player, game in ((ann, "classic"), (ann, "casino"), (bob, "casino")):
        stack_deck(ELEVEN)
        play(player, game, 2, "hold")
    deal_deep(ann, stack_deck)
    review_all()
    right, found_by_audit = stored(), list(mismatches())

    # As if the last round had been priced from padded cards.
    last = Review.objects.latest("part_id")
    for rows in (
        Review.objects.filter(pk=last.pk),
        BlackjackTotal.objects.filter(rules__contains="penetration"),
        HouseDay.objects.filter(rules__contains="penetration"),
    ):
        rows.update(worth=F("worth") + 7, mistakes=F("mistakes") - 30)
    Mistake.objects.create(player=ann, game="casino", key="made up", chosen="hold", best="draw")
    Standing.objects.filter(player=ann, game="casino").update(decisions=F("decisions") + 1)

    import_module("games.migrations.0015_exact_reviews").review_again(apps, None)
    waiting = Part.objects.filter(is_reviewed=False)
    assert list(waiting.values_list("player", "game")) == [(ann.pk, "casino")] * 11
    assert [take.bets for take in takes_by_rules(Period(date.min, date.max)).values()] == [1, 1]
    review_all()
    assert stored() == right
    assert list(mismatches()) == found_by_audit
