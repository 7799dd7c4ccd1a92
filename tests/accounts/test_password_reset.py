import re
import ssl
from datetime import timedelta
from email import message_from_bytes, policy

import pytest
import time_machine
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from django.utils import timezone

from games.accounts.password_reset import services
from games.common.meters import Meter
from games.models import User
from tests.hosting.certificate import make_certificate
from tests.hosting.sites import succeeds
from tests.support.cast import PASSWORD, new_player
from tests.support.postgres import free_port
from tests.support.server import wait_for
from tests.support.visitor import Visitor

pytestmark = pytest.mark.sqlite

SITE = "http://cards.example.org"
NEW_PASSWORD = "a fresh deck 52"


class Inbox(list):
    async def handle_DATA(self, server, session, envelope):
        self.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"

    def paths(self, number=1):
        wait_for(lambda: len(self) >= number)
        return re.findall(rf"{SITE}(/accounts/reset/\S+)", self[number - 1].get_content())


@pytest.fixture
def inbox(settings):
    inbox = Inbox()
    server = Controller(inbox, "127.0.0.1", free_port(), server_hostname="localhost")
    server.start()
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT, settings.SITE_URL = "127.0.0.1", server.port, SITE
    yield inbox
    server.stop()


@pytest.fixture
def ann(db):
    return new_player("Ann", email="ann@example.org")


def ask(email, visitor=None):
    visitor = visitor or Visitor()
    link = visitor.open("/accounts/login/").soup.find("a", string="Forgot your password?")
    visitor.open(link["href"])
    return visitor.press("Send the link", email=email)


def choose(visitor, path, password=NEW_PASSWORD):
    visitor.open(path)
    return visitor.press("Change password", new_password1=password, new_password2=password)


def sign_in(password):
    visitor = Visitor()
    visitor.open("/accounts/login/")
    return visitor.press("Sign in", username="ann", password=password)


def test_without_smtp_the_page_says_to_ask_the_operator(db):
    page = Visitor().open("/accounts/reset/")
    assert "Ask the operator" in page.text()
    assert not page.offers("Send the link")


def test_a_real_server_sends_a_link_and_logs_no_secret(ann, inbox, start_server, settings):
    smtp = f"smtp://127.0.0.1:{settings.EMAIL_PORT}"
    server = start_server(TENSPOT_URL=SITE, TENSPOT_SMTP_URL=smtp)
    visitor = Visitor(server.url)
    ask("ANN@example.org", visitor)
    [path] = inbox.paths()
    assert (inbox[0]["From"], inbox[0]["To"]) == ("tenspot@cards.example.org", "ann@example.org")
    assert visitor.open(f"{path}mistyped").status == 404
    choose(visitor, path)
    assert visitor.press("Sign in", username="Ann", password=NEW_PASSWORD).balance == 1000
    assert f"User {ann.user_id} reset their password" in server.output
    for secret in (path.split("/")[-2], NEW_PASSWORD, "ann@example.org"):
        assert secret not in server.output


def test_a_reset_ends_sign_ins_lifts_a_lockout_and_works_once(as_ann, inbox):
    assert [sign_in("wrong").status for _ in range(5)][-1] == 429
    ask("ann@example.org")
    [path] = inbox.paths()
    assert "too common" in choose(Visitor(), path, "password").text()
    assert "Your password is changed" in choose(Visitor(), path).text()
    assert not User.objects.get().sign_ins.exists()
    assert as_ann.open("/bank/").path == "/accounts/login/"
    assert "no longer works" in Visitor().open(path).text()
    assert "do not match" in sign_in(PASSWORD).text()
    assert sign_in(NEW_PASSWORD).balance == 1000


def test_the_link_ignores_the_host_header(ann, inbox, settings):
    settings.ALLOWED_HOSTS = ["*"]
    ask("ann@example.org", Visitor(headers={"Host": "elsewhere.example"}))
    assert len(inbox.paths()) == 1
    assert "elsewhere" not in inbox[0].as_string()


def test_a_link_dies_after_an_hour_or_a_suspension(ann, inbox):
    ask("ann@example.org")
    [path] = inbox.paths()
    with time_machine.travel(timezone.now() + timedelta(minutes=61)):
        assert "no longer works" in Visitor().open(path).text()
    assert Visitor().open(path).offers("Change password")
    User.objects.update(is_active=False)
    assert "no longer works" in Visitor().open(path).text()


def test_accounts_that_share_an_address_get_one_email(ann, inbox):
    new_player("Bob", email="ann@example.org")
    ask("ann@example.org")
    assert len(inbox.paths()) == 2


def test_the_answer_hides_who_has_an_account_and_no_inbox_is_flooded(
    ann, inbox, rate_limits, monkeypatch
):
    monkeypatch.setattr(services, "emails_sent", Meter())
    new_player("Bob", email="bob@example.org")
    new_player("Cy", email="cy@example.org", is_active=False)
    names = ["nobody", "cy", *["ann"] * 5, "bob"]
    assert len({ask(f"{name}@example.org").text() for name in names}) == 1
    inbox.paths(4)
    assert [email["To"] for email in inbox] == [*["ann@example.org"] * 3, "bob@example.org"]


def test_a_mail_server_that_is_down_is_logged_and_breaks_no_page(ann, inbox, settings, caplog):
    settings.EMAIL_PORT = free_port()
    assert "Check your email" in ask("ann@example.org").text()
    wait_for(lambda: "Could not send a password reset" in caplog.text)
    assert "Connection refused" in caplog.text


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:Session.login_data")
@pytest.mark.parametrize(("scheme", "how"), [("smtp+tls", "tls_context"), ("smtps", "ssl_context")])
def test_mail_goes_over_tls_with_a_password(scheme, how, tmp_path):
    certificate, key = make_certificate(tmp_path)
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(certificate, key)
    inbox, sign_ins = Inbox(), []

    def authenticator(server, session, envelope, mechanism, given):
        sign_ins.append((*given, bool(server.transport.get_extra_info("ssl_object"))))
        return AuthResult(success=True)

    options = {how: tls, "authenticator": authenticator, "auth_require_tls": False}
    server = Controller(inbox, "127.0.0.1", free_port(), server_hostname="localhost", **options)
    site = {
        "TENSPOT_DATA": tmp_path,
        "TENSPOT_URL": SITE,
        "TENSPOT_SMTP_URL": f"{scheme}://club:p%2Fw@127.0.0.1:{server.port}",
        "TENSPOT_EMAIL_FROM": "Club <cards@example.org>",
        "SSL_CERT_FILE": certificate,
    }
    server.start()
    try:
        succeeds(site, "sendtestemail", "ann@example.org")
    finally:
        server.stop()
    assert (sign_ins, inbox[0]["From"]) == ([(b"club", b"p/w", True)], "Club <cards@example.org>")
