from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from games.coach.odds import best_move, move_values
from games.coach.picking import pick_hands
from games.coach.right import chart_move, is_right
from games.coach.set_hands import HOUSE_PLAYERS, choices, game_after, house_moves, record_of
from games.coach.situation import situation
from games.coach.table import situation_of, values_now
from games.rules.blackjack import legal_moves
from games.rules.computers import Style
from games.rules.hand import Move
from games.rules.presets import PRESETS
from games.rules.record import replay
from games.rules.ruleset import CASINO, CLASSIC

RULES = [
    *(preset.rules for preset in PRESETS),
    CLASSIC,
    replace(CASINO, decks=1, das=False, double="10-11", resplit_aces=True, peek=False),
]


@pytest.mark.slow
@pytest.mark.parametrize("rules", RULES)
def test_no_habit_answers_most_hands(rules):
    below = Random(1).randrange
    for count in (5, 10, 20) * 6:
        hands = pick_hands(rules, count, below)
        games = [game_after(hand, ()) for hand in hands]
        keys = {situation_of(game, 0).key for game in games}
        assert len(keys) == count
        kinds = {"hard", "soft", "pair"} if rules.is_casino else {"hard", "soft"}
        assert {key.split(":")[0] for key in keys} == kinds
        right = Counter()
        for hand, game in zip(hands, games, strict=True):
            first, second, *_ = sorted(values_now(game, 0).values(), reverse=True)
            assert first - second > 0.01
            right.update(m for m in legal_moves(game, 0) if choices(hand, (m,))[0].is_right)
            right["dealer"] += choices(hand, house_moves(hand, Style.DEALER))[0].is_right
        assert max(right.values()) <= 0.6 * count


@pytest.mark.slow
@pytest.mark.parametrize("rules", RULES)
def test_any_play_meets_the_same_dealer_and_replays(rules):
    chance = Random(2)
    for hand in pick_hands(rules, 20, chance.randrange):
        plays = [house_moves(hand, style) for style in HOUSE_PLAYERS]
        for _ in range(6):
            moves = ()
            while legal := legal_moves(game_after(hand, moves), 0):
                moves += (Move.SPLIT if Move.SPLIT in legal else chance.choice(legal),)
            plays.append(moves)
        for moves in plays:
            record = record_of(hand, moves)
            result = replay(record)
            assert result["dealer"] in (list(hand.dealer), list(hand.dealer[:2]))
            drawn = sum(len(one["cards"]) for one in result["seats"][0]["hands"]) - 2
            assert record["cards"][4 : 4 + drawn] == list(hand.pile[:drawn])


def test_the_charts_move_and_the_exact_best_are_both_right():
    twelve = situation(CASINO, [2, 10], 4)
    values = move_values(twelve)
    assert (best_move(values), chart_move(twelve, values)) == (Move.DRAW, Move.HOLD)
    assert {move for move in values if is_right(twelve, values, move)} == {Move.DRAW, Move.HOLD}


@pytest.mark.parametrize(
    ("hand", "up", "hands", "move"),
    [
        ([1, 3, 4], 4, 1, Move.HOLD),
        ([2, 4, 5], 6, 1, Move.DRAW),
        ([4, 5, 7], 10, 1, Move.DRAW),
        ([8, 8], 10, 2, Move.SPLIT),
        ([8, 8], 6, 4, Move.HOLD),
        ([2, 2], 6, 4, Move.DRAW),
    ],
)
def test_the_chart_speaks_only_of_moves_on_offer(hand, up, hands, move):
    faced = situation(CASINO, hand, up, hands=hands)
    assert chart_move(faced, move_values(faced)) is move
