from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.db import connection
from django.utils import timezone

from games.accounts import services as accounts
from games.blackjack import services as blackjack
from games.learning.stats.selectors import luck_in_words, stats_of
from games.models import LedgerEntry, Part, Player, Round, User
from games.models.reviews import ALL_TIME, NetWorthDay, Review, Standing, week_of
from games.models.tokens import new_code
from games.rules.ruleset import read_rules
from tests.learning.play import ELEVEN, SIXTEEN, play, review_all
from tests.support.cast import act, new_player, own_table, play_a_round, set_balance
from tests.support.visitor import Visitor


def names_on(page, board):
    return [name.text for name in page.soup.select(f"#{board} bdi")]


def stand(player, decisions, best, net=100):
    for week in (ALL_TIME, week_of(timezone.now().date())):
        Standing.objects.create(
            player=player, game="classic", week=week, decisions=decisions, best=best, net=net
        )


def test_a_new_player_is_invited_to_play_and_a_stranger_to_sign_in(as_ann):
    assert "Play a few hands" in as_ann.open("/stats/").text()
    assert Visitor().open("/stats/").path == "/accounts/login/"


def test_stats_say_what_waits_and_then_report_each_game_apart(ann, as_ann, stack_deck):
    stack_deck(ELEVEN)
    play(ann, "casino", 2, "draw", "hold")
    blackjack.change_rules(own_table(ann, "casino"), read_rules({"name": "casino", "decks": 2}))
    stack_deck(SIXTEEN)
    play(ann, "casino", 1, "surrender")
    stack_deck(SIXTEEN)
    play(ann, "classic", 5, "hold")
    assert "not counted below: 3." in as_ann.open("/stats/").text(".flash")
    assert "waiting for review" in as_ann.open("/leaderboard/").text(".flash")

    review_all()
    page = as_ann.open("/stats/")
    assert not page.soup.select(".flash")
    for game, net in (("classic", -500), ("casino", 150)):
        amounts = page.soup.select(f"#{game} .bars .number")
        *parts, result = (round(100 * float(one.text.replace("$", ""))) for one in amounts)
        assert (len(parts), sum(parts), result) == (3, pytest.approx(net, abs=1), net)
    assert "Accuracy 66.7%" in page.text("#casino")
    assert "Hard 11 against 6You chose Draw Card; Double was best 1 $0.68" in page.text("#casino")
    assert "1 large bet on a poor deal" in page.text("#classic")
    titles = [row.contents[0].strip() for row in page.soup.select("#results tbody th")]
    assert titles == ["Classic", "Casino", "Casino: 2 decks"]
    worth = [cell.text.strip() for cell in page.soup.select_one(".chart").select("td")]
    assert worth == ["$10.00", "$12.00", "$11.50", "$6.50"]


def test_a_week_starts_afresh_and_days_make_a_chart(ann, stack_deck):
    sunday = datetime(2026, 3, 1, 23, 50, tzinfo=UTC)
    for moment, bet in ((sunday, 2), (sunday + timedelta(minutes=20), 3)):
        with time_machine.travel(moment):
            stack_deck(ELEVEN)
            play(ann, "casino", bet, "draw", "hold")
    review_all()
    with time_machine.travel(moment):
        assert "+$3.00" in Visitor().open("/leaderboard/").text("#casino-winnings")
        assert "+$5.00" in Visitor().open("/leaderboard/?period=all").text("#casino-winnings")
    assert stats_of(ann)["net_worth"][1].rows == [
        ["1 Mar 2026", "$12.00"],
        ["2 Mar 2026", "$15.00"],
    ]


def test_the_chart_shows_an_adjustment_apart_and_counts_a_stake_as_still_ones_own(ann, stack_deck):
    stack_deck(SIXTEEN)
    play(ann, "classic", 3)
    stack_deck(ELEVEN)
    play(ann, "casino", 2, "draw", "hold")
    review_all()
    assert NetWorthDay.objects.get().net_worth == 1200
    set_balance(ann, 5900)
    [chart] = stats_of(ann)["net_worth"]
    assert chart.rows == [["Start", "$10.00"], ["Last round", "$12.00"], ["Adjustment", "$62.00"]]
    assert "counting $3.00 now at stake" in chart.title
    act(own_table(ann), ann, "hold")
    [chart] = stats_of(ann)["net_worth"]
    assert chart.rows[1:] == [
        ["1 round ago", "$12.00"],
        ["Adjustment", "$62.00"],
        ["Now", "$59.00"],
    ]


@pytest.mark.parametrize(
    ("luck", "words"),
    [
        (-200, "unlucky: 2.0 standard deviations below average."),
        (-200, "about 1 player in 44 is this unlucky."),
        (900, "under 1 player in 1,000 is this lucky."),
        (10, "ordinary: within half"),
    ],
)
def test_luck_in_words(luck, words):
    assert words in luck_in_words(luck, 100**2, rounds=500)


def test_accuracy_needs_enough_decisions_and_ties_share_a_place(ann, bob, cy, as_ann):
    stand(ann, 49, 49)
    stand(bob, 50, 45)
    stand(cy, 100, 90)
    stand(new_player("Dee"), 60, 30)
    page = as_ann.open("/leaderboard/")
    assert names_on(page, "classic-accuracy") == ["Cy", "Bob", "Dee"]
    assert [one.text for one in page.soup.select("#classic-accuracy .rank")] == ["1", "1", "3"]
    assert "Yours is 100%; 1 more to be ranked." in page.text("#classic-accuracy")
    assert names_on(page, "casino-accuracy") == []


def test_guests_and_deleted_suspended_or_hidden_players_are_not_listed(ann, bob, cy, as_ann):
    dee = new_player("<i>Dee</i>")
    for player in play_a_round(ann, bob, cy, dee, accounts.create_guest().player):
        stand(player, 60, 60)
    accounts.delete_account(bob)
    User.objects.filter(player=cy).update(is_active=False)
    as_ann.open("/leaderboard/")
    page = as_ann.press("Hide me")
    for board in ("net-worth-now", "classic-accuracy", "classic-winnings"):
        assert names_on(page, board) == ["<i>Dee</i>"]
    assert as_ann.send(page.form("Show me"), do="maybe").status == 400
    assert names_on(as_ann.send(page.form("Show me")), "net-worth-now") == ["Ann", "<i>Dee</i>"]


def test_net_worth_is_ranked_after_debt(ann, bob):
    play_a_round(ann, bob)
    Player.objects.filter(pk=ann.pk).update(balance=1200, debt=500)
    assert names_on(Visitor().open("/leaderboard/"), "net-worth-now") == ["Bob", "Ann"]


def test_a_tie_that_does_not_fit_is_counted(ann):
    stand(ann, 60, 60, net=200)
    for number in range(12):
        stand(new_player(f"P{number}"), 60, 40 if number < 10 else 30, net=100 - number // 9)
    play_a_round(*Player.objects.all())
    page = Visitor().open("/leaderboard/")
    assert "3 more players share place 1." in page.text("#net-worth-now")
    assert "1 more player shares place 2." in page.text("#classic-accuracy")
    assert "share" not in page.text("#classic-winnings")
    assert len(names_on(page, "net-worth-now")) == 10


def test_an_account_is_ranked_once_it_has_played(ann, bob, root, stack_deck):
    play_a_round(ann)
    assert names_on(Visitor().open("/leaderboard/"), "net-worth-now") == ["Ann"]
    stack_deck(SIXTEEN)
    play(root, "classic", 1, "hold")
    assert names_on(Visitor().open("/leaderboard/"), "net-worth-now") == ["Ann", "Root"]


def copy_first_round(times):
    for _ in range(times):
        finished, part = Round.objects.earliest("id"), Part.objects.earliest("id")
        review, entry = Review.objects.get(part=part), LedgerEntry.objects.latest("id")
        finished.pk = part.pk = entry.pk = None
        finished.code = entry.key = entry.round_code = new_code()
        finished.number = Round.objects.latest("id").number + 1
        part.round, review.part = finished, part
        for row in (finished, part, review, entry):
            row.save()


@pytest.mark.slow
@pytest.mark.sqlite
@pytest.mark.parametrize("path", ["/stats/", "/leaderboard/"])
def test_more_rounds_give_the_database_no_more_work(ann, as_ann, stack_deck, path):
    def steps():
        counted = []
        as_ann.open(path)
        connection.connection.set_progress_handler(lambda: counted.append(1), 1)
        as_ann.open(path)
        connection.connection.set_progress_handler(None, 1)
        return len(counted)

    stack_deck(SIXTEEN)
    play(ann, "classic", 1, "hold")
    review_all()
    copy_first_round(200)
    before = steps()
    copy_first_round(300)
    assert steps() < before + 100
