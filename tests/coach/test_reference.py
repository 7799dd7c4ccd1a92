"""Against an outside analyzer's figures. See reference/README.md for the credit."""

import csv
from dataclasses import replace
from os import environ
from pathlib import Path

import pytest

from games.coach.counts import full_shoe, without
from games.coach.dealer import FINAL_TOTALS, Dealer, final_chances
from games.coach.draws import draws_within
from games.coach.odds import move_values
from games.coach.question import read_hand, read_value
from games.coach.returns import return_from, round_return
from games.coach.situation import situation
from games.rules.ruleset import CASINO, CLASSIC

COLUMNS = {"hold": "ev_stand", "draw": "ev_hit", "double": "ev_double", "surrender": "ev_surrender"}


def rows(name):
    text = (Path(__file__).parent / "reference" / f"{name}.csv").read_text()
    return list(csv.DictReader(text.splitlines()))


def close_to(figure):
    return pytest.approx(figure, abs=1e-9)


def rules_of(row, **options):
    if "decks" not in row:
        return CLASSIC
    switches = {"h17": "h17", "das": "das", "surrender": "late_surrender"}
    chosen = {rule: row.get(column) == "1" for rule, column in switches.items()}
    return replace(CASINO, decks=int(row["decks"]), **chosen, **options)


@pytest.mark.parametrize("max_hands", [2, 4])
@pytest.mark.parametrize("name", ["classic_hand_ev", "hand_ev", "depleted"])
def test_move_values(name, max_hands):
    for row in rows(name):
        unseen = [int(row[column]) for column in row if column.startswith("unseen")] or None
        rules = rules_of(row, max_hands=max_hands)
        asked = situation(rules, read_hand(row["hand"]), read_value(row["up"]), unseen)
        expected = {move: float(row[key]) for move, key in COLUMNS.items() if row.get(key)}
        if row.get("ev_split2_cdp1"):
            expected["split"] = max(float(row[f"ev_split{n}_cdp1"]) for n in (2, max_hands))
        if asked.total.points == 21:
            expected = {"hold": expected["hold"]}
        assert move_values(asked) == close_to(expected), row


def test_dealer_totals():
    for row in rows("dealer_probs"):
        rules, up = rules_of(row), read_value(row["up"])
        dealer, unseen = Dealer.under(rules, up), without(full_shoe(rules.decks), [up])
        found = final_chances(dealer, unseen, draws_within(0))[0]
        if row["given_no_blackjack"] == "1":
            found /= 1 - dealer.chance_of_blackjack(unseen)
        assert list(found) == close_to([float(row[f"p{total}"]) for total in FINAL_TOTALS]), row


def test_casino_returns():
    for row in rows("house_edge"):
        pays = {"1.5": "3:2", "1.2": "6:5"}[row["blackjack_pays"]]
        rules = rules_of(row, max_hands=int(row["max_split_hands"]), blackjack_pays=pays)
        assert round_return(rules).optimal == close_to(float(row["ev_cdp1"])), row


# A spread of the rows stands for all unless ALL_RETURNS is set.
@pytest.mark.parametrize("row", rows("round_returns")[:: 1 if "ALL_RETURNS" in environ else 12])
def test_returns_under_further_options_and_from_part_dealt_shoes(row):
    hands, resplits = int(row["max_hands"]), row["resplit_aces"] == "1"
    rules = rules_of(row, max_hands=hands, double=row["double"], resplit_aces=resplits)
    shoe = tuple(int(row[column]) for column in row if column.startswith("unseen"))
    gain = return_from(rules, shoe).optimal - float(row["ev_cdp1"])
    # The analyzer always resplits, where the coach does so only if it pays.
    assert -1e-9 < gain < (1e-9 if hands == 2 else 3e-4), row


def test_classic_returns():
    assert round_return(CLASSIC)[:2] == close_to((-0.042462276, -0.080091780))
