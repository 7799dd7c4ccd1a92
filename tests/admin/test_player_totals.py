"""The totals that count and rank players, against the plain sums of their rounds."""

import random
from collections import Counter
from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.core.management import CommandError, call_command
from django.db.models import F
from django.utils import timezone

from games.accounts.services import delete_account
from games.admin.stats import players as rankings
from games.admin.stats.period import Period, Step
from games.admin.stats.site import site_figures
from games.admin.totals import players, recent
from games.admin.totals import services as totals
from games.admin.totals.audit import totals_mismatches
from games.common import paging
from games.models import Part, Player
from games.models.totals import ActiveDay, BankDay, RecentTotal
from tests.admin.panel import LOSE, WIN
from tests.support.cast import act, new_player, own_table, set_balance

NOON = datetime(2025, 3, 1, 12, tzinfo=UTC)


@pytest.fixture
def clock(db):
    with time_machine.travel(NOON, tick=False) as clock:
        yield clock


@pytest.fixture
def term(clock, stack_deck, monkeypatch):
    """Five players over 45 days, whose rounds are tallied in no order of time."""
    monkeypatch.setattr(players, "BATCH", 2)
    monkeypatch.setattr(recent, "BATCH", 2)
    monkeypatch.setattr(paging, "PAGE_SIZE", 2)
    chance, cast = random.Random(1), []
    for number, name in enumerate(("Eve", "Ann", "Di", "Bob", "Cy")):
        clock.move_to(NOON - timedelta(number))
        cast.append(new_player(name))
        set_balance(cast[-1], 100_000)
    for number in range(40):
        clock.move_to(NOON + timedelta(chance.randrange(45)))
        player = chance.choice(cast[:4])
        stack_deck(chance.choice([WIN, WIN, LOSE]))
        game, bet = chance.choice(["classic", "casino"]), chance.randint(1, 9)
        act(own_table(player, game), player, *["deal"] * (game == "classic"), bet, "hold")
        if number % 3 == 2:
            totals.tally_waiting()
    clock.move_to(NOON + timedelta(44))
    totals.catch_up(9)
    return cast


def parts_in(first, last, game=""):
    parts = Part.objects.filter(round__finished_at__date__range=(first, last))
    return parts.filter(game=game) if game else parts


def last_30_days():
    today = timezone.now().date()
    return Period(today - timedelta(29), today)


def check_counts():
    chance = random.Random(2)
    for _ in range(20):
        first = NOON.date() + timedelta(chance.randrange(-6, 40))
        choices = chance.choice(list(Step)), chance.choice(["", "classic", "casino"])
        period = Period(first, first + timedelta(chance.randrange(20)), *choices)
        found = site_figures(period)
        for days, figures in (
            (period.days, found.total),
            *((period.days_of(start), figures) for start, figures in found.steps.items()),
        ):
            active = set(parts_in(*days, period.game).values_list("player"))
            new = Player.objects.filter(created_at__date__range=days)
            assert (figures["active"], figures["new"]) == (len(active), new.count())


def listed(period, order):
    pages = (rankings.player_page(period, order, number) for number in (1, 2, 3))
    return [player.pk for page in pages for player, _ in page.rows]


def check_rankings(period):
    sums = {order: Counter() for order in ("rounds", "staked", "classic", "casino")}
    for part in parts_in(*period.days):
        for order, amount in (("rounds", 1), ("staked", part.staked), (part.game, part.net)):
            sums[order][part.player_id] += amount
    shown = [one.pk for one in Player.objects.order_by("id") if one.user or sums["rounds"][one.pk]]
    for order, scores in sums.items():
        ranked = sorted(shown, key=scores.__getitem__, reverse=True)
        assert listed(period, order) == ranked
        if order in ("classic", "casino"):
            winners = [(one.pk, won) for one, won in rankings.top_winners(period, order)]
            assert winners == [(pk, scores[pk]) for pk in ranked if scores[pk] > 0]
    assert sorted(listed(period, "name")) == shown


def test_the_figures_stay_exact_as_days_pass(term, clock):
    delete_account(term[0])
    delete_account(term[4])
    check_counts()
    for days in (0, 9, 15, 10):
        clock.shift(timedelta(days))
        assert not days or not recent.covers(*last_30_days().days)
        check_rankings(last_30_days())
        assert totals_mismatches() == []
        while totals.drop_old_days():
            pass
        assert recent.covers(*last_30_days().days)
        check_rankings(last_30_days())
    clock.shift(timedelta(-30))
    check_rankings(last_30_days())


def test_an_older_site_gets_its_totals_and_nobody_counts_twice(term):
    ActiveDay.objects.all().delete()
    RecentTotal.objects.all().delete()
    BankDay.objects.update(new_players=0)
    for _ in range(2):
        Player.objects.update(is_tallied=False)
        assert [totals.tally_waiting() for _ in range(3)] == [True, True, False]
        assert totals_mismatches() == []
    check_counts()
    assert recent.covers(*last_30_days().days)
    check_rankings(last_30_days())


def test_the_audit_names_a_total_that_is_wrong(ann, clock, stack_deck, capsys):
    stack_deck(WIN)
    act(own_table(ann), ann, "deal", 1, "hold")
    totals.tally_waiting()
    call_command("audit")
    for model, column in (
        (ActiveDay, "players"),
        (BankDay, "new_players"),
        (RecentTotal, "staked"),
    ):
        model.objects.update(**{column: F(column) + 1})
    with pytest.raises(CommandError):
        call_command("audit")
    said = capsys.readouterr().out
    assert f"Player {ann.pk}: the recent totals differ from their days." in said
    assert "The stats miscount the active players of 2025-03-01." in said
    assert f"The stats miscount the new players of {ann.created_at.date()}." in said
