import pytest
from django.db import OperationalError

from games.home import views as pages
from games.models import SiteSettings
from tests.support.visitor import Visitor

pytestmark = [pytest.mark.django_db, pytest.mark.sqlite]


@pytest.mark.parametrize(
    "path", ["/", "/rules/", "/blackjack/", "/guess/", "/tables/", "/history/", "/accounts/", "/no"]
)
def test_every_page_has_the_balance_the_footer_and_a_strict_policy(as_ann, path):
    page = as_ann.open(path)
    assert (page.balance, page.debt) == (1000, 0)
    assert "play money" in page.text("footer")
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    assert "unsafe" not in page.headers["Content-Security-Policy"]
    assert "HX-Request" in page.headers["Vary"]
    assert "no-store" in page.headers["Cache-Control"]


def test_friendly_403_and_404(as_ann):
    form = as_ann.open("/blackjack/").form("Deal")
    page = as_ann.send(form, csrfmiddlewaretoken="")
    assert (page.status, page.text("h1")) == (403, "That form has expired.")
    page = as_ann.open("/rounds/1/")
    assert (page.status, page.text("h1")) == (404, "That card is not in the deck.")


@pytest.mark.parametrize(("error", "status"), [(KeyError, 500), (OperationalError, 503)])
def test_friendly_failures(monkeypatch, error, status):
    def fail(*arguments):
        raise error

    monkeypatch.setattr(pages, "public_tables", fail)
    visitor = Visitor(raise_request_exception=False)
    page = visitor.open("/")
    assert (page.status, "try again" in page.text("main")) == (status, True)
    assert visitor.open("/", htmx=True).headers["Content-Type"].startswith("text/plain")


def test_health_follows_the_database(client, monkeypatch):
    def fail():
        raise OperationalError

    assert client.get("/healthz").status_code == 200
    monkeypatch.setattr(SiteSettings.objects, "exists", fail)
    assert client.get("/healthz").status_code == 503
