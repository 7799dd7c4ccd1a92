import pytest
import time_machine
from axes.models import AccessAttempt
from django.contrib.admin.models import LogEntry
from django.core.management import call_command
from django.utils import timezone

from games.common.site import forget_site_settings
from games.models import Player, Round, SiteSettings, User
from tests.support.visitor import PASSWORD, Visitor

pytestmark = [pytest.mark.django_db, pytest.mark.sqlite]


def sign_up(visitor, name):
    visitor.open("/accounts/signup/")
    return visitor.press("Sign up", username=name, password1=PASSWORD, password2=PASSWORD)


def sign_in(name, password=PASSWORD, path="/accounts/login/"):
    visitor = Visitor()
    token = visitor.open(path).value("csrfmiddlewaretoken")
    form = Visitor().open("/accounts/login/").form("Sign in")
    form.path = path
    visitor.send(form, username=name, password=password, csrfmiddlewaretoken=token)
    return visitor


def test_names_are_the_same_in_any_case():
    assert sign_up(Visitor(), "Émile").balance == 1000
    assert "That name is taken" in sign_up(Visitor(), "éMILE").text()
    assert sign_in("ÉMILE").page.balance == 1000
    assert User.objects.count() == 1


def test_a_guest_who_signs_up_keeps_everything(stack_deck):
    guest = Visitor.guest()
    stack_deck("AS 9S KS 9H")
    guest.press("Deal")
    path = guest.press("Bet", amount="3").round_path
    assert sign_up(guest, "dee").balance == 1300
    assert sign_in("Dee").open("/history/").round_path == path
    assert list(Player.objects.values_list("name", "is_guest")) == [("dee", False)]


def test_a_guest_is_warned_before_signing_out():
    guest = Visitor.guest()
    form = guest.open("/accounts/logout/").form("Sign out")
    del form.fields["sure"]
    assert "you lose your $10.00" in guest.send(form).text()
    guest.press("Sign out and lose")
    assert guest.open("/bank/").path == "/accounts/login/"


def test_a_nickname_stays_text_and_cannot_be_an_accounts_name(ann):
    guest = Visitor.guest()
    guest.open("/accounts/")
    page = guest.press("Change nickname", nickname="aNN")
    assert ("belongs to an account" in page.text(), page.value("nickname")) == (True, "aNN")
    assert guest.press("Change nickname", nickname="<b>Zed</b>").text("h1") == "<b>Zed</b>"


@pytest.mark.parametrize("target", ["https://elsewhere.example/", "//elsewhere.example", "/\n"])
def test_next_never_leaves_the_site(target):
    visitor = Visitor()
    visitor.open("/")
    assert visitor.press("Play as guest", next=target).path == "/blackjack/"


def test_signing_out_keeps_the_hand(as_ann):
    as_ann.open("/blackjack/")
    dealt = as_ann.press("Deal").cards("mine")
    assert as_ann.press("Sign out").offers("Play as guest")
    assert sign_in("ann").open("/blackjack/").cards("mine") == dealt


def test_a_new_password_ends_other_sign_ins(as_ann):
    elsewhere, new = sign_in("Ann"), "another good one 7"
    as_ann.open("/accounts/password/")
    as_ann.press("Change password", old_password=PASSWORD, new_password1=new, new_password2=new)
    assert as_ann.open("/bank/").path == sign_in("Ann", new).open("/bank/").path == "/bank/"
    assert elsewhere.open("/bank/").path == "/accounts/login/"


def test_deleting_needs_the_password_and_frees_the_name(as_ann):
    as_ann.open("/blackjack/")
    as_ann.press("Deal")
    as_ann.open("/accounts/delete/")
    assert "not your password" in as_ann.press("Delete", password="wrong").text()
    assert "Your account is deleted" in as_ann.press("Delete", password=PASSWORD).text()
    assert Visitor().open(Round.objects.get().get_absolute_url()).status == 200
    assert sign_up(Visitor(), "Ann").balance == 1000


def test_deleting_cannot_erase_the_admin_log(as_ann, ann):
    LogEntry.objects.create(user=ann.user, action_flag=2, change_message="Adjusted a balance")
    as_ann.open("/accounts/delete/")
    assert "in the log" in as_ann.press("Delete", password=PASSWORD).text(".error")
    assert LogEntry.objects.exists()


@pytest.mark.parametrize("path", ["/accounts/login/", "/admin/login/"])
def test_failures_lock_one_name_for_a_while_and_not_its_neighbours(ann, bob, path):
    for name in ("ann", "ANN", "Ann", "aNn", "anN"):
        sign_in(name, "wrong", path)
    page = sign_in("Ann", path=path).page
    assert (page.status, "Too many failed sign-ins" in page.text()) == (429, True)
    assert sign_in("Bob").page.balance == 1000
    with time_machine.travel(timezone.now().timestamp() + 301):
        assert sign_in("Ann").page.balance == 1000


def test_a_new_admin_gets_a_bankroll():
    call_command("createsuperuser", "--no-input", username="boss", email="b@example.org")
    visitor = Visitor()
    visitor.client.force_login(User.objects.get(), "django.contrib.auth.backends.ModelBackend")
    assert visitor.open("/blackjack/").balance == 1000


def test_the_operators_switches_hold_against_a_form_from_before():
    visitor = Visitor()
    guest_form = visitor.open("/").form("Play as guest")
    signup_form = visitor.open("/accounts/signup/").form("Sign up")
    SiteSettings.objects.create(signup_open=False, guests_open=False)
    forget_site_settings()
    assert visitor.send(guest_form).status == 403
    page = visitor.send(signup_form, username="dee", password1=PASSWORD, password2=PASSWORD)
    assert (page.status, User.objects.count()) == (403, 0)


def test_changing_the_email_needs_the_password(as_ann):
    as_ann.open("/accounts/")
    for password in ("", "wrong"):
        page = as_ann.press("Save", email="thief@example.org", password=password)
        assert page.soup.select("#id_password_error")
    assert User.objects.get().email == ""
    page = as_ann.press("Save", email="ann@example.org", password=PASSWORD)
    assert page.value("email") == User.objects.get().email == "ann@example.org"


@pytest.mark.parametrize("path", ["/accounts/login/", "/admin/login/"])
def test_a_password_in_the_name_box_is_not_kept_but_still_counts(ann, path):
    statuses = [sign_in("my.secret.phrase", "Ann", path).page.status for _ in range(5)]
    assert statuses == [200, 200, 200, 200, 429]
    assert "secret" not in str(AccessAttempt.objects.values().get())


def test_signing_in_leads_back(ann):
    visitor = Visitor()
    visitor.open("/history/?game=casino")
    page = visitor.press("Sign in", username="Ann", password=PASSWORD)
    assert page.text(".tabs [aria-current]").startswith("Casino")

    visitor = Visitor()
    link = visitor.open("/rules/?from=a&to=b").soup.select_one("header a.wallet")["href"]
    assert visitor.open(link).soup.select_one("header a.wallet")["href"] == link
    assert visitor.page.value("next") == "/rules/?from=a&to=b"
    assert visitor.press("Play as guest").path == "/rules/"


def test_play_as_guest_in_a_second_tab_is_the_same_guest():
    visitor = Visitor()
    form = visitor.open("/tables/").form("Play as guest")
    visitor.send(form)
    assert (visitor.send(form).status, visitor.page.path) == (200, "/tables/")
    assert Player.objects.count() == 1


def test_a_guest_is_not_asked_for_an_old_password():
    page = Visitor.guest().open("/accounts/password/")
    assert (page.path, "A guest has no password" in page.text()) == ("/accounts/signup/", True)
