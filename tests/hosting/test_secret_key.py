"""A guest is only their cookie, and the cookie is worth nothing without the key."""

import io
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from games.management.key_check import check_secret_key
from games.models import SignIn
from tests.hosting.sites import complaint, sql, succeeds, unpack
from tests.support.visitor import Visitor

pytestmark = pytest.mark.django_db


@pytest.fixture
def use_key(settings, tmp_path, monkeypatch):
    """Makes `key` the site's, in its file or through the variable."""
    settings.DATA_DIR = tmp_path
    monkeypatch.delenv("SECRET_KEY", raising=False)

    def use(key, *, variable=False):
        settings.SECRET_KEY = key
        if variable:
            monkeypatch.setenv("SECRET_KEY", key)
        else:
            monkeypatch.delenv("SECRET_KEY", raising=False)
            (tmp_path / "secret_key").write_text(key)

    use("first")
    return use


@pytest.mark.parametrize("variable", [False, True])
def test_a_changed_key_is_refused_until_everyone_is_signed_out(use_key, variable):
    Visitor.guest()
    check_secret_key()
    use_key("second", variable=variable)
    with pytest.raises(CommandError, match=r"is not the one .* `tenspot signoutall`"):
        check_secret_key()
    call_command("signoutall", stdout=io.StringIO())
    check_secret_key()
    assert not SignIn.objects.exists()


@pytest.mark.parametrize("variable", [False, True])
def test_the_old_key_can_be_put_back_after_a_spell_under_another(use_key, variable):
    guest = Visitor.guest()
    use_key("second", variable=True)
    assert guest.open("/bank/").path == "/accounts/login/"
    Visitor.guest()
    use_key("first", variable=variable)
    check_secret_key()
    assert guest.open("/bank/").balance == 1000


def test_a_backup_with_the_right_key_is_not_replaced(use_key, tmp_path, transactional_db):
    Visitor.guest()
    file = tmp_path / "site.backup"
    call_command("backup", file, stdout=io.StringIO())
    good = file.read_bytes()
    use_key("second", variable=True)
    with pytest.raises(CommandError, match="holds another secret key"):
        call_command("backup", file)
    assert file.read_bytes() == good


@pytest.mark.sqlite
def test_no_key_is_made_for_a_site_that_lost_its_own(new_site, tmp_path):
    site = new_site()
    unpack(Path(__file__).parents[1] / "fixtures/0.1.0-signed-in", site)
    sql(site, "UPDATE games_signin SET expire_date = '2999-01-01 00:00:00'")
    key = site["TENSPOT_DATA"] / "secret_key"
    key.unlink()
    for command in (["serve", "--port", "0"], ["backup", tmp_path / "site.backup"]):
        assert "is missing or empty, but this site has sign-ins" in complaint(site, *command)
    assert not key.exists()


@pytest.mark.sqlite
def test_a_changed_variable_stops_the_commands_until_it_is_the_old_key(new_site, tmp_path):
    site = new_site()
    unpack(Path(__file__).parents[1] / "fixtures/0.1.0-signed-in", site)
    sql(site, "UPDATE games_signin SET expire_date = '2999-01-01 00:00:00'")
    backup = ["backup", tmp_path / "site.backup"]
    for command in (backup, ["serve", "--port", "0"]):
        refusal = complaint({**site, "SECRET_KEY": "another key"}, *command)
        assert "The key in SECRET_KEY is not the one" in refusal
    succeeds({**site, "SECRET_KEY": (site["TENSPOT_DATA"] / "secret_key").read_text()}, *backup)
