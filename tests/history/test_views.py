import csv
import json

import pytest

from games.common.spreadsheet import csv_response, in_dollars
from games.models import Round
from games.rules.record import replay
from tests.support.cast import act, own_table, set_balance, shared_table
from tests.support.visitor import Visitor

pytestmark = pytest.mark.sqlite


@pytest.mark.parametrize("htmx", [False, True])
def test_borrowing_repaying_and_the_statement(as_ann, ann, htmx):
    set_balance(ann, 0)
    assert not as_ann.open("/bank/").offers("Repay")
    as_ann.press("Take a $5 loan", htmx)
    page = as_ann.press("Repay", htmx, amount="9")
    assert ("your debt of $5.00" in page.text("#notice"), page.value("amount")) == (True, "9")
    form = page.form("Repay")
    for _ in range(2):
        page = as_ann.send(form, htmx, amount="0.50")
    assert (page.balance, page.debt) == (450, 450)
    running = [cell.text for cell in page.soup.table.select("td:last-child")]
    assert running == ["$4.50", "$5.00", "$0.00", "$10.00"]


@pytest.mark.parametrize("htmx", [False, True])
def test_a_second_enter_repays_nothing_more(as_ann, ann, htmx):
    set_balance(ann, 0)
    as_ann.open("/bank/")
    assert as_ann.press("Take a $5 loan", htmx).value("amount") == "5.00"
    as_ann.press("Repay", htmx, amount="1")
    assert as_ann.press("Repay", htmx).debt == 400


@pytest.fixture
def played(as_ann, ann, stack_deck):
    for _ in range(26):
        stack_deck("AS 9S KS 9H")
        act(own_table(ann), ann, "deal", 1)
    stack_deck("TS KS 6S 9S")
    act(own_table(ann, "casino"), ann, 2.5, "surrender")
    as_ann.open("/guess/")
    for _ in range(2):
        as_ann.press("Send", answer="1")


@pytest.mark.parametrize(
    ("query", "rounds"),
    {
        **{"": 25, "page=2": 3, "page=9": 0, "page=x": 25, "page=" + "9" * 18: 0, "game=x": 25},
        **{"game=guess": 1, "game=casino": 1, "game=classic&page=2": 1, "game=blackjack&page=2": 2},
    }.items(),
)
def test_history_is_paged_and_filtered(played, as_ann, query, rounds):
    assert len(as_ann.open(f"/history/?{query}").soup.select(".rounds a")) == rounds


def test_sessions_head_their_rounds(played, as_ann):
    headings = [
        " ".join(one.text.split())
        for one in as_ann.open("/history/").soup.select(".sheet .heading")
    ]
    assert [heading.split()[0] for heading in headings] == ["Guess", "Casino", "Classic"]
    assert headings[2].endswith("26 rounds · +$26.00")


def test_csv(played, as_ann):
    guess, casino, *classic = csv.DictReader(as_ann.open("/history.csv").html.splitlines())
    assert (guess["secret"], guess["tries"], len(classic)) == ("1", "1", 26)
    assert [casino[key] for key in ("bet", "net", "cards")] == ["2.50", "-1.25", "TS 6S"]


def test_typed_text_is_no_formula_but_a_loss_is_still_a_number():
    body = csv_response("x.csv", ["a"], [["=1+1", " @x", "-2", "＋1", in_dollars(-200)]]).text
    assert body.splitlines()[1] == "'=1+1,' @x,'-2,'＋1,-2.00"


def test_books_are_private(played, as_bob):
    for path in ("/bank/", "/history/", "/history.csv"):
        assert Visitor().open(path).path == "/accounts/login/"
        assert Round.objects.first().code not in as_bob.open(path).html


def test_every_record_replays_to_its_result(played):
    for finished in Round.objects.all():
        record = json.loads(Visitor().open(f"/rounds/{finished.code}.json").html)
        assert replay(record) == record["result"]


def test_a_round_steps_move_by_move_and_names_only_for_its_players(as_ann, ann, bob, stack_deck):
    stack_deck("2S TH 9S 3S 9H 9D 4S")
    table = shared_table(ann, ann, bob, rules="casino")
    for player, action in [(ann, 1), (bob, 2), (ann, "draw"), (ann, "hold"), (bob, "hold")]:
        act(table, player, action)
    path, stranger = Round.objects.get().get_absolute_url(), Visitor()

    def shown(step):
        return [card["data-card"] for card in stranger.open(path + step).soup.select(".felt img")]

    assert shown("?step=0") == ["9S", "back", "2S", "3S", "TH", "9H"]
    assert shown("?step=1")[2:5] == ["2S", "3S", "4S"]
    assert shown("")[:2] == shown("?step=99")[:2] == ["9S", "9D"]
    assert "Seat 2 holds." in stranger.page.text()
    assert stranger.page.headers["X-Robots-Tag"] == "noindex"
    assert "Bob" not in stranger.page.text() + stranger.open(path[:-1] + ".json").html
    assert "Bob holds." in as_ann.open(path).text()


def test_a_round_that_no_longer_replays_can_still_be_verified(as_ann, ann, stack_deck):
    stack_deck("TS 9S KS 9H")
    act(own_table(ann), ann, "deal", 1, "hold")
    altered = Round.objects.get()
    altered.actions *= 2
    altered.save()
    page = as_ann.open(altered.get_absolute_url())
    assert "altered or damaged" in page.text()
    assert page.soup.select("#verify")
