from datetime import timedelta

from django.db import OperationalError

from games.accounts.sessions import SessionStore
from games.admin.actions import people
from games.admin.actions.staff_action import StaffAction
from games.models import Player
from tests.support.cast import set_balance
from tests.support.visitor import Visitor


def test_a_sign_in_is_renewed_with_use(db, wait, settings):
    visitor = Visitor.guest()
    assert "Set-Cookie" not in str(visitor.client.get("/bank/").cookies.get("sessionid"))
    for _ in range(3):
        wait(timedelta(days=200))
        cookie = visitor.client.get("/bank/").cookies["sessionid"]
        assert cookie["max-age"] == settings.SESSION_COOKIE_AGE
    wait(timedelta(days=366))
    assert visitor.open("/bank/").path == "/accounts/login/"


def test_a_renewal_that_fails_spoils_no_page(db, wait, monkeypatch):
    def refuse(*arguments):
        raise OperationalError("database is locked")

    visitor = Visitor.guest()
    wait(timedelta(days=2))
    monkeypatch.setattr(SessionStore, "save", refuse)
    assert visitor.open("/bank/").balance == 1000


def test_a_suspended_guest_comes_back_once_it_is_lifted(root):
    visitor, action = Visitor.guest(), StaffAction(root.user, "Rude")
    guest = Player.objects.get(is_guest=True)
    set_balance(guest, 1234)
    people.suspend(action, guest)
    assert visitor.open("/blackjack/").path == "/accounts/login/"
    assert "suspended" in visitor.page.text("#suspended")
    assert "suspended" in visitor.press("Play as guest").text()
    people.unsuspend(action, guest)
    assert visitor.open("/blackjack/").balance == 1234


def test_someone_else_can_play_at_a_suspended_guests_browser(root):
    visitor, action = Visitor(), StaffAction(root.user, "Rude")

    def switch_to(name):
        visitor.open("/accounts/switch/")
        return visitor.press("Someone else", nickname=name)

    switch_to("Pia")
    guest = Player.objects.get(name="Pia")
    set_balance(guest, 1234)
    people.suspend(action, guest)
    assert "suspended" in switch_to("Pia").text("#nickname-error")
    assert switch_to("Ben").balance == 1000
    assert "suspended" in switch_to("Pia").text("#nickname-error")
    people.unsuspend(action, guest)
    assert switch_to("Pia").balance == 1234
