from collections import Counter
from datetime import timedelta
from decimal import Decimal

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from games.accounts import services as accounts
from games.admin.totals import services as totals
from games.classes.audit import class_mismatches
from games.common.site import forget_site_settings
from games.history.audit import mismatches
from games.matches.audit import match_mismatches
from games.models import GameSession, Loan, Part, Player, Round, SiteSettings, User
from games.models.classes import Classroom
from tests.admin.panel import play_guess, sheet


@pytest.mark.slow
def test_a_demo_site_is_real_and_its_stats_match_a_count_of_its_rows(as_root):
    # So that everyone has to borrow.
    SiteSettings.objects.create(starting_balance=0)
    forget_site_settings()
    call_command("demo", players=6, rounds=100)

    people = Player.objects.filter(is_pupil=False)
    assert (Round.objects.count(), people.count(), mismatches()) == (100, 7, [])
    marks = as_root.open(f"/c/{Classroom.objects.get().code}.csv").html.splitlines()
    assert marks[0] == "name,Week 1,Week 2,Week 3,First lessons"
    assert len(marks) == 1 + Player.objects.filter(is_pupil=True).count() > 2
    assert class_mismatches() == match_mismatches() == []
    assert not totals.is_behind()
    assert not Part.objects.filter(is_reviewed=False).exists()
    assert [user.username for user in User.objects.all() if user.has_usable_password()] == ["Root"]
    assert Round.objects.filter(table__owner=None).exists()
    assert Round.objects.filter(rules__has_key="penetration").exists()
    first, last = Round.objects.order_by("id")[::99]
    assert first.finished_at + timedelta(weeks=4) < last.finished_at <= timezone.now()

    counted = Counter()
    for one in Round.objects.all():
        counted[one.game, "rounds"] += 1
        for seat in one.result["seats"]:
            counted[one.game, "take"] -= Decimal(seat.get("net", 0)) / 100
            counted.update((one.game, hand["outcome"]) for hand in seat.get("hands", ()))
    counted.update((one.game, "sessions") for one in GameSession.objects.all())
    shown = Counter()
    for row in sheet(as_root, "games", "by=week"):
        for game, name in counted:
            shown[game, name] += Decimal(row[name]) if row["game"] == game else 0
    assert shown == counted
    assert {game for game, _ in counted} == {"classic", "casino", "guess"}

    weeks = sheet(as_root, "site", "by=week")
    assert Loan.objects.exists()
    assert sum(int(week["loans"]) for week in weeks) == Loan.objects.count()
    debts = Player.objects.values_list("debt", flat=True)
    assert Decimal(weeks[-1]["outstanding"]) * 100 == sum(debts)


@pytest.mark.slow
def test_a_demo_site_can_be_added_to(db):
    call_command("demo", players=3, rounds=1)
    call_command("demo", players=1, rounds=12)
    people = Player.objects.filter(is_pupil=False)
    assert sorted(map(str, people)) == [f"Demo {number}" for number in (1, 2, 3, 4)]
    assert (Round.objects.count(), mismatches()) == (13, [])


@pytest.mark.parametrize(
    "arrive",
    [
        lambda root: accounts.create_guest(),
        lambda root: User.objects.create_user("Ann"),
        lambda root: play_guess(root, 10, misses=0),
        lambda root: accounts.delete_account(accounts.create_guest().player),
    ],
)
def test_a_site_with_real_players_is_refused(root, arrive):
    arrive(root)
    players = Player.objects.count()
    with pytest.raises(CommandError, match="real players"):
        call_command("demo", players=2, rounds=2)
    assert Player.objects.count() == players


@pytest.mark.parametrize("options", [{"players": "0"}, {"rounds": "-1"}, {"rounds": "many"}])
def test_a_bad_count_names_its_option(options):
    with pytest.raises(CommandError, match=f"--{next(iter(options))} must be a whole number"):
        call_command("demo", **options)
