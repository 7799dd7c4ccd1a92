"""Over a thousand seeded rounds with computer players, under every preset and a lasting shoe."""

import random
from collections import Counter
from dataclasses import replace

import pytest
from django.db.models import Sum

from games.admin.totals.audit import totals_mismatches
from games.admin.totals.services import tally_waiting
from games.blackjack.computers import choose_move, written_chart
from games.blackjack.dealer import COMPUTER_STYLES
from games.blackjack.state import blackjack_of
from games.coach.right import chart_move
from games.coach.set_hands import HOUSE_PLAYERS
from games.coach.table import situation_of
from games.history.audit import mismatches
from games.learning.reviews.services import review_waiting
from games.models import LedgerEntry, Part, Player, Round, tokens
from games.models.reviews import HouseDay, Standing
from games.models.totals import GameDay, PlayerCareer
from games.rules import record
from games.rules.blackjack import Phase, legal_moves
from games.rules.cards import DECK
from games.rules.hand import Move
from games.rules.presets import PRESETS
from games.rules.ruleset import CASINO, CLASSIC
from games.rules.shuffle import ListedShoe
from games.tables import services as tables
from tests.support.cast import act, balance, set_balance, shared_table
from tests.support.computers import add_computers, let_computers_move

pytestmark = [pytest.mark.slow, pytest.mark.sqlite]

RULES = {
    **{preset.key: preset.rules for preset in PRESETS},
    "classic": CLASSIC,
    "lasting": replace(CASINO, decks=1, penetration=75, resplit_aces=True),
}
ROUNDS_EACH = 145
# Pricing a round is slow, so only each table's first rounds are reviewed.
REVIEWED = 4
BANKROLL = 100_000


def play_round(table, player, chance, wait):
    act(table, player, *([2] if table.tables.get().game == "casino" else ["deal", 2]))
    while (state := let_computers_move(table, wait)).live:
        game = blackjack_of(state)
        act(table, player, chance.choice(legal_moves(game, game.turn)).value)


def check_choices(finished, rules, chance):
    """Each is the style's own, and is the same with another hole card and another shoe."""
    log, chart = finished.log, written_chart(rules.with_full_shoe)
    moves = [action for action in log.actions if action.move != "bet"]
    for game, action in zip(record.blackjack_positions(finished.record), moves, strict=False):
        if not (style := log.style_at(action.seat)):
            continue
        hole, *rest = chance.sample(DECK, 20)
        other = game._replace(dealer=(game.dealer[0], hole), shoe=ListedShoe(rest, 1), dealt=0)
        assert choose_move(style, other, chart) == action.move
        if game.phase is Phase.INSURANCE:
            assert action.move == Move.DECLINE
        elif style == "chart":
            offered = legal_moves(game, action.seat)
            assert action.move == chart_move(situation_of(game, action.seat), offered)
        else:
            assert action.move == HOUSE_PLAYERS[style](game)


@pytest.mark.parametrize("name", RULES)
def test_records_books_and_choices(name, ann, wait, monkeypatch):
    rules, chance = RULES[name], random.Random(name)
    monkeypatch.setattr(tokens, "new_server_seed", lambda: chance.randbytes(32).hex())
    set_balance(ann, BANKROLL)
    table, before = shared_table(ann, rules=rules.to_json()), list(RULES).index(name) % 4
    add_computers(table, ann, *COMPUTER_STYLES[:before])
    tables.sit_down(table, ann)
    add_computers(table, ann, *COMPUTER_STYLES[before:])

    for _ in range(REVIEWED):
        play_round(table, ann, chance, wait)
    while review_waiting():
        pass
    house = HouseDay.objects.aggregate(bets=Sum("bets"), wagered=Sum("wagered"), net=Sum("net"))
    assert house == {"bets": REVIEWED, "wagered": 200 * REVIEWED, "net": balance(ann) - BANKROLL}
    for _ in range(ROUNDS_EACH - REVIEWED):
        play_round(table, ann, chance, wait)

    rounds = list(Round.objects.all())
    assert len(rounds) == Part.objects.count() == ROUNDS_EACH
    for finished in rounds:
        seats = finished.record["seats"]
        assert record.replay(finished.record) == finished.result
        bets = Counter((seat.get("computer"), seat["bet"]) for seat in seats)
        assert bets == Counter([(None, 200), *((style, 100) for style in COMPUTER_STYLES)])
        check_choices(finished, rules, chance)
    assert any(finished.discards for finished in rounds) == bool(rules.penetration)

    while tally_waiting():
        pass
    assert mismatches() + totals_mismatches() == []
    stakes = LedgerEntry.objects.filter(reason="stake").aggregate(sum=Sum("amount"))["sum"]
    figures = GameDay.objects.aggregate(take=Sum("take"), staked=Sum("staked"))
    assert figures == {"take": BANKROLL - balance(ann), "staked": -stakes}
    assert Player.objects.get() == PlayerCareer.objects.get().player == ann
    assert set(Standing.objects.values_list("player", flat=True)) == {ann.pk}
