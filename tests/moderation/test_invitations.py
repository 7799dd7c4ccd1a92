from urllib.parse import urlsplit

import pytest

from games.common.site import forget_site_settings
from games.models import Player, SiteSettings
from games.models.moderation import Invitation
from tests.admin.panel import operate, submit
from tests.support.visitor import PASSWORD, Visitor

pytestmark = pytest.mark.sqlite

TYPED = {"username": "Dee", "password1": PASSWORD, "password2": PASSWORD}


@pytest.fixture
def link(as_root):
    SiteSettings.objects.create(invitation_only=True)
    forget_site_settings()
    page = submit(as_root, "/admin/games/invitation/add/", label="Chess club")
    assert "can still play and chat as a guest" in page.text()
    address = urlsplit(page.text(".field-link"))
    return f"{address.path}?{address.query}"


@pytest.mark.parametrize("ending", ["", ".", "%20"])
def test_a_guest_signs_up_only_with_a_link(link, ending):
    guest = Visitor.guest()
    assert "by invitation" in guest.open("/accounts/signup/").text("main")
    form = guest.open(link + ending).form("Sign up")
    for wrong in ("", "a" * 24, "\0"):
        assert guest.send(form, **TYPED, invitation=wrong).status == 403
    guest.send(form, **{**TYPED, "password2": "mistyped"})
    guest.press("Sign up", **TYPED)
    assert not Player.objects.get(name="Dee").is_guest
    assert Invitation.objects.get().sign_ups == 1


def test_a_withdrawn_link_says_so(link, as_root):
    visitor = Visitor()
    form = visitor.open(link).form("Sign up")
    operate(as_root, "withdraw", Invitation.objects.get())
    assert "withdrawn" in visitor.send(form, **TYPED).text("main")
    assert not Player.objects.filter(name="Dee").exists()


def test_closing_sign_up_stops_links_too(link):
    SiteSettings.objects.update(signup_open=False)
    forget_site_settings()
    assert "closed" in Visitor().open(link).text("main")
