import random
from collections import Counter
from itertools import product

import pytest

from games.rules import blackjack, record, settlement, shuffle
from games.rules.blackjack import Phase
from games.rules.cards import DECK, total
from games.rules.errors import Refusal
from games.rules.hand import Move
from games.rules.lasting_shoe import discards_after, discards_for
from games.rules.round_log import BET, Action, RoundLog
from games.rules.ruleset import CASINO, CLASSIC, OPTIONS, read_rules, rules_from_key, rules_key

EVERY_CASINO = [
    read_rules({"name": "casino", **dict(zip(OPTIONS, choices, strict=True))})
    for choices in product(*OPTIONS.values())
]


def game_of(cards, rules="casino", bets=(200,), moves=""):
    game = blackjack.deal(read_rules(rules), shuffle.ListedShoe(cards.split(), 8), bets)
    for move in moves.split():
        game = blackjack.play(game, game.turn, Move(move))
    return game


def offered(game):
    return " ".join(blackjack.legal_moves(game, game.turn))


def worked_out_net(game, dealt_seat):
    """The payouts again, from the rules' text and not from the engine."""
    dealers, casino = total(game.dealer).points, game.rules.name == "casino"
    dealer_natural = casino and dealers == 21 and len(game.dealer) == 2
    net = (dealt_seat.insurance or 0) * (2 if dealer_natural else -1)
    for hand in dealt_seat.hands:
        mine = total(hand.cards).points
        if hand.ended_by == "surrender":
            net += hand.stake // 2 - hand.stake
        elif casino and mine == 21 and len(hand.cards) == 2 and len(dealt_seat.hands) == 1:
            prize = (
                hand.stake * 3 // 2 if game.rules.blackjack_pays == "3:2" else hand.stake * 6 // 5
            )
            net += 0 if dealer_natural else prize
        elif mine > 21 or dealer_natural or mine < dealers <= 21:
            net -= hand.stake
        elif mine != dealers:
            net += hand.stake
    return net


@pytest.mark.parametrize(
    "seats", [1, 2, *(pytest.param(many, marks=pytest.mark.slow) for many in (3, 4, 5))]
)
def test_random_play_under_every_rule_set(seats):
    chance, seen = random.Random(seats), Counter()
    for rules in [*chance.sample(EVERY_CASINO, 500), *[CLASSIC] * 80]:
        bets = [chance.randint(100, 999) for _ in range(seats)]
        actions = [Action(seat, BET, 0, bet) for seat, bet in enumerate(bets)]
        log = RoundLog(rules.to_json(), chance.randbytes(32).hex(), ["s"] * seats, actions)
        left = chance.choice([2 * seats + 2, 30, rules.shoe_size]) if rules.penetration else 0
        if left and (discards := chance.sample(DECK * rules.decks, rules.shoe_size - left)):
            log.shuffle_version, log.discards = shuffle.DISCARDS_VERSION, discards
        game, paid_in = log.game(), list(bets)
        while (seat := game.turn) is not None:
            legal = blackjack.legal_moves(game, seat)
            for other, move in product(range(seats), Move):
                if other != seat or move not in legal:
                    with pytest.raises(Refusal):
                        blackjack.play(game, other, move)
            assert game[2:] == log.game()[2:], "A refused move changed the game."
            move = Move.SPLIT if Move.SPLIT in legal else chance.choice(legal)
            paid_in[seat] += blackjack.cost(game, seat, move)
            game = blackjack.play(game, seat, move)
            actions.append(Action(seat, move, 0))
            seen[move] += 1
            assert len(actions) < 150, "The round does not end."

        assert game.phase is Phase.OVER
        on_table = Counter(game.visible_cards)
        assert on_table == Counter(game.shoe.card(position) for position in range(game.dealt))
        tray = discards_after(game)
        assert max(Counter(tray[: rules.shoe_size]).values()) <= rules.decks
        if len(tray) > rules.shoe_size:
            seen["ran out"] += 1
            assert max(Counter(tray[rules.shoe_size :]).values()) <= rules.decks
            assert discards_for(rules, tray, seats=1) == []
        for seat, dealt_seat in enumerate(game.seats):
            assert len(dealt_seat.hands) <= rules.max_hands
            assert dealt_seat.staked == paid_in[seat]
            assert settlement.payout(game, seat) - paid_in[seat] == worked_out_net(game, dealt_seat)
        stored = log.record(shuffle.commitment(log.server_seed))
        assert record.replay(stored) == settlement.result(game)
    assert set(seen) == {*Move, "ran out"}


def test_classic_offers_only_draw_and_hold_and_does_not_check_for_21():
    assert offered(game_of("8S AS 8H KS", "classic")) == "draw hold"


def test_classic_cards_come_before_the_bet():
    game = game_of("AS 9S KH 8S", "classic", bets=[None])
    assert (game.phase, game.seats[0].hands[0].cards) == (Phase.BETTING, ("AS", "KH"))
    assert settlement.net(blackjack.place_bet(game, 0, 300), 0) == 300


def test_cards_of_equal_value_split():
    assert offered(game_of("KS 9S TH 8S")) == "draw hold double split surrender"


@pytest.mark.parametrize(
    ("options", "moves"),
    [
        ({}, "draw hold double split"),
        ({"das": False}, "draw hold split"),
        ({"max_hands": 2}, "draw hold double"),
    ],
)
def test_moves_after_a_split(options, moves):
    assert offered(game_of("8S 9S 8H 8D 8C", {"name": "casino", **options}, moves="split")) == moves


def test_split_aces_get_one_card_and_never_split_again():
    game = game_of("AS 9S AH 8D AC AD", moves="split")
    assert game.phase is Phase.OVER
    assert [hand.cards for hand in game.seats[0].hands] == [("AS", "AC"), ("AH", "AD")]


def test_split_aces_that_may_split_again_still_cannot_draw():
    rules = {"name": "casino", "resplit_aces": True}
    assert offered(game_of("AS 9S AH 8D AC", rules, moves="split")) == "hold split"


@pytest.mark.parametrize(
    ("limit", "doubling"), [("any", "A8 44 45 46 56 57"), ("9-11", "45 46 56"), ("10-11", "46 56")]
)
def test_only_hard_totals_meet_a_doubling_limit(limit, doubling):
    rules = {"name": "casino", "double": limit}
    hands = ["A8", "44", "45", "46", "56", "57"]
    found = [
        two for two in hands if "double" in offered(game_of(f"{two[0]}S 9S {two[1]}H 8D", rules))
    ]
    assert found == doubling.split()
    after_split = offered(game_of("4S 9S 4H 8D 5C", rules, moves="split"))
    assert ("double" in after_split) == ("45" in found)


def test_without_the_check_there_is_no_surrender_against_an_ace():
    game = game_of("TS AS 6H KD", {"name": "casino", "peek": False}, moves="decline")
    assert offered(game) == "draw hold double"


def test_stored_rules_name_a_further_option_only_when_it_is_chosen():
    assert rules_key(CASINO) == (
        '{"blackjack_pays":"3:2","das":true,"decks":6,"h17":false,"max_hands":4,'
        '"name":"casino","surrender":true}'
    )
    for rules in [CLASSIC, *EVERY_CASINO]:
        assert len(key := rules_key(rules)) <= 160
        assert rules_from_key(key) == read_rules(rules.to_json()) == rules


def test_surrender_is_still_open_after_insurance_but_not_after_a_draw():
    assert "surrender" in offered(game_of("TS AS 2H 8D", moves="decline"))
    assert offered(game_of("TS AS 2H 8D 2C", moves="decline draw")) == "draw hold"


def test_insurance_rounds_down_and_a_blackjack_may_take_it():
    game = game_of("AS AH KS KH", bets=[101], moves="insure")
    assert (game.seats[0].insurance, settlement.net(game, 0)) == (50, 100)


def test_a_blackjack_beats_a_dealers_drawn_21():
    game = game_of("AS TS 6S KS 9H 5H TH", bets=[200, 200], moves="hold")
    assert [settlement.net(game, seat) for seat in (0, 1)] == [300, -200]
