import pytest
from django.core.management import CommandError, call_command

from games.accounts.services import delete_account
from games.admin.actions import people
from games.admin.actions.staff_action import StaffAction
from games.models import MatchEntry, Player
from tests.matches.play import look, press, rows

pytestmark = pytest.mark.sqlite


def test_a_deleted_account_leaves_a_nameless_score(match, as_ann, pia, raj):
    press(as_ann, "Start")
    press(pia, "Hold")
    delete_account(Player.objects.get(name="Raj"))
    assert [row[1] for row in rows(look(pia)) if row[0]] == ["Pia", "Former player"]
    assert "Raj" not in as_ann.open(f"/m/{match.code}.csv").html


def test_suspension_empties_a_place_and_ends_a_match_that_cannot_start(match, ann, root, pia):
    action = StaffAction(root.user, "Rude")
    people.suspend(action, Player.objects.get(name="Pia"))
    assert not match.entries.exists()
    people.suspend(action, ann)
    match.refresh_from_db()
    assert match.closed_at


def test_the_admin_counts_matches_and_can_end_one(match, as_ann, as_root, pia):
    press(as_ann, "Start")
    press(pia, "Hold")
    pia.open("/daily/")
    pia.press("Deal")
    page = as_root.open("/admin/stats/")
    figures = {one["data-figure"]: one.text for one in page.soup.select("[data-figure]")}
    assert (figures["Matches"], figures["Daily players"]) == ("1", "1")
    assert "Blackjack match" in as_root.open("/admin/games/match/").text()
    as_root.open(f"/admin/games/match/{match.pk}/change/")
    as_root.press("End the match")
    as_root.press("End the match", reason="Rude name")
    assert look(as_ann).offers("Rematch")


def test_the_audit_replays_scores(match, as_ann, pia, capsys):
    press(as_ann, "Start")
    press(pia, "Hold")
    call_command("audit")
    MatchEntry.objects.update(right=1)
    with pytest.raises(CommandError, match="1 mismatch"):
        call_command("audit")
    assert f"Match {match.pk}, player" in capsys.readouterr().out
    MatchEntry.objects.update(right=0)
