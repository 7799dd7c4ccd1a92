from dataclasses import replace

import pytest

from games.coach import deals
from games.coach.count import HI_LO
from games.coach.counts import full_shoe, without
from games.coach.edge import edge_from, worth_of_a_point
from games.coach.returns import return_from, round_return
from games.rules.ruleset import CASINO, read_rules
from games.tables import host
from tests.blackjack.test_lasting_shoe import HIGH, ONE_DECK, own_shoe, play_out
from tests.support.cast import act, shared_table
from tests.support.visitor import Visitor

pytestmark = pytest.mark.sqlite

RULES = read_rules(ONE_DECK)


def shown(share):
    return f"{share:+.2%}".replace("-", "\N{MINUS SIGN}")


def edge_at(visitor, path):
    """As a browser without scripts gets it."""
    return visitor.open(visitor.open(path).soup.select_one("#edge a")["href"]).text("#edge")


def test_a_point_of_hi_lo_is_worth_about_half_a_percent():
    assert worth_of_a_point(CASINO, HI_LO) == pytest.approx(0.0055, abs=0.0005)
    doubled = HI_LO._replace(tags=tuple(2 * tag for tag in HI_LO.tags))
    assert worth_of_a_point(CASINO, doubled) == pytest.approx(0.00275, abs=0.00025)


def test_a_shoe_that_could_run_out_has_only_a_suggestion():
    found = edge_from(RULES, (1, 1, 1, 1, 1, 1, 1, 1, 1, 4), HI_LO)
    assert found == (None, round_return(RULES).optimal)


def test_the_edge_is_that_of_the_cards_left(as_ann, ann, stack_deck):
    table, whole = own_shoe(ann), round_return(RULES).optimal
    assert edge_at(as_ann, "/blackjack/casino/") == f"Your edge from a new shoe is {shown(whole)}."
    stack_deck(HIGH)
    play_out(table, ann)
    exact = return_from(RULES, without(full_shoe(1), [10, 10, 10, 9])).optimal
    # A running count of -3, with 48 cards left, is a true count of -4.
    suggested = whole - 4 * worth_of_a_point(RULES, HI_LO)
    assert edge_at(as_ann, "/blackjack/casino/") == (
        f"Your exact edge next round is {shown(exact)}. The true count suggests {shown(suggested)}."
    )


def test_past_the_cut_it_is_a_new_shoes(as_ann, ann):
    table = own_shoe(ann)
    while "next round starts" not in as_ann.open("/blackjack/casino/").text("#shuffle"):
        play_out(table, ann)
    assert edge_at(as_ann, "/blackjack/casino/").startswith("Your edge from a new shoe")


def test_none_is_given_over_a_hole_card_or_with_hints_off(as_ann, ann, stack_deck):
    table = shared_table(ann, ann, rules=ONE_DECK)
    path, url = f"/t/{table.code}/", f"/coach/edge/t/{table.code}/"
    assert "%" in edge_at(Visitor(), path)
    stack_deck(HIGH)
    act(table, ann, 1)
    assert as_ann.open(path).text("#edge") == "Your edge is shown between rounds."
    assert as_ann.open(url).text("#edge") == "Your edge is shown between rounds."
    act(table, ann, "hold")
    host.set_hints(table, ann, False)
    assert as_ann.open(path).text("#edge") == ""
    assert "this table gives none" in as_ann.open(url).text("#edge")


def test_a_move_prices_nothing(as_ann, ann, stack_deck, monkeypatch):
    own_shoe(ann, **replace(RULES, decks=2, das=False, max_hands=2).to_json())
    monkeypatch.delattr(deals, "showdown")
    stack_deck(HIGH)
    as_ann.open("/blackjack/casino/")
    as_ann.press("Bet", amount="1")
    assert as_ann.press("Hold").soup.select_one("#edge [hx-get]")


@pytest.mark.parametrize("path", ["/coach/edge/blackjack/casino/", "/coach/edge/t/22222222222222/"])
def test_a_table_that_is_not_there_has_no_edge(as_ann, path):
    assert (Visitor().open(path).status, as_ann.open(path).status) == (404, 404)
