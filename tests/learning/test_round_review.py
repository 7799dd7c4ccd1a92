import pytest

from games.guess import services as conversation
from games.guess.state import guessers_of
from games.models import Round
from games.tables.state import load_table
from tests.learning.play import ELEVEN, SIXTEEN, play, review_all
from tests.support.cast import act, own_table, shared_table, step
from tests.support.visitor import Visitor

pytestmark = pytest.mark.sqlite


def verdict(visitor, table_path):
    return visitor.open(visitor.open(table_path).soup.select_one(".verdict")["hx-get"], True).text()


@pytest.mark.parametrize(
    ("game", "deck", "bet", "moves", "words"),
    [
        ("casino", ELEVEN, 2, "draw hold", "Draw Card on 11 cost $0.68: Double was best."),
        ("casino", ELEVEN, 2, "double", "Best play throughout."),
        ("casino", ELEVEN, 2, "draw draw", "2 mistakes cost $3."),
        ("casino", SIXTEEN, 2, "surrender", "Best play. The cards were against you."),
        ("casino", "AS 5D KH 5C", 2, "", "You had no move to choose."),
        ("classic", SIXTEEN, 9, "draw", "Betting $9 on a poor deal cost $4."),
    ],
)
def test_the_table_fetches_a_verdict(ann, as_ann, stack_deck, game, deck, bet, moves, words):
    stack_deck(deck)
    state = play(ann, game, bet, *moves.split())
    assert verdict(as_ann, state.table.get_absolute_url()).startswith(words)


def test_the_rounds_page_grades_each_decision_and_splits_the_result(ann, as_ann, stack_deck):
    stack_deck(ELEVEN)
    play(ann, "casino", 2, "draw", "hold")
    page = as_ann.open(as_ann.open("/blackjack/casino/").round_path)
    text = page.text("#review")
    assert "Draw Card: cost $0.68; Double was best." in text
    assert "Hold: the best move." in text
    assert "Worth -$0.01 Mistakes -$0.68 Luck +$2.69 Result +$2.00" in text
    assert not page.soup.select("[data-hand]")


def test_each_player_sees_only_their_own_review(ann, bob, cy, as_ann, as_bob, stack_deck):
    table_key = shared_table(ann, ann, bob, rules="casino")
    stack_deck("TS 5S 6D KH 6H TC TD")
    for player, action in ((ann, 1), (bob, 1), (ann, "hold"), (bob, "hold")):
        act(table_key, player, action)
    finished = Round.objects.get()
    path = finished.get_absolute_url()
    assert "Best play throughout." in as_ann.open(path).text("#review")
    assert "Hard 11" not in as_ann.page.text("#review")
    assert "Hold on 11 cost" in as_bob.open(path).text("#review")
    stranger = Visitor.signed_in_as(cy)
    for outsider in (stranger, Visitor()):
        assert not outsider.open(path).soup.select("#review")
    assert stranger.open(f"/coach/verdict/{finished.code}/").status == 404


def test_a_damaged_round_still_has_its_page(ann, as_ann):
    state = play(ann, "classic", 1)
    if state.live:
        act(own_table(ann), ann, "hold")
    Round.objects.update(commitment="0" * 64)
    page = as_ann.open(Round.objects.get().get_absolute_url())
    assert "cannot be reviewed. The server seed does not match" in page.text("#review")
    review_all()
    assert "1 round could not be reviewed" in as_ann.open("/stats/").text()


def test_a_guess_game_has_its_own_review_and_stats(ann, as_ann):
    table_key = own_table(ann, "guess")

    def say(text):
        conversation.answer(table_key, ann, step(table_key, ann), str(text), "")

    say(1000)
    secret = guessers_of(load_table(table_key))[0].secret
    for number in (2000, secret % 1000 + 1, secret):
        say(number)
    assert verdict(as_ann, "/guess/").startswith("3 tries: 7 under par. 1 guess was wasted.")
    rows = as_ann.open(Round.objects.get().get_absolute_url()).soup.select(".guesses tbody tr")
    wasted, narrowing, found = (row.select_one(".number").text.strip() for row in rows)
    assert (wasted, narrowing[-1], found) == ("Wasted", "%", "Found")
    review_all()
    assert as_ann.open("/stats/").text("#guess dl") == (
        "Found 1 of 1 In par or better 1 Against par, on average -7.0 Wasted guesses 1 of 3"
    )
