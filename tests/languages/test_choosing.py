"""How the language is chosen."""

import asyncio

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.utils import translation
from django.utils.translation import trans_real

from config import environment
from games.common.names import read_name
from games.models import Player
from games.models.site import CookieSuffix
from games.rules.errors import Refusal
from games.server import busy, lanes
from games.server.cookies import name_cookies
from tests.support.visitor import Form, Visitor

pytestmark = [pytest.mark.django_db, pytest.mark.sqlite]

LANGUAGES = [("en", "English"), ("de", "Deutsch"), ("es", "español")]


@pytest.fixture(autouse=True)
def three_languages(settings, monkeypatch):
    settings.LANGUAGES = LANGUAGES
    monkeypatch.setattr(environment, "languages", lambda: LANGUAGES)


def asking_for(accept_language, visitor=None):
    visitor = visitor or Visitor()
    visitor.language = accept_language
    return visitor


def language_of(page):
    assert page.soup.html["lang"] == page.headers["Content-Language"]
    return page.headers["Content-Language"]


def switch(visitor, name):
    page = visitor.open("/privacy/")
    [button] = (one for one in page.soup.select("footer button") if one.text.strip() == name)
    form = Form(page.soup.select_one(f"form#{button['form']}"), page.path)
    return visitor.send(form, **{button["name"]: button["value"]})


@pytest.mark.parametrize(
    ("asked", "language"),
    [
        ("de", "de"),
        ("DE-at", "de"),
        ("es-419,es;q=0.9,en;q=0.8", "es"),
        ("en-GB,de;q=0.9", "en"),
        ("en;q=0.5, de;q=0.7, es;q=0.6", "de"),
        ("fr-CH,fr;q=0.9,es;q=0.8,*;q=0.5", "es"),
        ("de;q=0,es;q=0.1", "es"),
        ("fr", "en"),
        ("en-casino", "en"),
    ],
)
def test_it_follows_the_browser(asked, language):
    page = asking_for(asked).open("/")
    assert language_of(page) == language
    assert "Accept-Language" in page.headers["Vary"]


@pytest.mark.parametrize(
    ("asked", "language"),
    [
        ("fr", "de"),
        ("fr,*;q=0.5", "de"),
        ("fr,en;q=0.5", "en"),
        ("", "en"),
        ("*", "en"),
        (";;", "en"),
    ],
)
def test_the_usual_language_is_only_for_a_browser_that_asks_for_others(settings, asked, language):
    settings.USUAL_LANGUAGE = "de"
    assert language_of(asking_for(asked).open("/")) == language


@pytest.mark.parametrize(
    ("typed", "language"), [("", "en"), (" ES ", "es"), ("de-AT", "de"), ("de_DE.UTF-8", "de")]
)
def test_the_operator_names_the_usual_language(monkeypatch, typed, language):
    monkeypatch.setenv("TENSPOT_LANGUAGE", typed)
    assert environment.language() == language


def test_a_language_that_the_site_lacks_cannot_be_the_usual_one(monkeypatch):
    monkeypatch.setenv("TENSPOT_LANGUAGE", "fr")
    with pytest.raises(ImproperlyConfigured, match="must be one of en, de, es, not 'fr'"):
        environment.language()


def test_the_switch_overrides_the_browser_in_a_cookie_of_the_sites_own(settings):
    # So that the fixture puts the plain names back.
    for name in (name for name in dir(settings) if name.endswith("_COOKIE_NAME")):
        setattr(settings, name, getattr(settings, name))
    name_cookies()
    visitor = asking_for("de")
    page = switch(visitor, "Español")
    assert (language_of(page), page.text("footer [aria-current]")) == ("es", "Español")
    cookie = visitor.client.cookies[f"django_language_{CookieSuffix.objects.get().text}"]
    assert (cookie.value, cookie["max-age"], cookie["httponly"]) == ("es", 365 * 86_400, True)
    assert "django_language" not in visitor.client.cookies
    assert visitor.client.get("/manifest.webmanifest").json()["lang"] == "es"
    assert language_of(switch(visitor, "English")) == "en"


@pytest.mark.parametrize("junk", ["", "fr", "pirate", "../de", "x" * 600])
def test_a_junk_cookie_leaves_it_to_the_browser(junk):
    visitor = asking_for("de")
    visitor.client.cookies["django_language"] = junk
    assert language_of(visitor.open("/")) == "de"


@pytest.mark.parametrize("path", ["/admin/", "/history.csv", "/admin/stats/players.csv"])
def test_the_admin_and_downloads_stay_in_english(as_root, path):
    as_root.client.cookies["django_language"] = "es"
    page = asking_for("de", as_root).open(path)
    assert (page.status, page.headers["Content-Language"]) == (200, "en")
    assert language_of(as_root.open("/")) == "es"


def test_an_error_page_is_in_the_language_too():
    page = asking_for("de").open("/no-such-page/")
    assert (page.status, language_of(page)) == (404, "de")


def test_casino_words_are_only_for_english_pages():
    for asked, language, is_offered in (("en", "en", True), ("de", "de", False)):
        visitor = asking_for(asked)
        visitor.client.cookies["words"] = "casino"
        page = visitor.open("/rules/")
        assert language_of(page) == language
        assert ("Use Draw Card and Hold" in page.text()) == is_offered


def test_the_busy_page_is_kept_for_each_language():
    def page_for(*headers):
        sent = []

        async def send(message):
            sent.append(message)

        scope = {"path": "/", "headers": [(b"accept", b"text/html"), *headers]}
        asyncio.run(busy.send_busy(next(iter(lanes.LANES)), scope, send))
        return sent[-1]["body"].decode()

    assert '<html lang="de">' in page_for((b"accept-language", b"de"))
    assert '<html lang="es">' in page_for((b"cookie", b"django_language=es"))
    assert '<html lang="en">' in page_for()


def test_the_sites_own_names_are_refused_in_all_its_languages(monkeypatch):
    german = {"Dealer": "Geber", "Guest": "Gast", "%(name)s (computer)": "%(name)s (Rechner)"}
    monkeypatch.setattr(
        trans_real.translation("de"), "gettext", lambda text: german.get(text, text)
    )
    for language in ("en", "de", "es"):
        for name in ("Dealer", "geber", "Gast 12", "Ann (Rechner)", "Ann (computer)"):
            with translation.override(language), pytest.raises(Refusal, match=r"itself|marked"):
                read_name(name)
    assert read_name("Gaston") == "Gaston"

    # Whoever had such a name first keeps it.
    guest = Visitor.guest()
    Player.objects.update(name="Geber")
    guest.open("/accounts/")
    assert "Your nickname is changed." in guest.press("Change nickname").text("main")
