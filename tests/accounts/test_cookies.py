"""A browser sends every site on a host the cookies of all the others."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models.site import CookieSuffix
from games.server.cookies import name_cookies
from games.server.streams.endpoint import identity_of
from tests.support.visitor import PASSWORD, Visitor

FOREIGN = {"sessionid": "f" * 32, "csrftoken": "F" * 32, "messages": "theirs"}
NAMES = ("SESSION_COOKIE_NAME", "CSRF_COOKIE_NAME", "MESSAGES_COOKIE_NAME", "WORDS_COOKIE_NAME")
NAMES += ("GUESTS_COOKIE_NAME",)


@pytest.fixture
def start_as(db, settings):
    """Names the cookies as a server does when it starts. Until then they are the release's."""
    for name in NAMES:
        # So that the fixture puts it back.
        setattr(settings, name, getattr(settings, name))

    def start(suffix):
        CookieSuffix.objects.update_or_create(pk=1, defaults={"text": suffix})
        name_cookies()

    return start


def jar(visitor):
    return {name: one.value for name, one in visitor.client.cookies.items() if one.value}


def stream_identity(cookies):
    line = "; ".join(map("=".join, cookies.items()))
    return identity_of({"headers": [(b"cookie", line.encode())]})


def test_another_sites_cookies_are_never_touched(start_as, ann):
    start_as("ours")
    visitor = Visitor()
    visitor.client.cookies.load(FOREIGN)
    visitor.open("/")
    assert set(visitor.client.cookies) == {*FOREIGN, "csrftoken_ours"}
    assert stream_identity(jar(visitor)).session_key == ""
    visitor.press("Play as guest")
    visitor.open("/accounts/")
    assert "is changed" in visitor.press("Change nickname", nickname="Mo").text()
    visitor.open("/accounts/login/")
    visitor.press("Sign in", username="Ann", password=PASSWORD)
    assert not visitor.press("Sign out").soup.select("[data-balance]")
    own = set(visitor.client.cookies) - set(FOREIGN)
    assert own == {"sessionid_ours", "csrftoken_ours", "messages_ours"}
    assert FOREIGN.items() <= jar(visitor).items()


def test_a_guest_of_the_release_is_carried_over_and_can_sign_out(start_as):
    guest = Visitor.guest()
    old = jar(guest)
    start_as("ours")
    assert stream_identity(old).session_key == old["sessionid"]
    guest.open("/blackjack/")
    assert guest.press("Deal", htmx=True).offers("Bet")
    assert jar(guest).items() >= {**old, "sessionid_ours": old["sessionid"]}.items()
    assert guest.client.cookies["sessionid_ours"]["httponly"]
    guest.open("/accounts/logout/")
    guest.press("Sign out and lose")
    del guest.client.cookies["sessionid_ours"]
    assert guest.open("/bank/").path == "/accounts/login/"


def test_a_script_that_keeps_the_old_cookies_costs_no_more_queries(start_as):
    guest = Visitor.guest()
    old = jar(guest)

    def queries():
        guest.client.cookies.clear()
        guest.client.cookies.load(old)
        with CaptureQueriesContext(connection) as made:
            assert guest.open("/bank/").balance == 1000
        return [one["sql"][:40] for one in made if "sitesettings" not in one["sql"]]

    before = queries()
    start_as("ours")
    assert queries() == before
