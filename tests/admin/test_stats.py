"""The dashboard against a small site, whose figures are worked out here from its story."""

from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.core.management import CommandError, call_command
from django.db import OperationalError, connection
from django.test.utils import CaptureQueriesContext

from games.accounts import services as accounts
from games.admin.actions import money
from games.bank import services as bank
from games.learning.reviews import services as reviews
from games.models import Player
from games.models.tokens import new_code
from games.tables import services as tables
from tests.admin.panel import LOSE, PUSH, WIN, borrow, page_of, play_guess, sheet
from tests.support.cast import act, new_player, own_table, shared_table
from tests.support.visitor import Visitor

SUNDAY = datetime(2025, 3, 30, 23, 50, tzinfo=UTC)
RANGE = "start=2025-03-30&end=2025-04-01"


@pytest.fixture
def club(as_root, staff_action, stack_deck):
    """A Sunday and a Monday in March, then a Tuesday in April."""
    with time_machine.travel(SUNDAY, tick=False) as clock:

        def play(player, game, cards, *actions, minutes=1):
            stack_deck(cards)
            act(own_table(player, game), player, *actions)
            clock.shift(timedelta(minutes=minutes))

        ann, bob = new_player("Ann"), new_player("Bob")
        play(ann, "classic", WIN, "deal", 3, "hold", minutes=4)
        play(ann, "classic", LOSE, "deal", 1, "hold")
        # Split eights: 18 beats 17, and 11 doubled to 13 loses. $6 staked, $2 lost.
        play(bob, "casino", "8S 7D 8H TC KD 3C 2C", 2, "split", "hold", "double", minutes=9)

        # Monday, 00:04. Ann's Sunday session goes on.
        play(ann, "classic", PUSH, "deal", 2, "hold", minutes=60)
        play(ann, "casino", "AS 9D KH 9C", 2)
        borrow(bob)
        bank.repay(bob, 150, new_code())

        clock.shift(timedelta(days=1))
        cy = new_player("Cy")
        play_guess(cy, 100, misses=2)
        play_guess(cy, 10, misses=5)
        table = shared_table(ann, ann, bob, rules="casino")
        stack_deck("KS TS 9D QH 6H 9C 9S")
        for player, action in ((ann, 4), (bob, 1), (ann, "hold"), (bob, "draw")):
            act(table, player, action)
        money.forgive_loan(staff_action(), borrow(cy))
    while reviews.review_waiting():
        pass
    return ann, bob, cy


def tiles(page):
    return {one["data-figure"]: one.text.strip() for one in page.soup.select("[data-figure]")}


def facts(page, card):
    names = page.soup.select(f"#{card} dt")
    return {name.text.strip(): name.find_next("dd").text.strip() for name in names}


def columns(rows, *names):
    return [tuple(row[name] for name in names) for row in rows]


def test_the_page_shows_the_clubs_figures(club, as_root):
    page = as_root.open(f"/admin/stats/?{RANGE}")

    assert tiles(page) == {
        "Active players": "3",
        "New players": "3",
        "Rounds": "8",
        "Classic house take": "-$2.00",
        "Casino house take": "-$4.00",
        "Loans outstanding": "$3.50",
        "Live tables": "1",
        "Matches": "0",
        "Daily players": "0",
        "Last audit": "Not run",
    }
    assert facts(page, "classic") == {
        "Rounds": "3",
        "Game sessions": "1",
        "Mean session": "14 min 0 s",
        "Staked": "$6.00",
        "House take": "-$2.00",
        "Take, of the stakes": "-33.33%",
    }
    assert facts(page, "casino").items() >= {"Staked": "$13.00", "Game sessions": "4"}.items()
    assert page.text("#casino table") == (
        "Players' hands Blackjack 1 20.0% Win 2 40.0% Push 0 0.0% Surrender 0 0.0% "
        "Lose 1 20.0% Bust 1 20.0%"
    )
    assert list(facts(page, "guess").values())[3:] == ["4.50", "5.50", "1 of 2"]
    assert list(facts(page, "loans").values()) == ["2", "$10.00", "$1.50", "$5.00", "$3.50"]
    assert page.text("#classic-winners ol") == "Ann $2.00"
    assert page.text("#casino-winners ol") == "Ann $7.00"
    assert page.text("#debtors ol") == "Bob $3.50"
    assert "2 of 5 seated" in page.text("#live")
    assert len(page.soup.select("figure.chart svg.chart-plot")) == 7


@pytest.mark.parametrize(
    ("by", "expected"),
    [
        (
            "day",
            [
                ("2025-03-30", "2025-03-30", "2", "2", "0.00", "0.00"),
                ("2025-03-31", "2025-03-31", "0", "1", "5.00", "3.50"),
                ("2025-04-01", "2025-04-01", "1", "3", "5.00", "3.50"),
            ],
        ),
        (
            "week",
            [
                ("2025-03-30", "2025-03-30", "2", "2", "0.00", "0.00"),
                ("2025-03-31", "2025-04-01", "1", "3", "10.00", "3.50"),
            ],
        ),
        (
            "month",
            [
                ("2025-03-30", "2025-03-31", "2", "2", "5.00", "3.50"),
                ("2025-04-01", "2025-04-01", "1", "3", "5.00", "3.50"),
            ],
        ),
    ],
)
def test_a_player_counts_once_in_each_step(club, as_root, by, expected):
    rows = sheet(as_root, "site", f"{RANGE}&by={by}")
    names = "first_day", "last_day", "new_players", "active_players", "lent", "outstanding"
    assert columns(rows, *names) == expected


def test_one_game_and_one_day(club, as_root):
    rows = sheet(as_root, "games", f"{RANGE}&game=classic")
    assert columns(rows, "rounds", "sessions", "session_seconds", "staked", "take", "push") == [
        ("2", "1", "840", "4.00", "-2.00", "0"),
        ("1", "0", "0", "2.00", "0.00", "1"),
        ("0", "0", "0", "0.00", "0.00", "0"),
    ]
    shown = tiles(as_root.open("/admin/stats/?start=2025-04-01&end=2025-04-01&game=guess"))
    assert (shown["Rounds"], shown["Active players"], shown["Live tables"]) == ("2", "1", "0")
    assert shown["Loans outstanding"] == "$3.50"
    assert "Casino house take" not in shown


def test_each_players_figures_and_accuracy(club, as_root):
    names = "name", "rounds", "staked", "classic_net", "casino_net", "balance", "debt"
    rows = sheet(as_root, "players", RANGE)
    assert columns(rows, *names) == [
        ("Ann", "5", "12.00", "2.00", "7.00", "19.00", "0.00"),
        ("Bob", "2", "7.00", "0.00", "-3.00", "2.50", "3.50"),
        ("Cy", "2", "0.00", "0.00", "0.00", "5.00", "0.00"),
        ("Root", "0", "0.00", "0.00", "0.00", "10.00", "0.00"),
    ]
    # Ann held 20, 18 and 20, which is right each time.
    assert columns(rows, "classic_decisions", "classic_accuracy")[:2] == [("3", "1.0"), ("0", "")]
    # Bob split, held and doubled rightly, but drew to 16 against 9, where surrender is best.
    assert rows[1]["casino_accuracy"] == "0.75"

    page = as_root.open(f"/admin/stats/?{RANGE}&order=debt")
    assert page.text("#player-figures tbody tr") == (
        "Bob 2 $7.00 $0.00 -$3.00 - 75% $2.50 $3.50 1 Apr 2025"
    )


def test_the_take_lies_beside_the_expected_take(club, as_root):
    by_rules = sheet(as_root, "rule-sets", RANGE)
    assert columns(by_rules, "rules", "bets", "actual") == [
        ("Classic", "3", "-2.00"),
        ("Casino", "4", "-4.00"),
    ]
    running = sheet(as_root, "running-take", f"{RANGE}&game=casino")
    assert [row["actual"] for row in running] == ["2.00", "-1.00", "-4.00"]
    band = "expected", "low", "high"
    assert columns(running[-1:], *band) == columns(by_rules[-1:], *band)
    # A casino bet's deviation is about 1.14 bets, and the shared round's seats add theirs.
    expected, low, high = map(float, columns(by_rules, *band)[-1])
    margin = 1.96 * 1.14 * (2**2 + 2**2 + (4 + 1) ** 2) ** 0.5
    assert (expected - low, high - expected) == pytest.approx((margin, margin), rel=0.25)


def test_a_players_page_has_their_ledger_and_rounds(club, as_root):
    as_root.open("/admin/stats/")
    page = as_root.open(page_of(club[1]))
    assert tiles(page) == {
        "Balance": "$2.50",
        "Debt": "$3.50",
        "Net worth": "-$1.00",
        "Casino blackjack": "-$3.00",
    }
    assert "Repayment -$1.50 $3.50 $3.50" in page.text("#ledger")
    assert "Win, lose $6.00 -$2.00" in page.text("#rounds")

    shared = as_root.open(page.soup.select_one("#rounds a")["href"])
    assert "Bob: Bust. TS 6H 9S (25), staked $1.00" in shared.text("#seats")
    assert "Ann: Payout +$8.00" in shared.text("#money")


@pytest.mark.parametrize("path", ["stats/", "stats/players.csv", "games/player/"])
def test_figures_come_from_totals_and_not_from_history(club, as_root, path):
    as_root.open("/admin/stats/")
    with CaptureQueriesContext(connection) as queries:
        assert as_root.open(f"/admin/{path}").status == 200
    history = '"games_round"', '"games_part"', '"games_ledgerentry"', '"games_gamesession"'
    reads = [one["sql"] for one in queries if any(table in one["sql"] for table in history)]
    # All that is asked is whether anything waits: past the mark, or in a gap of the ledger's ids.
    assert [sql for sql in reads if not (sql.endswith("LIMIT 1") or '"id" BETWEEN' in sql)] == []


def test_an_empty_site(as_root):
    assert as_root.open("/admin/").soup.select("a[href='/admin/stats/']")
    page = as_root.open("/admin/stats/")
    assert "No rounds were played in this range" in page.text()
    assert (tiles(page)["Rounds"], page.balance, page.debt) == ("0", 1000, 0)
    for preset in page.soup.select(".presets a"):
        assert as_root.open(f"/admin/stats/{preset['href']}").soup.select(".presets [aria-current]")


@pytest.mark.parametrize("path", ["/admin/stats/", "/admin/stats/players.csv"])
def test_only_staff_see_the_stats(as_ann, staff_with, path):
    assert Visitor().open(path).path == as_ann.open(path).path == "/admin/login/"
    assert staff_with().open(path).path == path


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("start=soon", "not a date"),
        ("start=2025-02-02&end=2025-02-01", "after it ends"),
        ("end=0001-01-01", "earliest date"),
        ("end=9999-12-31", "latest date"),
        ("start=2020-01-01&end=2025-01-01", "more than 400 days"),
        ("by=hour", "valid choice"),
        ("game=poker", "valid choice"),
        ("order=user__password", "valid choice"),
    ],
)
def test_a_bad_range_names_its_cause(as_root, query, cause):
    for path in ("/admin/stats/", "/admin/stats/games.csv"):
        page = as_root.open(f"{path}?{query}")
        assert page.status == 400
        assert cause in page.html


def test_typed_names_stay_text(as_root):
    guest = accounts.create_guest().player
    accounts.rename_guest(guest, "=SUM(1,2)<i>")
    tables.sit_down(shared_table(guest, name="<i>slanted"), guest)
    assert "'=SUM(1,2)<i>" in [row["name"] for row in sheet(as_root, "players")]
    for path in ("/admin/stats/", "/admin/games/table/", page_of(guest)):
        assert "=SUM(1,2)<i>" in as_root.open(path).text()
        assert not as_root.page.soup.select("i")


def test_the_last_audit_is_shown(as_root, ann):
    call_command("audit")
    assert tiles(as_root.open("/admin/stats/"))["Last audit"] == "Clean"

    Player.objects.filter(pk=ann.pk).update(balance=1)
    with pytest.raises(CommandError):
        call_command("audit")
    page = as_root.open("/admin/stats/")
    assert tiles(page)["Last audit"] == "Failed"
    assert "(Ann): the balance is $0.01" in page.text("#audit")


def test_an_audit_that_cannot_be_stored_still_answers(ann, capsys):
    def full_disk(execute, sql, *rest):
        if "lastaudit" in sql:
            raise OperationalError("database or disk is full")
        return execute(sql, *rest)

    with connection.execute_wrapper(full_disk):
        call_command("audit")
    said = capsys.readouterr()
    assert "The books balance" in said.out
    assert "disk is full" in said.err
