from datetime import timedelta

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission

from games.accounts import services as accounts
from games.accounts.sanctions import end_due
from games.admin.actions import people
from games.admin.actions.staff_action import StaffAction
from games.models import ChatMessage, Player, Seat, User
from games.models.moderation import Report, Sanction
from games.models.tokens import new_code
from games.rules.errors import Refusal
from games.tables import chat
from games.tables.regions import fragment
from games.tables.state import load_table
from tests.admin.panel import choose, operate
from tests.moderation.steps import QUEUE, press_beside, rude_guest, settle, sign_in
from tests.support.cast import balance
from tests.support.visitor import Page, Visitor


@pytest.fixture
def reported(table, as_ann):
    press_beside(as_ann, table, "rude", "Report line")


def logged():
    return [entry.change_message for entry in LogEntry.objects.order_by("pk")]


def pushed_to(player, table):
    return Page(fragment(load_table(table), player, "token"))


def test_one_line_reported_twice_is_dismissed_once(reported, table, cy, as_moderator, as_bob):
    press_beside(Visitor.signed_in_as(cy), table, "rude", "Report line")
    assert "Reports waiting: 1" in as_moderator.open("/admin/").text()
    page = as_moderator.open(QUEUE)
    assert (page.text("mark"), len(page.soup.select(".report"))) == ("<b>rude</b>", 1)
    form = page.form("Dismiss")
    as_moderator.send(form, outcome="dismiss")
    assert "already been settled" in as_moderator.send(form, outcome="suspend", reason="No").text()
    assert "Reports waiting: 0" in as_moderator.open("/admin/").text()
    assert logged() == ["Dismissed the report."]
    assert as_bob.open("/").text("#staff-notices") == ""
    assert "Dismissed" in as_moderator.open(LogEntry.objects.get().get_admin_url()).text(".report")


def test_a_sanction_needs_a_reason(reported, as_moderator):
    assert settle(as_moderator, "suspend", reason=" ").soup.select(".report .errorlist")
    assert settle(as_moderator, "suspend", length="year").soup.select(".report .errorlist")
    assert "Choose what to do" in settle(as_moderator, "").text(".report")
    assert (Report.objects.get().outcome, logged()) == ("", [])


def test_a_deleted_line_is_explained_until_that_is_read(reported, table, as_moderator, as_bob, bob):
    settle(as_moderator, "delete")
    end_due()
    page = pushed_to(bob, table)
    assert "rude" not in page.text("#chat")
    assert "deleted a line that you wrote in chat. Their reason: Be kind" in page.text()
    assert "Be kind" in as_bob.open("/bank/").text("#staff-notices")
    assert (as_bob.press("OK").path, as_bob.page.text("#staff-notices")) == ("/bank/", "")
    end_due()
    assert not Sanction.objects.exists()


@pytest.mark.parametrize(("length", "hours"), [("hour", 1), ("day", 24), ("week", 168)])
def test_a_silence_ends_by_itself(reported, table, as_moderator, ann, bob, wait, length, hours):
    settle(as_moderator, "silence", length=length)
    assert "Be kind" in pushed_to(bob, table).text("#chat-form")
    assert "Be kind" not in pushed_to(ann, table).html
    wait(timedelta(hours=hours, seconds=-1))
    end_due()
    with pytest.raises(Refusal, match="turned your chat off until"):
        chat.say(table, bob, "Again", new_code())
    wait(1)
    end_due()
    assert pushed_to(bob, table).offers("Say")
    chat.say(table, bob, "Sorry", new_code())


def test_only_the_suspended_account_sees_why(reported, as_moderator, as_bob, bob, wait):
    settle(as_moderator, "suspend", length="hour")
    assert not Seat.objects.filter(player=bob).exists()
    assert not ChatMessage.objects.filter(player=bob).exists()
    assert logged()[0].startswith("Suspended until ")
    assert as_bob.open("/bank/").path == "/accounts/login/"
    assert "Be kind" in as_bob.page.text("#suspended")
    # The right password is no failed attempt, so it never leads to a lock-out.
    assert all("Be kind" in sign_in("bob").text(".error") for _ in range(6))
    assert sign_in("Bob", "a guess").text() == sign_in("Ann", "a guess").text()
    wait(3600)
    end_due()
    assert not as_bob.open("/").soup.select("#suspended")
    assert sign_in("Bob").balance == 1000


def test_a_suspended_account_can_clear_a_shared_computer(as_bob, bob, root):
    people.suspend(StaffAction(root.user, "Be kind"), bob)
    assert "for good" in as_bob.open("/").text("#suspended")
    assert "Be kind" not in as_bob.press("Sign out").html


def test_a_suspended_guest_sees_why_and_carries_on(table, as_ann, as_moderator, wait):
    as_guest, _ = rude_guest(table)
    press_beside(as_ann, table, "Boo", "Report line")
    settle(as_moderator, "suspend")
    assert "Be kind" in as_guest.open("/").text("#suspended")
    as_guest.open(f"/t/{table.code}/")
    assert "suspended" in as_guest.press("Sit").text("#notice")
    stranger = Visitor()
    stranger.open("/accounts/switch/")
    assert "Be kind" not in stranger.press("Someone else", nickname="Nasty").html
    wait(timedelta(days=1))
    end_due()
    assert as_guest.open("/accounts/").text("h1") == "Nasty"


def test_a_later_report_never_shortens_a_suspension(reported, as_moderator, bob, root, wait):
    people.suspend(StaffAction(root.user, "Cheating"), bob)
    assert "already suspended" in settle(as_moderator, "suspend", length="hour").text()
    wait(timedelta(days=300))
    end_due()
    assert "Cheating" in sign_in("Bob").text()
    operate(as_moderator, "lift", Sanction.objects.get())
    assert User.objects.get(player=bob).is_active


def test_a_renamed_account_signs_in_as_before(table, as_ann, as_moderator, ann, bob):
    press_beside(as_ann, table, "Bob", "Report name")
    settle(as_moderator, "rename")
    bob.refresh_from_db()
    assert bob.name != "Bob"
    assert f"{bob.name} <b>rude</b>" in pushed_to(ann, table).text("#chat")
    assert f"changed your name to {bob.name}." in sign_in("Bob").text("#staff-notices")
    operate(as_moderator, "lift", Sanction.objects.get())
    assert "Bob <b>rude</b>" in pushed_to(ann, table).text("#chat")


def test_deleting_a_renamed_account_erases_both_names(reported, as_moderator, bob):
    settle(as_moderator, "rename", reason="Bob is no name")
    accounts.delete_account(Player.objects.get(pk=bob.pk))
    assert "Bob" not in str(list(LogEntry.objects.values()))
    assert not Sanction.objects.exists()


def test_a_renamed_guest_waits_to_choose_again(table, as_ann, as_moderator, wait):
    as_guest, _ = rude_guest(table)
    press_beside(as_ann, table, "Nasty", "Report name")
    settle(as_moderator, "rename", length="hour")
    as_guest.open("/accounts/")
    assert "Be kind" in as_guest.press("Change", nickname="Nasty").text("#nickname-error")
    wait(3600)
    assert as_guest.press("Change", nickname="Nice").text("h1") == "Nice"


def test_a_guest_cannot_escape_a_report_by_signing_out(table, as_ann, as_moderator):
    _, guest = rude_guest(table)
    press_beside(as_ann, table, "Boo", "Report line")
    accounts.retire_guest(guest)
    assert as_moderator.open(QUEUE).text("mark") == "Boo"
    settle(as_moderator, "rename")
    assert "Nasty" not in as_ann.open(f"/t/{table.code}/").html


def test_a_moderator_has_no_power_over_money_or_staff(reported, as_moderator, moderator, bob):
    assert as_moderator.open("/admin/games/player/").status == 403
    choose(as_moderator, "adjust", bob, confirmed=1, amount="5", reason="Mine", key=new_code())
    assert balance(bob) == 1000
    form = as_moderator.open(QUEUE).form("Dismiss")
    User.objects.filter(player=bob).update(is_staff=True)
    for outcome in ("dismiss", "delete", "rename", "silence", "suspend"):
        assert "rude" not in as_moderator.send(form, outcome=outcome, reason="Mine").text()
    assert (Report.objects.get().outcome, logged()) == ("", [])
    with pytest.raises(Refusal, match="Only a superuser"):
        people.silence(StaffAction(moderator.user, "Mine"), bob, None)


def test_viewing_reports_is_not_enough_to_settle_them(reported, as_moderator, moderator):
    form = as_moderator.open(QUEUE).form("Dismiss")
    moderator.user.user_permissions.set(Permission.objects.filter(codename="view_report"))
    assert not as_moderator.open(QUEUE).offers("Dismiss")
    assert as_moderator.send(form, outcome="dismiss").status == 403
    moderator.user.user_permissions.clear()
    assert as_moderator.open(QUEUE).status == 403
