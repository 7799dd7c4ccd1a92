"""The frame, the home page, accounts, privacy and errors have no unmarked text."""

from unittest.mock import patch

import pytest
from django.db import OperationalError
from django.template.loader import render_to_string
from django.utils import timezone, translation

from games.common import charts
from games.common.site import forget_site_settings
from games.common.tags import card_images
from games.models import Player, SiteSettings
from games.server.limits import policy
from games.server.limits.callers import Caller
from tests.classes.school import School
from tests.languages.pseudo import LANGUAGE, pseudo_language, walking
from tests.support.cast import act, own_table, shared_table
from tests.support.visitor import PASSWORD, Visitor

pytestmark = [pytest.mark.slow, pytest.mark.sqlite, pytest.mark.django_db]

NAMES = ["Cy", "Di", "Pia", "Raj", "Year 8", "Guest", "TENSPOT_URL", "ann@example.org"]
SITE = "http://testserver"


@pytest.fixture
def emails(settings, monkeypatch):
    settings.EMAIL_HOST, settings.SITE_URL = "127.0.0.1", SITE
    posted = []
    monkeypatch.setattr(
        "games.accounts.password_reset.outbox.post", lambda message, about: posted.append(message)
    )
    return posted


def change_site(**fields):
    SiteSettings.objects.update_or_create(pk=1, defaults=fields)
    forget_site_settings()


def look_round(visitor):
    for path in ("", "rules/", "privacy/", "no-such-page/"):
        visitor.open(f"/{path}")
    for path in ("", "signup/", "login/", "reset/", "password/", "switch/", "delete/", "logout/"):
        assert visitor.open(f"/accounts/{path}").status in (200, 403), path


def play_as_guest():
    guest = Visitor.guest()
    look_round(guest)
    for nickname in ("", "x" * 40, "Ann", "Dealer", "Cy (computer)", "a@b.cd", "Cy"):
        guest.open("/accounts/")
        guest.press("Change nickname", nickname=nickname)
    guest.open("/accounts/signup/")
    for username in ("a b", "a!", "ann", "Di"):
        guest.press("Sign up", username=username, password1="Di", password2="Di")
    guest.open("/accounts/switch/")
    guest.press("Someone else", nickname="")
    return guest


def use_an_account(as_ann, emails, walk):
    look_round(as_ann)
    as_ann.open("/accounts/")
    for password in ("wrong", PASSWORD):
        as_ann.press("Save", email="ann@example.org", password=password)
    visitor = Visitor()
    visitor.open("/accounts/login/")
    for _ in range(5):
        visitor.press("Sign in", username="Di", password="wrong")
    visitor.open("/accounts/reset/")
    visitor.press("Send the link", email="ann@example.org")
    [email] = emails
    walk.read(f"{email.subject} {email.body}")
    [link] = (line for line in email.body.splitlines() if line.startswith(SITE))
    visitor.open(link)
    visitor.press("Change password", new_password1=PASSWORD, new_password2=PASSWORD)
    visitor.open(link)


def meet_trouble(guest, walk):
    guest.send(guest.open("/accounts/").form("Change nickname"), csrfmiddlewaretoken="")
    for error in (KeyError, OperationalError):
        with patch("games.home.views.public_tables", side_effect=error):
            for htmx in (False, True):
                Visitor(raise_request_exception=False).open("/", htmx)
    with translation.override(LANGUAGE):
        for limit in (one for one in vars(policy).values() if isinstance(one, policy.Limit)):
            while not (refused := policy.admit(limit, Caller("school", "ann"))):
                pass
            walk.read(f"{refused.title} {refused.advice}")


def show_shared_parts(walk):
    """Other features' pages include these."""
    series, band = [charts.Series("Ann", [1, 3e9])], charts.Band("Bob", [0, 1], [2, 4e9])
    step = {"place": 1, "names": ["Ann"], "others": 2}
    with translation.override(LANGUAGE):
        walk.read(card_images(["AS", "back"]))
        for name, context in (
            ("chart", {"chart": charts.line_chart("Ann", ["1", "2"], series, band=band)}),
            ("chart", {"chart": charts.bar_chart("Ann", [], [charts.Series("Ann", [])])}),
            ("card", {"card": "AS"}),
            ("downloads", {}),
            ("downloads", {"subject": "Ann"}),
            ("notice", {}),
            ("pager", {"page": {"number": 1}}),
            ("podium", {"steps": [step]}),
            ("switches", {"has_cards": True, "has_chat": True}),
            ("tray", {"cards": 1, "size": 52}),
            ("wallet", {"balance": 100, "debt": 500}),
            ("when", {"when": timezone.now()}),
        ):
            walk.read(render_to_string(f"common/{name}.html", context))


def test_every_page(ann, as_ann, emails, rate_limits, stack_deck):
    school = School(as_ann)
    pupil = school.sign_in("Pia")
    table = shared_table(ann, ann, name="Year 8", is_public=True)
    sit_down = Visitor().open(f"/t/{table.code}/").form("Sit down")
    stack_deck("TS 9S 6H 9H")
    act(own_table(ann), ann, "deal")
    with walking("accounts", "common", "home", "privacy", names=NAMES) as walk:
        # Only English pages have it.
        walk.templates.add("common/words_button.html")
        look_round(Visitor())
        for path in ("/privacy/", "/accounts/switch/", "/bank/"):
            pupil.open(path)
        guest = play_as_guest()
        token = guest.page.value("csrfmiddlewaretoken")
        guest.send(sit_down, nickname="Di", csrfmiddlewaretoken=token)
        use_an_account(as_ann, emails, walk)
        meet_trouble(guest, walk)
        show_shared_parts(walk)
        guest.open("/accounts/delete/")
        guest.press("Delete my data")
        change_site(invitation_only=True, guests_open=False, chat_open=False, classes_open=False)
        look_round(Visitor())
        change_site(signup_open=False, contact="Ann", house_rules="Bob")
        look_round(Visitor())


def test_a_name_is_stored_the_same_in_every_language():
    with pseudo_language():
        Visitor.guest()
    assert Player.objects.get().name.startswith("Guest ")
