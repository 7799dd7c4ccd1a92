from datetime import timedelta

from django.utils import timezone

from games.accounts import services as accounts
from games.accounts.cleanup import clean_up
from games.admin.actions import people
from games.admin.actions.staff_action import StaffAction
from games.models import ChatMessage, Player, Table
from games.models.moderation import Mute, Report, ReportLine, Sanction
from games.models.tokens import new_code
from games.rooms import host
from games.tables import chat
from games.tables.regions import fragment
from games.tables.state import load_table
from tests.moderation.steps import form_beside, press_beside, rude_guest, sign_in
from tests.support.cast import new_player, shared_table
from tests.support.visitor import Page, Visitor


def kept_lines():
    return list(ReportLine.objects.values_list("name", "text", "is_reported"))


def test_a_mute_hides_lines_from_oneself_alone_until_it_is_undone(table, as_ann, ann, bob):
    page = press_beside(as_ann, table, "Bob", "Mute")
    assert page.text("#chat") == "Ann Hello Bob Ann Please stop"
    state = load_table(table)
    pushed = [Page(fragment(state, viewer, "token")).text("#chat") for viewer in (ann, bob, None)]
    assert ["rude" in text for text in pushed] == [False, True, True]
    assert "rude" in press_beside(as_ann, table, "Bob", "Unmute").text("#chat")


def test_the_chat_is_rendered_once_for_all_who_see_it_alike(
    table, bob, templates_rendered, django_assert_max_num_queries
):
    watchers = [new_player(f"Watcher{number}") for number in range(6)]
    Mute.objects.bulk_create(Mute(player=watcher, muted=bob) for watcher in watchers[::2])
    state = load_table(table)
    fragment(state, watchers[0], "token")
    with django_assert_max_num_queries(0):
        hidden = ["rude" not in fragment(state, watcher, "token") for watcher in watchers]
    assert hidden == [True, False] * 3
    assert templates_rendered.count("tables/chat_lines.html") == 2


def test_a_report_keeps_the_lines_around_it_and_counts_once(table, as_ann, as_bob):
    before = as_bob.open(f"/t/{table.code}/").text()
    for _ in range(2):
        assert "Thank you" in press_beside(as_ann, table, "rude", "Report line").text()
    assert kept_lines() == [
        ("Ann", "Hello Bob", False),
        ("Bob", "<b>rude</b>", True),
        ("Ann", "Please stop", False),
    ]
    for _ in range(2):
        press_beside(as_ann, table, "Bob", "Report name")
    assert [report.text for report in Report.objects.order_by("pk")] == ["<b>rude</b>", ""]
    assert as_bob.open(f"/t/{table.code}/").text() == before


def test_only_what_one_was_shown_can_be_reported(table, as_ann, ann, bob, cy):
    line, name = (form_beside(as_ann, table, "Bob", f"Report {what}") for what in ("line", "name"))
    chat.say(shared_table(cy), cy, "Private", new_code())
    private = ChatMessage.objects.latest("pk").pk
    for token in (private, f"{private}:{line.fields['line'].partition(':')[2]}", "", "9" * 30):
        assert "no longer in the chat" in as_ann.send(line, line=token).text()
    for person in (cy.pk, ann.pk, "x"):
        assert "no longer here" in as_ann.send(name, person=person).text()

    as_cy = Visitor.signed_in_as(cy)
    forms = [form_beside(as_cy, table, "rude", "Report line")]
    forms.append(form_beside(as_cy, table, "Bob", "Report name"))
    host.close(Table.objects.get(code=table.code), ann)
    assert not any("Bob" in as_cy.send(form).text() for form in forms)
    assert not Report.objects.exists()


def test_a_flood_does_not_save_a_line_from_its_report(table, as_ann, bob):
    form = form_beside(as_ann, table, "rude", "Report line")
    for number in range(chat.LINES_SHOWN):
        chat.say(table, bob, str(number), new_code())
    as_ann.send(form)
    assert [text for _, text, _ in kept_lines()][1:] == ["<b>rude</b>", "Please stop", *"0123"]


def test_reports_are_rate_limited_and_mutes_go_on(table, as_ann, rate_limits):
    form = form_beside(as_ann, table, "rude", "Report line")
    statuses = [as_ann.client.post(form.path, form.fields).status_code for _ in range(11)]
    assert statuses == [302] * 10 + [429]
    assert press_beside(as_ann, table, "Bob", "Mute").status == 200


def test_a_report_outlives_the_chat_but_not_for_ever(table, as_ann, wait):
    press_beside(as_ann, table, "rude", "Report line")
    wait(timedelta(days=89))
    clean_up()
    assert (ChatMessage.objects.count(), len(kept_lines())) == (0, 3)
    wait(timedelta(days=2))
    clean_up()
    assert (Report.objects.count(), kept_lines()) == (0, [])


def test_deleting_an_account_erases_its_name_and_words(table, as_ann, ann, bob):
    chat.say(table, bob, "ann is slow", new_code())
    press_beside(as_ann, table, "slow", "Report line")
    press_beside(as_ann, table, "Bob", "Mute")
    accounts.delete_account(ann)
    assert kept_lines() == [("Bob", "<b>rude</b>", False), ("Bob", "… is slow", True)]
    assert list(Report.objects.values_list("reporter", "text")) == [(None, "… is slow")]
    assert not Mute.objects.exists()
    accounts.delete_account(bob)
    assert (Report.objects.count(), kept_lines()) == (0, [])


def test_a_guest_who_signs_in_brings_mutes_reports_and_a_silence(table, as_ann, ann, bob, cy, root):
    as_guest, guest = rude_guest(table)
    press_beside(as_guest, table, "rude", "Report line")
    press_beside(as_guest, table, "Bob", "Mute")
    press_beside(as_ann, table, "Boo", "Report line")
    press_beside(as_ann, table, "Nasty", "Mute")
    people.silence(StaffAction(root.user, "Be kind"), guest, timedelta(hours=1))
    sign_in("Cy", visitor=as_guest)
    pairs = {(cy.pk, bob.pk), (ann.pk, cy.pk)}
    assert set(Mute.objects.values_list("player", "muted")) == pairs
    assert set(Report.objects.values_list("reporter", "reported")) == pairs
    assert Sanction.objects.get().player == cy
    accounts.delete_account(cy)
    assert "Nasty" not in str(kept_lines())


def test_the_clean_up_keeps_an_idle_guest_only_while_a_report_needs_them(bob, wait):
    reporter, reported = (accounts.create_guest(name).player for name in ("Kind", "Nasty"))
    Mute.objects.create(player=reporter, muted=bob)
    Report.objects.create(reporter=reporter, reported=reported, name="Nasty")
    wait(timedelta(days=31))
    clean_up()
    assert (Report.objects.get().reporter, Mute.objects.count()) == (None, 0)
    Report.objects.update(created_at=timezone.now() - timedelta(days=91))
    clean_up()
    assert not Player.objects.filter(name="Nasty").exists()
