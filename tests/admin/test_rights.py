"""Staff get the rights that they were given, and are shown no door that is shut."""

from urllib.parse import urljoin, urlsplit

import pytest
from axes.models import AccessAttempt
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group, Permission
from django.contrib.contenttypes.models import ContentType
from django.urls import resolve

from games.admin.rights import offered_permissions
from games.models import Player, Table, User
from games.tables import chat
from tests.admin.panel import borrow, operate, page_of, play_guess, submit
from tests.support import cast
from tests.support.visitor import Visitor

pytestmark = pytest.mark.sqlite

LISTS = "accessattempt chatmessage gamesession group ledgerentry loan logentry player round"
OFFERED = {
    *(f"view_{name}" for name in [*LISTS.split(), "sitesettings", "table", "user"]),
    *(f"change_{name}" for name in ("loan", "player", "sitesettings", "table", "user")),
    *("add_user", "delete_accessattempt", "delete_chatmessage", "delete_user"),
}


def permission(codename):
    return Permission.objects.get(codename=codename).pk


def last_logged():
    return LogEntry.objects.latest("id").get_change_message()


def test_only_permissions_that_do_something_are_offered(as_root, ann):
    assert {one.codename for one in offered_permissions()} >= OFFERED
    for path, field in (("/admin/auth/group/add/", ""), (page_of(ann.user), "user_")):
        options = as_root.open(path).soup.select(f"[name={field}permissions] option")
        assert len(options) == offered_permissions().count()
        assert not [one for one in options if "Can delete ledger" in one.text]


def test_staff_cannot_give_their_group_more(staff_with):
    clerk = staff_with("add_group", "change_group", "delete_group")
    group = Group.objects.create(name="Clerks")
    wish = {"name": "Clerks", "permissions": permission("change_user")}
    for path in (f"{group.pk}/change/", f"{group.pk}/delete/", "add/"):
        token = clerk.open("/admin/").value("csrfmiddlewaretoken")
        sent = clerk.client.post(
            f"/admin/auth/group/{path}", {**wish, "csrfmiddlewaretoken": token}
        )
        assert sent.status_code == 403
    assert not Group.objects.get().permissions.exists()


def test_only_a_superuser_moves_the_money_of_staff(staff_with, as_root, root, ann):
    clerk = staff_with("change_player", "change_loan")
    own = Player.objects.get(name="Clerk")
    loan = borrow(own)
    for action, row in [("adjust", own), ("adjust", root), ("reset", own), ("forgive", loan)]:
        assert "Only a superuser" in operate(clerk, action, row, amount="-5").text()
        assert not clerk.open(page_of(row)).soup.select(".operations")
    assert "Skipped" in operate(clerk, "adjust", own, ann, amount="1").text()
    assert (cast.balance(own), cast.balance(root), cast.balance(ann)) == (500, 1000, 1100)
    assert own.debt == 500
    operate(as_root, "adjust", own, root, amount="1")
    assert (cast.balance(own), cast.balance(root)) == (600, 1100)


def test_the_log_names_the_rights_that_changed(as_root, ann):
    submit(as_root, "/admin/auth/group/add/", name="Aides", permissions=permission("view_loan"))
    assert last_logged() == "Added. Gave: Can view loan."
    group = Group.objects.get()
    path = f"/admin/auth/group/{group.pk}/change/"
    submit(as_root, path, name="Aides", permissions=permission("change_loan"))
    assert last_logged().endswith("Gave: Can change loan. Took away: Can view loan.")
    submit(as_root, page_of(ann.user), is_staff="on", groups=group.pk)
    assert last_logged().endswith("Gave: Staff status, the group Aides.")
    submit(as_root, page_of(ann.user), is_staff="on")
    assert last_logged().endswith("Took away: the group Aides.")


@pytest.mark.parametrize("from_list", [True, False])
def test_the_log_names_whose_lock_out_was_lifted(staff_with, from_list):
    clerk = staff_with("view_accessattempt", "delete_accessattempt")
    row = AccessAttempt.objects.create(username="ann", ip_address="::1", failures_since_start=5)
    chosen = {"action": "delete_selected", "_selected_action": row.pk}
    path = "/admin/axes/accessattempt/" + ("" if from_list else f"{row.pk}/delete/")
    submit(clerk, path, post="yes", **chosen)
    assert not AccessAttempt.objects.exists()
    assert last_logged() == "Lifted the lock-out of ann at ::1."


def test_a_tables_link_is_not_given_out_by_number(staff_with, ann):
    cast.shared_table(ann)
    kind, table = ContentType.objects.get_for_model(Table), Table.objects.get()
    assert staff_with().open(f"/admin/r/{kind.pk}/{table.pk}/").status == 404


@pytest.mark.slow
def test_no_link_leads_to_a_refusal(root, ann):
    borrow(ann)
    play_guess(ann, 10, 0)
    chat.say(cast.shared_table(ann), ann, "Hello", "first-key")
    Group.objects.create(name="Aides")
    AccessAttempt.objects.create(username="ann", failures_since_start=1)
    clerk = cast.new_player("Clerk", is_staff=True)
    LogEntry.objects.log_actions(clerk.user.pk, [ann], 2)
    visitor = Visitor.signed_in_as(clerk)
    for one in offered_permissions():
        User.objects.get(player=clerk).user_permissions.set([one])
        # The stats are slow, and the same for all who cannot view what they link to.
        routes = set() if one.codename == "view_round" else {"stats"}
        waiting = ["/admin/"]
        for path in waiting:
            page = visitor.open(path)
            assert page.status == 200, (one.codename, path)
            links = page.soup.select("a[href]")
            for link in (urlsplit(urljoin(page.path, a["href"])).path for a in links[::-1]):
                route = resolve(link)
                if route.namespace == "admin" and route.url_name not in {*routes, "sheet"}:
                    routes.add(route.url_name)
                    waiting.append(link)
