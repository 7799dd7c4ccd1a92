"""Computer players at a blackjack table."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.blackjack import computers as strategies
from games.blackjack import services as blackjack
from games.blackjack.state import blackjack_of
from games.coach import chart
from games.common.site import forget_site_settings
from games.history.audit import mismatches
from games.models import LedgerEntry, Part, Player, Round, SiteSettings, Table
from games.rooms import clock
from games.rules.errors import Refusal
from games.tables import chores, host
from games.tables import services as tables
from games.tables.state import TableKey, load_table
from tests.support import table_host
from tests.support.cast import act, balance, leave, shared_table, step
from tests.support.computers import add_computers, let_computers_move
from tests.support.visitor import Visitor

pytestmark = pytest.mark.usefixtures("books_balance")

# Against 18, the first seat has 20, and the second has 16 and would draw a 5.
TWENTY_AND_SIXTEEN = "TS TH 9S KS 6H 9D 5C"


@pytest.fixture
def table(ann):
    return add_computers(shared_table(ann, ann, rules="casino", round_limit=1), ann, "dealer")


@pytest.fixture
def pausing(table, ann, stack_deck, wait):
    stack_deck(TWENTY_AND_SIXTEEN)
    act(table, ann, 2, "hold")
    return table


def styles(table):
    return {
        position: computer.style
        for position, computer in load_table(table).computers.seated.items()
    }


def test_one_press_seats_a_visitor_with_three_computers(db):
    visitor = Visitor()
    assert "Play with the computer, or open a table" in visitor.open("/tables/").text("#lists")
    page = visitor.press("Play with the computer")
    table = Table.objects.get()
    assert (page.path, page.offers("Bet")) == (table.get_absolute_url(), True)
    assert (table.game, table.round_limit, table.is_public) == ("casino", 5, False)
    assert styles(TableKey(table.code)) == {1: "chart", 2: "dealer", 3: "never-bust"}
    assert len(page.soup.select(".seat .computer-mark")) == 3
    assert "just as the dealer must" in page.text("#computers")
    assert Player.objects.get().is_guest


def test_a_repeated_press_finds_the_same_table(as_ann):
    form = as_ann.open("/tables/").form("Play with the computer")
    first = as_ann.send(form).path
    assert as_ann.send(form).path == first
    assert len(styles(TableKey(Table.objects.get().code))) == 3
    assert as_ann.send(form, game="classic").offers("Deal")
    assert as_ann.send(form, key="").path != first


def test_a_press_that_cannot_be_met_makes_nothing(db):
    visitor = Visitor()
    form = visitor.open("/tables/").form("Play with the computer")
    assert visitor.send(form, game="poker").status == 400
    assert visitor.send(form, key="no good").status == 400
    SiteSettings.objects.update_or_create(pk=1, defaults={"guests_open": False})
    forget_site_settings()
    assert visitor.send(form).path == "/accounts/login/"
    assert visitor.open("/computer/").path == "/tables/"
    assert not Table.objects.exists()
    assert not Player.objects.exists()


def test_the_host_adds_and_takes_out_and_a_repeat_counts_once(ann, as_ann, as_bob):
    table = shared_table(ann, ann, rules="casino")
    url = load_table(table).url
    add = as_ann.open(url).form("Add a computer player")
    assert not as_bob.open(url).offers("Add a computer player")
    with pytest.raises(Refusal, match="Only the host"):
        host.add_computer(table, Player.objects.get(name="Bob"), "0")
    assert "no such computer" in as_ann.send(add, htmx=True, style="halves").text("#notice")
    as_ann.send(add)
    as_ann.send(add)
    assert styles(table) == {1: "chart"}
    page = as_ann.press("Add a computer player", style="chart")
    assert "By the chart 2" in page.text("#seat-2")
    take_out = page.form("Take out")
    as_ann.send(take_out)
    as_ann.send(add)
    assert styles(table) == {2: "chart"}


def test_a_pause_is_no_turn_clock(pausing, as_ann, wait):
    state = load_table(pausing)
    assert (state.table.deadline, blackjack_of(state).turn) == (None, 1)
    page = as_ann.open(state.url)
    assert (page.text("#clock"), page.offers("Force")) == ("", False)
    assert "Waiting for Copies the dealer (computer)." in page.text("#status")
    clock.meet_deadlines()
    assert blackjack_of(load_table(pausing)).turn == 1
    wait(1)
    assert as_ann.open(state.url).outcomes == ["win"]


def test_a_person_after_a_computer_gets_a_whole_turn(table, ann, bob, stack_deck, wait):
    tables.sit_down(table, bob)
    stack_deck("TS TH TC 9S KS 8H 9C 9D")
    act(table, ann, 1)
    act(table, bob, 1)
    act(table, ann, "hold")
    wait(3600 * 30)
    chores.close_idle_tables()
    clock.meet_deadlines()
    state = load_table(table)
    assert blackjack_of(state).turn == 2
    assert state.table.deadline == timezone.now() + timedelta(seconds=20)


def test_it_is_in_the_record_and_on_the_podium_but_not_in_the_books(pausing, ann, as_ann, wait):
    state = let_computers_move(pausing, wait)
    record = Round.objects.get().record
    assert record["seats"] == [
        {"bet": 200, "moves": ["hold"]},
        {"bet": 100, "moves": ["draw"], "computer": "dealer"},
    ]
    assert record["fairness"]["client_seed"] == "none"
    assert [part.player for part in Part.objects.all()] == [ann]
    assert [row.amount for row in LedgerEntry.objects.exclude(round_code="")] == [-200, 400]
    podium = as_ann.open(state.url).text("#winners ol")
    assert podium == "1 Ann +$2.00 2 Copies the dealer (computer) +$1.00"


def test_a_rematch_clears_its_score(pausing, ann, stack_deck, wait):
    assert let_computers_move(pausing, wait).computers.players[0].net == 100
    blackjack.rematch(pausing, ann, step(pausing, ann))
    stack_deck(TWENTY_AND_SIXTEEN)
    assert act(pausing, ann, 1).computers.players[0].net == 0


def test_the_pages_of_a_round_in_which_a_computer_sat_first(ann, as_ann, as_root, stack_deck, wait):
    table = add_computers(shared_table(ann, rules="casino"), ann, "never-bust")
    tables.sit_down(table, ann)
    stack_deck("TH TS 9S 6H KS 9D")
    act(table, ann, 1)
    let_computers_move(table, wait)
    act(table, ann, "hold")
    finished = Round.objects.get()
    url = finished.get_absolute_url()
    assert "Never busts (computer) -$1.00, Ann +$1.00" in as_ann.open(url).text("#moves")
    assert "Never busts (computer) -$1.00, Seat 2 +$1.00" in Visitor().open(url).text("#moves")
    assert "TS KS" in as_ann.open("/history.csv").html
    page = as_root.open(f"/admin/games/round/{finished.pk}/change/")
    assert "Never busts (computer): Hold" in page.text("#moves")
    page = as_root.open(f"/admin/games/table/{finished.table_id}/change/")
    assert "Seat 1: Never busts (computer)" in page.text()

    Round.objects.update(computers=["", "never-bust"])
    assert any("not the ones that people played" in line for line in mismatches())
    Round.objects.update(computers=finished.computers)


def test_one_gives_its_seat_to_a_person_and_plays_its_hand_out(table, ann, bob, stack_deck, wait):
    add_computers(table, ann, "", "", "")
    with pytest.raises(Refusal, match="Every seat is taken"):
        add_computers(table, ann, "")
    stack_deck("TS TH TC TD KH 9S KS QH QC QD JH 9D")
    act(table, ann, 1)
    state = tables.sit_down(table, bob)
    assert (state.seat_of(bob).position, list(styles(table))) == (4, [1, 2, 3])
    act(table, ann, "hold")
    let_computers_move(table, wait)
    assert [seat["moves"] for seat in Round.objects.get().record["seats"]] == [["hold"]] * 5
    assert (Part.objects.get().player, balance(bob)) == (ann, 1000)


@pytest.mark.parametrize("depart", [leave, table_host.close])
def test_with_nobody_left_the_round_settles_and_no_other_starts(pausing, ann, wait, depart):
    state = depart(pausing, ann)
    assert (state.live, state.table.computer_deadline, balance(ann)) == (None, None, 1200)
    wait(3601)
    clock.meet_deadlines()
    chores.close_idle_tables()
    state = load_table(pausing)
    assert (state.table.rounds_started, state.table.host_id) == (1, ann.pk)
    assert (state.table.closed_at is None, styles(pausing)) == (False, {})


def test_no_move_asks_the_coach(ann, stack_deck, wait):
    table = add_computers(shared_table(ann, ann, rules="casino"), ann, "chart")
    stack_deck("TS 6H 6S KS 5H 9D 2C 2D")
    asked = chart.strategy_chart.cache_info(), strategies.written_chart.cache_info()
    act(table, ann, 1, "hold")
    let_computers_move(table, wait)
    assert Round.objects.get().record["seats"][1]["moves"] == ["double"]
    assert (chart.strategy_chart.cache_info(), strategies.written_chart.cache_info()) == asked
