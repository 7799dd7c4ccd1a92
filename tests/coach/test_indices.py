import io
import json
from dataclasses import replace
from itertools import combinations_with_replacement

import numpy as np
import pytest
from django.core.management import CommandError, call_command

from games.coach.chart import chart_play
from games.coach.count import HI_LO, SYSTEMS
from games.coach.counts import VALUES, full_shoe, value_name, without
from games.coach.indices import search
from games.coach.indices.plays import IndexList, IndexPlay
from games.coach.indices.published import PUBLISHED
from games.coach.indices.ranking import index_list, other_plays
from games.coach.indices.typical import typical_cards
from games.coach.odds import move_values
from games.coach.situation import Situation
from games.rules.blackjack import moves_for
from games.rules.hand import Move
from games.rules.presets import PRESETS_BY_KEY
from games.rules.ruleset import CASINO

H17 = replace(CASINO, h17=True)
# From Blackjack Apprenticeship's chart for six decks with soft 17 drawn.
PUBLISHED_FOR_H17 = {
    ("hold", "16", "A"): 3,
    ("hold", "15", "A"): 5,
    ("hold", "16", "9"): 4,
    ("double", "10", "A"): 3,
    ("double", "11", "A"): -1,
    ("double", "8", "6"): 2,
    ("double", "A,8", "4"): 3,
    ("double", "A,8", "5"): 1,
    ("double", "A,8", "6"): 0,
    ("split", "10,10", "4"): 6,
    ("split", "10,10", "5"): 5,
    ("split", "10,10", "6"): 4,
}


def indices(*arguments):
    call_command("indices", *arguments, stdout=(printed := io.StringIO()))
    return printed.getvalue()


def computed(rules):
    found = json.loads(indices("--rules", json.dumps(rules.to_json()), "--json"))
    plays = {(play["move"], play["hand"], play["up"]): play["at"] for play in found["plays"]}
    return {("insure", "", "A"): found["insurance"], **plays}


@pytest.mark.slow
def test_the_computed_indices_are_within_1_of_the_published_22():
    found = computed(CASINO)
    for play in PUBLISHED:
        assert abs(found[play.move, play.hand, value_name(play.up)] - play.from_count) <= 1, play


@pytest.mark.slow
def test_the_computed_indices_are_within_1_of_those_published_for_soft_17_drawn():
    found = computed(H17)
    assert {key: found[key] for key in PUBLISHED_FOR_H17} == pytest.approx(PUBLISHED_FOR_H17, abs=1)


@pytest.mark.parametrize(("decks", "published"), [(6, 3), (2, 2.5), (1, 1.5)])
def test_the_insurance_index_falls_with_the_decks(decks, published):
    assert search._insurance(replace(CASINO, decks=decks), HI_LO).at == pytest.approx(
        published, abs=0.15
    )


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
@pytest.mark.parametrize("count", [-10, 0, 3.5, 10])
def test_a_typical_shoe_has_its_true_count(system, count):
    shares = np.array(
        typical_cards(without(full_shoe(1), [5, 5, 5]), system, count * system.level, 1)
    )
    assert shares.min() > 0
    assert shares.sum() == pytest.approx(1)
    assert -52 * shares @ system.tags == pytest.approx(count * system.level)


@pytest.mark.parametrize(
    ("hand", "up", "value"), [((6, 10), 10, 5), ((2, 2), 6, 2), ((8, 8), 1, 8)]
)
@pytest.mark.parametrize("whole", [0, 1, 3])
def test_half_a_card_is_priced_between_one_fewer_and_one_more(hand, up, value, whole):
    def shoe(cards):
        return tuple(cards if other == value else 16 if other == 10 else 4 for other in VALUES)

    fewer, more = (move_values(Situation(CASINO, hand, up, shoe(n))) for n in (whole, whole + 1))
    between = search.values_of(Situation(CASINO, hand, up, shoe(whole + 0.5)))
    assert between == pytest.approx(
        {move: (fewer[move] + more[move]) / 2 for move in more}, abs=0.004
    )


@pytest.mark.slow
def test_each_index_is_where_its_two_moves_change_places():
    rules, zen = replace(CASINO, decks=1, h17=True), SYSTEMS["zen"]
    for move, row, up, at, below, _ in search.crossings(rules, zen)[1:]:
        hands = search.rows_of(rules)[row]
        under, over = (
            search.lead_of(rules, zen, hands, up, move, below, at + by) for by in (-0.15, 0.15)
        )
        assert under < 0 < over, (row, up, at)


@pytest.mark.slow
@pytest.mark.parametrize(("preset", "count"), [("european", "omega-2"), ("six-to-five", "hi-lo")])
def test_a_list_has_22_plays_that_the_rules_allow_and_each_decides_a_hand(preset, count):
    rules, system = PRESETS_BY_KEY[preset].rules, SYSTEMS[count]
    listed = index_list(replace(rules, penetration=75), system)
    deciding = {listed.play_for((), 1, (Move.INSURE, Move.DECLINE))}
    for hand in (
        *combinations_with_replacement(VALUES, 2),
        *combinations_with_replacement(VALUES, 3),
    ):
        deciding |= {listed.play_for(hand, up, moves_for(rules, hand, 1, up)) for up in VALUES}
    assert deciding - {None} == set(listed.plays)
    assert len(listed.plays) == 22
    assert listed.plays[0].move is Move.INSURE
    everything = {*listed.plays, *other_plays(rules, system)}
    assert everything == {crossing.play for crossing in search.crossings(rules, system)}
    assert not any(Move.SURRENDER in play.moves for play in everything)
    if preset == "european":
        assert {play.hand for play in everything if Move.DOUBLE in play.moves} == {"9", "10", "11"}


def test_a_pair_follows_its_totals_play_only_if_the_chart_treats_them_alike():
    listed = IndexList(CASINO, HI_LO, (IndexPlay(Move.SURRENDER, "16", 10, -3),))
    offered = moves_for(CASINO, (8, 8), 1, 10)
    assert listed.move_for((8, 8), 10, offered, -5) is chart_play(CASINO, (8, 8), 10, offered)
    assert listed.move_for((6, 10), 10, moves_for(CASINO, (6, 10), 1, 10), -5) is Move.DRAW


@pytest.mark.slow
def test_the_command_prints_the_list_and_then_the_rest():
    listed, rest = indices().split("The rest")
    assert "Hi-Lo indices for Casino" in listed
    assert "Split tens against 6           +4  Hold" in listed
    assert "Double A,8 against 6           +1  Hold" in rest
    assert "Hold 16 against 10" not in rest
    classic = json.loads(indices("--rules", "classic", "--count", "Zen", "--json"))
    assert classic["insurance"] is None
    assert {(play["move"], play["below"]) for play in classic["plays"]} == {("hold", "draw")}


def test_a_count_that_does_not_exist_is_named():
    with pytest.raises(CommandError, match=r'no count "ko"\. The counts are hi-lo, hi-opt-1'):
        indices("--count", "ko")
