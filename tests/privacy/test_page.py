import re
from datetime import timedelta

import pytest
from django import conf
from django.apps import apps

from games.accounts import cleanup
from games.common.site import forget_site_settings, site_settings
from games.models import SiteSettings
from tests.admin.panel import submit
from tests.admin.test_settings_and_users import SETTINGS, SWITCHES, USUAL
from tests.privacy import stored
from tests.support.server import ROOT
from tests.support.visitor import Visitor

pytestmark = pytest.mark.sqlite

PRIVACY = "/privacy/"


def source(folder, pattern):
    return "".join(path.read_text() for path in (ROOT / folder).rglob(pattern))


def named_on(page):
    return {code.text for code in page.soup.select("main code")}


def test_every_model_with_personal_data_is_on_the_page(db):
    placed = " ".join([*stored.PERSONAL.values(), stored.IMPERSONAL]).split()
    models = apps.get_models(include_auto_created=True)
    assert sorted(model.__name__ for model in models) == sorted(placed)
    for model in models:
        if model.__name__ in stored.IMPERSONAL.split():
            related = {field.related_model for field in model._meta.fields} - {None}
            assert {each.__name__ for each in related}.isdisjoint(["Player", "User"]), model
    entries = Visitor().open(PRIVACY).soup.select("dt[id^=stored-]")
    assert {entry["id"].removeprefix("stored-") for entry in entries} == stored.PERSONAL.keys()


def test_every_cookie_is_on_the_page_by_its_real_name(db, settings):
    names = {name for name in dir(conf.settings) if name.endswith("_COOKIE_NAME")}
    for name in names:
        setattr(settings, name, f"{name.lower()}_1a2b")
    assert {getattr(settings, name) for name in names} <= named_on(Visitor().open(PRIVACY))

    # `name` is the parameter of set_lasting_cookie, or the session's when it is carried over.
    code = source("games", "*.py")
    set_by_hand = re.findall(r"(?<!def )set_\w*cookie\(\s*(?:response,\s*)?([^,]+),", code)
    assert set_by_hand.count("name") == 2
    assert set(set_by_hand) <= {"name", *(f"settings.{name}" for name in names)}
    assert not re.search(r"document\.cookie\s*=|cookieStore", source("static/js", "*.js"))


def test_all_that_scripts_keep_in_the_browser_is_on_the_page(db):
    keys = set()
    for path in (ROOT / "static/js").rglob("*.js"):
        script = path.read_text()
        assert not re.search(r"sessionStorage|indexedDB|caches\.", script)
        if path.name != "storage.js":
            for key in re.findall(r"(?:remember|setItem)\(([^,]+),", script):
                literal = key if key[0] == '"' else re.search(f"const {key} = (.*);", script)[1]
                keys.add(literal.strip('"'))
    page = Visitor().open(PRIVACY)
    assert keys == {code.text for code in page.soup.select("#browser-storage code")}


def test_it_follows_the_sites_settings(db, settings, monkeypatch):
    usual = Visitor().open(PRIVACY).text()
    SiteSettings.objects.create(chat_open=False, guests_open=False, classes_open=False)
    forget_site_settings()
    monkeypatch.setattr(cleanup, "CHAT_LIFE", timedelta(days=7))
    settings.EMAIL_HOST, settings.SESSION_COOKIE_AGE = "127.0.0.1", 14 * 86_400
    settings.LANGUAGE_COOKIE_AGE = settings.SESSION_COOKIE_AGE
    changed = Visitor().open(PRIVACY).text()
    for words in (
        "Chat is turned off",
        "deleted after 7 days",
        "mail server",
        "for 14 days",
        "Classes are turned off",
    ):
        assert (words in usual, words in changed) == (False, True), words
    for words in (
        "A guest has only a nickname",
        "deleted after 30 days",
        "for 365 days",
        "Its teachers see",
    ):
        assert (words in usual, words in changed) == (True, False), words


def test_it_is_linked_from_the_footer_and_from_sign_up(db):
    page = Visitor().open("/accounts/signup/")
    assert page.soup.select(f"footer a[href='{PRIVACY}']")
    assert page.soup.select(f"main form a[href='{PRIVACY}']")
    assert "House rules" not in page.text()


def test_the_contact_and_the_house_rules_stay_plain_text(as_root):
    typed = "\ufeff1. Be <b>kind</b>. \r\n\r\n\r\n2. No\x00 spam.\r\n"
    submit(as_root, SETTINGS, **USUAL, **SWITCHES, house_rules=typed, contact="a@example.org")
    shown = Visitor().open(PRIVACY).soup.select(".as-typed")
    assert [part.text for part in shown] == ["1. Be <b>kind</b>.\n\n2. No spam.", "a@example.org"]
    assert Visitor().open("/accounts/signup/").soup.select(f"[href='{PRIVACY}#house-rules']")
    submit(as_root, SETTINGS, **USUAL, **SWITCHES, house_rules=" \r\n", contact="")
    assert not Visitor().open(PRIVACY).soup.select(".as-typed, #house-rules")


@pytest.mark.parametrize(("field", "most"), [("contact", 500), ("house_rules", 5000)])
def test_too_long_a_text_is_refused_and_stays_typed(as_root, field, most):
    page = submit(as_root, SETTINGS, **USUAL, **{field: "x" * (most + 1)})
    assert f"at most {most} characters" in page.text()
    assert page.text(f"[name={field}]") == "x" * (most + 1)
    assert getattr(site_settings(), field) == ""
