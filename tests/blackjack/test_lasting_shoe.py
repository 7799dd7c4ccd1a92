from datetime import date

import pytest

from games.admin.stats.house import takes_by_rules
from games.admin.stats.period import Period
from games.blackjack import services
from games.blackjack.state import blackjack_of
from games.coach.counts import full_shoe, without
from games.coach.odds import move_values
from games.coach.returns import return_from
from games.coach.situation import situation
from games.history.audit import mismatches
from games.models import Round
from games.models.reviews import BlackjackTotal, Mistake, Review
from games.rules import record
from games.rules.cards import points
from games.rules.ruleset import read_rules
from games.tables import host
from games.tables.state import load_table
from games.wording.rules import rules_title
from tests.learning.play import review_all
from tests.support.cast import act, leave, new_player, own_table, set_balance, shared_table

pytestmark = pytest.mark.sqlite

ONE_DECK = {"name": "casino", "decks": 1, "penetration": 50}
# 20 against 19. It counts -3.
HIGH = "TS KS QS 9S"


def own_shoe(player, **rules):
    table = own_table(player, "casino")
    set_balance(player, 100_000)
    services.change_rules(table, read_rules({**ONE_DECK, **rules}))
    return table


def play_out(table, *players):
    """Gives the round's record."""
    for player in players:
        state = act(table, player, 1)
    while state.live:
        game = blackjack_of(state)
        state = act(table, players[game.turn], "decline" if game.phase == "insurance" else "hold")
    return Round.objects.latest("id").record


def cards_of(played):
    hands = [hand for seat in played["result"]["seats"] for hand in seat["hands"]]
    return [*played["result"]["dealer"], *(card for hand in hands for card in hand["cards"])]


def test_a_shoe_lasts_until_the_cut_and_every_round_replays(as_ann, ann):
    table, tray, shuffles = own_shoe(ann), [], 0
    while shuffles < 2:
        is_due = len(tray) >= 26
        assert ("next round starts" in as_ann.open("/blackjack/casino/").text("#shuffle")) == is_due
        if is_due:
            tray, shuffles = [], shuffles + 1
        played = play_out(table, ann)
        fairness = played["fairness"]
        assert (fairness["version"], "discards" in fairness) == ((2, True) if tray else (1, False))
        assert sorted(fairness.get("discards", [])) == sorted(tray)
        assert record.replay(played) == played["result"]
        tray += cards_of(played)
        leave(table, ann)
    assert mismatches() == []


def test_only_a_round_under_other_rules_starts_a_new_shoe(ann):
    table = own_shoe(ann, decks=2)
    play_out(table, ann)
    own_shoe(ann, decks=6)
    own_shoe(ann, decks=2)
    assert play_out(table, ann)["fairness"]["version"] == 2
    own_shoe(ann, decks=2, h17=True)
    assert play_out(table, ann)["fairness"]["version"] == 1
    assert mismatches() == []


@pytest.mark.parametrize(("joining", "version"), [(1, 2), (2, 1)])
def test_five_cards_are_kept_for_each_seat(as_ann, ann, bob, stack_deck, joining, version):
    table = shared_table(ann, ann, bob, rules={**ONE_DECK, "penetration": 85})
    for player in (ann, bob):
        set_balance(player, 100_000)
    for _ in range(7):
        stack_deck("TS TH KS QS QH 9S")
        play_out(table, ann, bob)
    # Ten cards are left.
    assert as_ann.open(f"/t/{table.code}/").text("#shuffle").endswith("shoe if 2 or more play.")
    stack_deck("TS TH KS QS QH 9S")
    for player in (ann, bob)[:joining]:
        state = act(table, player, 1)
    if not state.live:
        state = host.hurry(table, ann, state.table_step)
    assert state.live.log.shuffle_version == version


def test_the_count_leaves_out_the_hole_card_and_goes_with_the_hints(as_ann, ann, stack_deck):
    table = shared_table(ann, ann, rules=ONE_DECK)
    page = as_ann.open(f"/t/{table.code}/")
    assert page.text("#shuffle") == "A new shoe, freshly shuffled."
    assert not page.soup.select_one("#count").parent.has_attr("open")
    stack_deck(HIGH)
    play_out(table, ann)
    stack_deck("2S 7S 3S KH")
    as_ann.open(page.path)
    page = as_ann.press("Bet", amount="1")
    assert (
        page.text("#count") == "Running \N{MINUS SIGN}1 True \N{MINUS SIGN}2 Decks left 0.9 Hi-Lo"
    )
    tray, shoe = page.soup.select("#shoe rect")
    assert (tray["height"], shoe["width"], page.text("#shuffle")) == ("77", "44", "")
    assert as_ann.press("Hold").text("#count").startswith("Running \N{MINUS SIGN}2 True")
    host.set_hints(table, ann, False)
    assert as_ann.open(page.path).text("#count") == "The count is a hint, and hints are off."


def test_a_table_that_shuffles_every_round_shows_no_shoe(as_ann, ann):
    assert as_ann.open("/blackjack/casino/").soup.select_one("#shoe").has_attr("hidden")
    assert not as_ann.open(f"/t/{shared_table(ann, rules='casino').code}/").soup.select("#shoe")


@pytest.mark.parametrize(
    ("altered", "change", "words"),
    [
        (2, {"discards": "2C 3C 4C 5C"}, "not the discards and cards of the round before"),
        (2, {"discards": "", "shuffle_version": 1}, "no shuffle was due"),
        (1, {"discards": "2C", "shuffle_version": 2}, "should have started a new shoe"),
        (2, {"discards": "2C 2C"}, "2 copies of 2C, but a 1-deck shoe has 1"),
    ],
)
def test_the_audit_follows_the_discards(ann, stack_deck, altered, change, words):
    table = own_shoe(ann)
    stack_deck(HIGH)
    play_out(table, ann)
    play_out(table, ann)
    Round.objects.filter(number=altered).update(**change)
    assert words in " ".join(mismatches())


def test_the_coach_and_a_rounds_worth_use_the_cards_that_are_left(as_ann, ann, stack_deck):
    table = own_shoe(ann)
    stack_deck("2S 3S 4S 4H 5S 5H 6S 6H")
    act(table, ann, 1, "draw", "draw", "hold")
    stack_deck("TS TD 6D KC")
    act(table, ann, 100)
    as_ann.open("/blackjack/casino/")
    hint = as_ann.press("Hint", htmx=True).text()
    assert "Best: Surrender" in hint
    game = blackjack_of(act(table, ann, "hold"))
    left = without(full_shoe(1), map(points, game.shoe.discards))
    values = move_values(situation(game.rules, [10, 6], 10, without(left, [10, 6, 10])))
    assert f"Hold costs ${100 * (values['surrender'] - values['hold']):.2f}" in hint
    worth = return_from(game.rules, left).optimal
    assert worth > 0.04
    review_all()
    assert Review.objects.latest("part_id").worth == pytest.approx(10_000 * worth)


def test_the_charts_move_is_right_and_the_review_still_prices_it(as_ann, ann, stack_deck):
    stack_deck("TS 4S 2H KD 9C")
    act(own_table(ann, "casino"), ann, 10, "hold")
    review = as_ann.open(Round.objects.get().get_absolute_url()).text("#review")
    assert "Right throughout." in review
    assert (
        "right, as the chart's move. For these exact cards Draw Card was better by $0.01" in review
    )
    review_all()
    total = BlackjackTotal.objects.get()
    assert (total.decisions, total.best, round(total.mistakes), Mistake.objects.count()) == (
        1,
        1,
        -1,
        0,
    )


def test_fragments_with_a_shoe_stay_under_10_kb(as_ann, ann, stack_deck):
    others = [new_player(f"A player's name {number}") for number in range(4)]
    shared = shared_table(ann, *others, ann, rules={"name": "casino", "penetration": 75})
    own = own_shoe(ann)
    stack_deck("2S 2H 2D 2C 8S 9S 3S 3H 3D 3C 8H 9H 4S 4H 4D 4C 8D 8C")
    for player in [*others, ann]:
        act(shared, player, 5)
    for player in others:
        act(shared, player, "draw", "hold")
    stack_deck("8S 9S 8H 9H 4S 4H")
    act(own, ann, 5)
    for table in (shared, own):
        as_ann.open(load_table(table).url)
        sizes = [
            len(as_ann.press(label, True).html.encode()) for label in ("Split", "Hold", "Hold")
        ]
        assert max(sizes) < 10_000, sizes


def test_an_index_play_is_right_and_the_totals_name_every_option(as_ann, ann, stack_deck):
    table = own_shoe(ann, decks=4, double="10-11", resplit_aces=True)
    stack_deck("2S 3S 4S 4H 5S 5H 6S 6H")
    act(table, ann, 1, "draw", "draw", "hold")
    # The true count is 2. The chart draws, and so do these exact cards, which take a ten away.
    stack_deck("TS 3D 2D KC 9C")
    act(table, ann, 10, "hold")
    review = as_ann.open(Round.objects.latest("id").get_absolute_url()).text("#review")
    assert "Hold: right, as the index play." in review
    review_all()
    named = "double on hard 10 to 11 only, aces split again, shuffle after 50% of the cards"
    assert named in as_ann.open("/stats/").text()
    [rules] = takes_by_rules(Period(date.min, date.max))
    assert rules_title(rules).endswith(named)
