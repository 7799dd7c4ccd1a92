from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.coach.counts import full_shoe, without
from games.coach.table import deal_value, has_values, hint, situation_of, values_now
from games.rules import blackjack
from games.rules.cards import RANKS, points
from games.rules.errors import Refusal
from games.rules.hand import Move
from games.rules.ruleset import CASINO, CLASSIC
from games.rules.shuffle import FairShoe, Stream
from games.wording.reasons import deal_in_words, why
from tests.coach.tables import game_of
from tests.coach.test_odds import casinos


@pytest.mark.parametrize(("rules", "up"), [(CLASSIC, "TD"), (CASINO, "6D"), (CASINO, "AD")])
def test_the_hole_card_and_the_shoes_order_change_no_hint(rules, up):
    hints = [hint(game_of(rules, f"8S {up} 8H {rank}C {rank}H"), 0) for rank in RANKS]
    assert all(one == hints[0] for one in hints)


@pytest.mark.parametrize("bet", [None, 100])
def test_the_hole_card_does_not_change_a_deals_value_even_once_shown(bet):
    games = (game_of(CLASSIC, f"AS 9D KH {rank}C TH TD", bets=[bet]) for rank in RANKS)
    assert len({deal_value(game, 0) for game in games}) == 1


def test_other_seats_cards_count():
    alone = game_of(CLASSIC, "TS 2D 2S 9C")
    among_tens = game_of(CLASSIC, "TS KH QH 2D 2S KD QD 9C", bets=[100] * 3)
    assert situation_of(among_tens, 0).unseen == without(full_shoe(1), [2, 2, *[10] * 5])
    assert values_now(among_tens, 0)[Move.DRAW] > values_now(alone, 0)[Move.DRAW]
    assert deal_value(among_tens, 0) != deal_value(alone, 0)


def test_a_split_hand_knows_its_neighbours():
    asked = situation_of(game_of(CASINO, "8S 6D 8H TC 8D AS", "split", "split"), 0)
    assert (asked.hand, asked.hands, asked.waiting) == ((8, 1), 3, 2)


def test_a_hint_keeps_to_the_moves_on_offer_and_prices_them_in_cents():
    game = game_of(CASINO, "6S 6D 5H TC")
    assert hint(game, 0).best is Move.DOUBLE
    poor = hint(game, 0, [Move.DRAW, Move.HOLD])
    assert poor.best is Move.DRAW
    assert poor.costs == {
        "draw": 0,
        "hold": 1000 * (poor.values["draw"] - poor.values["hold"]),
    }


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("TS 6D 4H 9C", "showing a 6, the dealer busts 42% of the time."),
        ("TS 7D 9H 9C", "Your 19 wins or ties"),
        ("AS 7D 8H 9C", "another card does more harm than good."),
        ("TS 7D 6H 9C", "worth the 61% risk of a bust."),
        ("3S 7D 4H 9C", "another card cannot bust you"),
        ("6S 6D 5H 9C", "Double gains 68.3 cents a dollar. Draw Card gains"),
        ("8S 7D 8H 9C", "two hands than as one. Split gains"),
        ("TS KD 6H 9C", "Surrender loses 50.0 cents a dollar"),
        ("TS AD 6H 9C", "and 95 of the 309 do."),
    ],
)
def test_why(cards, words):
    assert words in reason(hint(game_of(CASINO, cards), 0))


def test_a_deal_in_words():
    assert "loses 25.0 cents a dollar on average, so the smallest bet" in deal_in_words(-0.25)
    assert "gains 50.0 cents a dollar on average, so it rewards" in deal_in_words(0.5)


def test_no_advice_where_there_is_no_choice():
    with pytest.raises(Refusal, match="no move"):
        hint(game_of(CLASSIC, "TS 6D 4H 9C", bets=[None]), 0)
    with pytest.raises(Refusal, match="bet comes before"):
        deal_value(game_of(CASINO, "TS 6D 4H 9C"), 0)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(casinos | st.just(CLASSIC), st.data())
def test_the_coach_prices_exactly_the_legal_moves_down_to_the_last_card(rules, data):
    seed = data.draw(st.binary(min_size=32, max_size=32)).hex()
    left = data.draw(st.sampled_from([12, 14, 20, 30, rules.shoe_size]))
    earlier = FairShoe(Stream(seed, "earlier"), rules.decks)
    discards = [earlier.card(position) for position in range(rules.shoe_size - left)]
    game = blackjack.deal(rules, FairShoe(Stream(seed, "x"), rules.decks, discards), [100] * 5)
    while (seat := game.turn) is not None:
        legal, asked = blackjack.legal_moves(game, seat), situation_of(game, seat)
        if has_values(game, seat):
            values = hint(game, seat).values
            assert values.keys() == set(legal)
            assert all(-8 <= value <= 8 for value in values.values())
        hidden = [game.dealer[1], *map(game.shoe.card, range(game.dealt, left))]
        assert not any(without(asked.unseen, map(points, hidden)))
        if asked.next_shoe and game.dealt < left + rules.shoe_size:
            following = map(game.shoe.card, range(max(game.dealt, left), left + rules.shoe_size))
            assert not any(without(asked.next_shoe, map(points, following)))
        move = Move.SPLIT if Move.SPLIT in legal else data.draw(st.sampled_from(legal))
        game = blackjack.play(game, seat, move)


def test_a_european_hint_says_why_not_to_double():
    advice = hint(game_of(replace(CASINO, peek=False), "6S TD 5H 9C"), 0)
    assert advice.best is Move.DRAW
    assert reason(advice).endswith("blackjack 8% of the time, and would take a second stake too.")


def test_resplit_aces_are_offered_hold_and_split():
    advice = hint(game_of(replace(CASINO, resplit_aces=True), "AS 6D AH 9C AC", "split"), 0)
    assert (list(advice.values), advice.best) == ([Move.HOLD, Move.SPLIT], Move.SPLIT)


def reason(advice):
    return why(advice.situation, advice.values)
