import errno
import re

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import connection

from config import database, environment, secret_key, smtp
from tests.support.server import ROOT

SITE = "https://cards.example.org"
READERS = {
    "TENSPOT_URL": environment.site_url,
    "TENSPOT_TIME_ZONE": environment.time_zone,
    "TENSPOT_RATE_LIMITS": environment.rate_limits,
    "TENSPOT_TRUSTED_PROXIES": environment.trusted_proxies,
    "TENSPOT_SMTP_URL": lambda: smtp.read_server(SITE),
    "TENSPOT_EMAIL_FROM": lambda: smtp.read_sender(SITE),
    "DATABASE_URL": database.read,
    "PORT": environment.port,
}


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        ("TENSPOT_URL", " HTTPS://Cards.Example.org:443/ ", SITE),
        ("TENSPOT_URL", "http://[::1]:8000", "http://[::1]:8000"),
        ("TENSPOT_URL", "https://bücher.example", "https://xn--bcher-kva.example"),
        ("TENSPOT_TIME_ZONE", "", "UTC"),
        ("TENSPOT_TIME_ZONE", "america/new york", "America/New_York"),
        ("TENSPOT_RATE_LIMITS", "", True),
        ("TENSPOT_RATE_LIMITS", "OFF", False),
        ("TENSPOT_TRUSTED_PROXIES", "10.0.0.2, 10.0.1.7/24", ["10.0.0.2/32", "10.0.1.0/24"]),
        ("TENSPOT_TRUSTED_PROXIES", "none", []),
        ("TENSPOT_SMTP_URL", "smtp://mail", ("smtp", "mail", 25, "", "")),
        ("TENSPOT_SMTP_URL", "smtps://a%40b:p%2F+@mail", ("smtps", "mail", 465, "a@b", "p/+")),
        ("TENSPOT_SMTP_URL", "smtp+tls://mail:2525", ("smtp+tls", "mail", 2525, "", "")),
        ("TENSPOT_SMTP_URL", "smtps://a@b:[p]@[::1]", ("smtps", "::1", 465, "a@b", "[p]")),
        ("TENSPOT_SMTP_URL", "smtps://a:p[%25 é@mail", ("smtps", "mail", 465, "a", "p[% é")),
        ("PORT", "", 8000),
        ("PORT", " 10000 ", 10000),
        ("TENSPOT_EMAIL_FROM", "Club <cards@example.org>", "Club <cards@example.org>"),
    ],
)
def test_a_setting_is_read(monkeypatch, name, text, value):
    monkeypatch.setenv(name, text)
    assert READERS[name]() == value


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("TENSPOT_URL", "cards.example.org"),
        ("TENSPOT_URL", "https://example.org/cards"),
        ("TENSPOT_URL", "https://a.example,b.example"),
        ("TENSPOT_URL", "https://*"),
        ("TENSPOT_URL", "https://example.org:99999"),
        ("TENSPOT_TIME_ZONE", "Paris"),
        ("TENSPOT_TIME_ZONE", "../UTC"),
        ("TENSPOT_RATE_LIMITS", "of"),
        ("TENSPOT_TRUSTED_PROXIES", "*"),
        ("TENSPOT_TRUSTED_PROXIES", "proxy.example.org"),
        ("TENSPOT_SMTP_URL", "user:hunter2@mail"),
        ("TENSPOT_SMTP_URL", "smtps://user:hunter2/@mail"),
        ("TENSPOT_SMTP_URL", "smtp://user:hunter2@mail"),
        ("TENSPOT_EMAIL_FROM", "cards"),
        ("DATABASE_URL", "mysql://user:hunter2@db/tenspot"),
        ("DATABASE_URL", "postgresql://user:hunter2@db"),
        ("DATABASE_URL", "postgresql://user:hunter2@db:port/tenspot"),
        ("DATABASE_URL", "postgresql://user:12/hunter2@db/tenspot"),
        ("DATABASE_URL", "postgresql://user:hunter2?@db/tenspot"),
        ("PORT", "http"),
        ("PORT", "65536"),
    ],
)
def test_a_wrong_setting_is_named_without_its_password(monkeypatch, name, text):
    monkeypatch.setenv(name, text)
    with pytest.raises(ImproperlyConfigured, match=f"^{name} .*$") as caught:
        READERS[name]()
    assert "hunter2" not in str(caught.value)


@pytest.mark.parametrize(
    ("rest", "password", "host", "port"),
    [
        ("u@%2Fvar%2FRun/db", "", "/var/Run", ""),
        ("u@%2Frun:5433/db", "", "/run", 5433),
        ("u:a[b@[::1]:5433/db", "a[b", "::1", 5433),
        ("u:[a]@b+%2F@host/db?sslmode=require", "[a]@b+/", "host", ""),
        ("u@[::1]:1,host:2/db", "", "::1,host", "1,2"),
    ],
)
def test_a_database_url_is_read_as_libpq_would(monkeypatch, rest, password, host, port):
    monkeypatch.setenv("DATABASE_URL", f"postgresql://{rest}")
    found = [database.read()[part] for part in ("USER", "PASSWORD", "HOST", "PORT", "NAME")]
    assert found == ["u", password, host, port, "db"]


@pytest.mark.sqlite
def test_sqlite_flushes_each_commit_past_the_drives_cache(db):
    with connection.cursor() as cursor:
        flags = [cursor.execute(f"PRAGMA {one}").fetchone() for one in ("synchronous", "fullfsync")]
    assert flags == [(2,), (1,)]


def test_email_needs_the_sites_address(monkeypatch):
    monkeypatch.setenv("TENSPOT_SMTP_URL", "smtp://mail")
    with pytest.raises(ImproperlyConfigured, match="needs TENSPOT_URL"):
        smtp.read_server("")


def test_every_variable_is_in_the_manual():
    source = "".join(file.read_text() for file in (ROOT / "config").glob("*.py"))
    source += (ROOT / "games/management/first_admin.py").read_text()
    names = set(re.findall(r'environ\.get\("(\w+)"', source))
    manual = (ROOT / "docs/settings.md").read_text()
    assert names == set(re.findall(r"(?m)^\| `([A-Z_]+)` \|", manual))


def test_a_volume_that_belongs_to_root_is_named_with_what_to_change(monkeypatch, tmp_path):
    def refuse(**options):
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setenv("TENSPOT_DATA", str(tmp_path))
    monkeypatch.setattr("tempfile.TemporaryFile", refuse)
    monkeypatch.setattr("os.geteuid", lambda: 10001)
    advice = "Make user 10001 its owner, or on Railway set RAILWAY_RUN_UID=0."
    with pytest.raises(ImproperlyConfigured, match=f"^Cannot write .*denied. {advice}$"):
        environment.make_data_dir()


def test_a_key_file_that_is_not_text_is_named(monkeypatch, tmp_path):
    monkeypatch.delenv("SECRET_KEY", raising=False)
    monkeypatch.setenv("TENSPOT_DATA", str(tmp_path))
    (tmp_path / "secret_key").write_bytes(b"\xff\xfe\x00")
    with pytest.raises(ImproperlyConfigured, match=r"secret_key is not UTF-8 text\.$"):
        secret_key.read.__wrapped__()
