import struct

import pytest
from django.conf import settings

from games.models import SiteSettings
from tests.support.visitor import Visitor

pytestmark = [pytest.mark.django_db, pytest.mark.sqlite]


def size_of(url):
    png = (settings.BASE_DIR / url.removeprefix("/")).read_bytes()
    assert png.startswith(b"\x89PNG")
    return "{}x{}".format(*struct.unpack(">II", png[16:24]))


def test_the_site_installs_under_its_own_name(client):
    name = 'Zoë\'s "Den" <3'
    SiteSettings.objects.create(pk=1, name=name)
    page = Visitor().open("/")
    assert page.soup.select_one("[name=apple-mobile-web-app-title]")["content"] == name
    assert "manifest-src 'self'" in page.headers["Content-Security-Policy"]
    answer = client.get(page.soup.select_one("link[rel=manifest]")["href"])
    assert (answer["Content-Type"], answer.cookies) == ("application/manifest+json", {})
    assert (answer.json()["name"], answer.json()["short_name"]) == (name, name)


def test_each_icon_is_the_size_that_it_claims(client):
    icons = client.get("/manifest.webmanifest").json()["icons"]
    assert [size_of(icon["src"]) for icon in icons] == [icon["sizes"] for icon in icons]
    kinds = {(icon["sizes"], icon["purpose"]) for icon in icons}
    assert kinds == {("192x192", "any"), ("512x512", "any"), ("512x512", "maskable")}
    apple = Visitor().open("/").soup.select_one("link[rel=apple-touch-icon]")
    assert size_of(apple["href"]) == "180x180"
