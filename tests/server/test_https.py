import httpx
import pytest

from games.server.https import hsts_seconds
from tests.support.server import tenspot
from tests.support.visitor import Visitor

SITE = "https://cards.example.org"


@pytest.mark.slow
@pytest.mark.parametrize("url", [SITE, f"{SITE}:8443"])
def test_the_deployment_check_is_clean(url, tmp_path):
    site = {"TENSPOT_DATA": tmp_path, "TENSPOT_URL": url}
    done = tenspot(site, "check", "--deploy", "--fail-level", "WARNING")
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("url", ["", "http://example.org", f"{SITE}:8443", "https://localhost"])
def test_no_hsts_where_it_would_bind_other_sites(url):
    assert hsts_seconds(url) == 0


@pytest.mark.parametrize("site_url", ["", "http://cards.example.org", "https://old.example.org"])
@pytest.mark.parametrize("htmx", [False, True])
def test_a_form_behind_tls_names_the_setting_that_is_wrong(db, settings, caplog, site_url, htmx):
    settings.SITE_URL = site_url
    visitor = Visitor(headers={"Origin": SITE})
    visitor.open("/")
    page = visitor.press("Play as guest", htmx=htmx)
    assert page.status == 403
    assert "check that TENSPOT_URL is the address in the address bar" in page.text()
    advice = f"If that is this site's address, set TENSPOT_URL to it: it is {site_url or 'not set'}"
    assert f"A form from {SITE} was refused. {advice}." in caplog.messages


def test_an_expired_form_does_not_blame_the_setting(db, caplog):
    visitor = Visitor(headers={"Origin": "http://testserver"})
    visitor.open("/")
    page = visitor.press("Play as guest", csrfmiddlewaretoken="")
    assert page.text("h1") == "That form has expired."
    assert "TENSPOT_URL" not in page.html + caplog.text


@pytest.mark.sqlite
def test_behind_a_proxy(start_server):
    server = start_server(TENSPOT_URL=SITE, TENSPOT_TIME_ZONE="Asia/Kolkata")

    def get(path, host="cards.example.org", scheme=None):
        headers = {"Host": host, **({"X-Forwarded-Proto": scheme} if scheme else {})}
        return httpx.get(server.url + path, headers=headers, trust_env=False)

    page = get("/", scheme="https")
    assert page.headers["Strict-Transport-Security"] == "max-age=15552000"
    assert "Secure" in page.headers["Set-Cookie"]
    assert get("/rules/?a=1", scheme="http").headers["Location"] == f"{SITE}/rules/?a=1"
    # A proxy that says too little, or too much, causes no loop of redirects.
    for answer in (get("/"), get("/", host="127.0.0.1"), get("/", scheme="https, http")):
        assert answer.status_code == 200
    assert get("/healthz", host="127.0.0.1", scheme="http").text == "ok\n"

    assert get("/", host="elsewhere.example").status_code == 400
    [line] = [line for line in server.output.splitlines() if "elsewhere.example" in line]
    assert "+05:30 ERROR" in line
    assert line.endswith("set TENSPOT_URL.")
