import json
from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.utils import timezone

from games.matches import daily
from games.models import Match, MatchEntry
from games.rooms import clock
from tests.matches.play import best_labels, known_hand, look, press, pupil, rows
from tests.support.cast import at_once
from tests.support.visitor import Visitor

pytestmark = pytest.mark.usefixtures("scores_replay")


def test_homework_gives_each_verdict_at_once_and_closes_by_itself(wait, homework, as_ann):
    pia, raj = pupil(homework, "Pia"), pupil(homework, "Raj")
    deal = pia.page.form("Deal")
    for number in range(1, 6):
        page = press(pia, "Deal", *best_labels(known_hand(number)))
        assert "Right!" in page.text("#status")
    assert not pia.send(deal).offers("Deal")
    assert len(pia.page.soup.select(".my-hand")) == 5

    assert not look(raj).soup.select("[data-card], .votes")
    page = press(raj, "Deal", "Hold")
    assert [row[:2] for row in rows(page, "#votes")][:2] == [
        ["Draw Card best", "1"],
        ["Hold you", "1"],
    ]
    assert [row[1] for row in rows(page) if row[0]] == ["Pia", "Raj"]
    raj.press("Deal")
    assert not look(as_ann).soup.select("[data-card]")
    assert rows(as_ann.page, "#grid")[1][:5] == ["Raj", "0", "0", "✗wrong", "·not played"]

    wait(timedelta(days=7))
    clock.meet_deadlines()
    sheet = as_ann.open(f"/m/{homework.code}.csv").html
    assert "wrong,out of time,not played,not played,not played," in sheet.splitlines()[2]
    assert not look(raj).offers("Hold")
    assert json.loads(as_ann.open(f"/m/{homework.code}.json").html)["players"][1]["played"] == 1


@pytest.mark.parametrize(
    ("days", "error"), [(-1, "already passed"), (91, "within 90 days"), (None, "a date and a time")]
)
def test_a_bad_closing_time_is_refused(as_ann, days, error):
    closes = f"{timezone.now() + timedelta(days):%Y-%m-%dT%H:%M}" if days else "Friday"
    as_ann.open("/matches/")
    assert error in as_ann.press("Open a match", pace="own", closes=closes).text(".error")


@time_machine.travel(datetime(2030, 1, 1, tzinfo=UTC))
def test_the_closing_time_is_in_the_sites_zone(ann, settings):
    settings.TIME_ZONE = "Asia/Tokyo"
    host = Visitor.signed_in_as(ann)
    host.open("/matches/")
    host.press("Open a match", pace="own", rules="classic", rounds="20", closes="2030-01-09T17:00")
    assert host.page.text("#closing") == "Closes 9 Jan 2030, 17:00 JST"
    assert Match.objects.get().deadline == datetime(2030, 1, 9, 8, tzinfo=UTC)


def play_daily(visitor, numbers=range(1, 11), wrong=()):
    visitor.open("/daily/")
    match = Match.objects.get(code=visitor.page.form("Deal").path.split("/")[2])
    for number in numbers:
        labels = best_labels(match.hands[number])
        if number in wrong:
            labels = ["Double" if labels[0] == "Surrender" else "Surrender"]
        press(visitor, "Deal", *labels)
    return visitor.page


def test_the_daily_hands_give_a_score_a_streak_and_a_line_to_share(db, settings):
    settings.TIME_ZONE = "Asia/Tokyo"
    pia, raj = Visitor(), Visitor()
    with time_machine.travel(datetime(2030, 12, 25, 14, tzinfo=UTC), tick=False) as now:
        assert "first to finish" in play_daily(raj).text("#daily")
        page = play_daily(pia, wrong=[3])
        line = page.soup.select_one("#share-line")["value"]
        assert line == "Tenspot 25 Dec ✓✓✗✓✓✓✓✓✓✓ 9/10 http://testserver"
        assert "you beat 0 and tied with 0" in page.text("#daily")
        assert "you beat 1 and" in raj.open("/daily/").text("#daily")
        assert not raj.page.offers("Deal")
        assert not raj.page.soup.select(".ranking, .names, [data-join-code]")
        assert "9 of 10 right. Your streak: 1 day." in pia.open("/").text("#daily")

        now.shift(timedelta(minutes=61))
        assert "Not played yet today. Your streak: 1 day." in pia.open("/").text("#daily")
        assert "streak: 2 days" in play_daily(pia).text("#daily")
        now.shift(timedelta(days=1))
        assert "streak" not in raj.open("/").text("#daily")
        assert "streak: 1 day." in play_daily(raj).text("#daily")
        clock.meet_deadlines()
        code = Match.objects.earliest("day").code
        for ending in (".json", ".csv", "/screen/"):
            assert pia.open(f"/m/{code}{ending}").status == 404
        assert "Today's hands" in pia.open(f"/m/{code}/").text("#controls")


def test_someone_in_the_middle_at_midnight_has_an_hour(db):
    pia, raj, late = Visitor(), Visitor(), Visitor()
    with time_machine.travel(datetime(2030, 12, 25, 23, 50, tzinfo=UTC), tick=False) as now:
        play_daily(pia, range(1, 10))
        play_daily(raj, range(1, 3))
        stale = late.open("/daily/").form("Deal")
        now.shift(timedelta(minutes=30))
        assert "Today's are waiting" in late.send(stale).text("#notice")
        assert "25 Dec ✓" in play_daily(pia, [10]).text("#daily")
        assert "26 Dec" in pia.open("/daily/").text("h1")
        assert "25 Dec" in raj.open("/daily/").text("h1")
        now.shift(timedelta(minutes=41))
        assert "26 Dec" in raj.open("/daily/").text("h1")
    assert MatchEntry.objects.count() == 2


@pytest.mark.django_db(transaction=True)
def test_the_day_is_made_once():
    at_once(*[lambda: daily.daily_for(None)] * 3)
    assert Match.objects.count() == 1
