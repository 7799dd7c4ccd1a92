"""Starting the server and the other commands, on good days and bad."""

import os
import re
import socket
from pathlib import Path

import httpx
import pytest
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from tests.hosting.sites import complaint, sql, succeeds
from tests.support.postgres import free_port
from tests.support.server import is_free, shared_site, wait_for
from tests.support.visitor import Visitor


@pytest.mark.sqlite
def test_serving_the_network_prints_the_address_to_share(start_server):
    server = start_server("--host", "0.0.0.0")
    shared = re.search(r"The address to share is http://([\d.]+:(\d+))/", server.output)
    assert int(shared[2]) == server.port
    for name in (shared[1], "teachers-laptop.local"):
        assert httpx.get(server.url, headers={"Host": name}, trust_env=False).status_code == 200
    host = Visitor.guest(server.url)
    host.open("/tables/")
    assert f"http://{shared[1]}/t/" in host.press("Open a table").html


@pytest.mark.postgresql
def test_two_servers_starting_at_once_migrate_once(new_site, launch):
    site = new_site()
    servers = [launch(site), launch(site)]
    for server in servers:
        server.wait_until_ready()
    assert sorted("database migrations" in server.output for server in servers) == [False, True]
    applied = sql(site, "SELECT app, name FROM django_migrations")
    assert len(applied) == len(set(applied))
    # They agree on the secret key too.
    guest = Visitor.guest(servers[0].url)
    guest.url = servers[1].url
    assert guest.open("/blackjack/").balance == 1000


@pytest.mark.postgresql
def test_two_workers_serve_on_postgresql(start_server):
    server = start_server("--workers", "2")
    wait_for(lambda: len(set(re.findall(r"Process (\d+) started", server.output))) == 2, 60)
    guest = Visitor.guest(server.url, headers={"Connection": "close"})
    assert [guest.open("/blackjack/").balance for _ in range(8)] == [1000] * 8
    assert _connections_to_postgresql(server.process.pid) == 1
    server.stop()
    assert len(re.findall(r"Process \d+ stopped", server.output)) == 2

    # Killed outright, it cannot tell them to stop.
    server.start()
    wait_for(lambda: len(re.findall(r"Process \d+ started", server.output)) == 4, 60)
    server.process.kill()
    wait_for(lambda: len(re.findall(r"Process \d+ stopped", server.output)) == 4)
    wait_for(lambda: is_free(server.port))


def _connections_to_postgresql(pid):
    held = {os.readlink(link) for link in Path(f"/proc/{pid}/fd").iterdir()}
    port = f":{int(connection.settings_dict['PORT'] or 5432):04X}"
    rows = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()]
    return sum(row[2].endswith(port) and f"socket:[{row[9]}]" in held for row in rows)


@pytest.mark.sqlite
def test_two_workers_are_refused_on_sqlite(new_site):
    assert "set DATABASE_URL" in complaint(new_site(sqlite=True), "serve", "--workers", "2")


@pytest.mark.sqlite
def test_a_taken_port_is_named(new_site):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = complaint(new_site(sqlite=True), "serve", "--port", port)
    assert f"Port {port} is already in use" in line


@pytest.mark.parametrize("command", ["serve", "simulate"])
@pytest.mark.sqlite
def test_a_wrong_setting_is_named(command, new_site):
    site = {**new_site(sqlite=True), "TENSPOT_URL": "cards.example.org"}
    assert complaint(site, command).startswith("TENSPOT_URL must look like")


@pytest.mark.sqlite
def test_a_test_email_needs_a_mail_server(new_site):
    assert "TENSPOT_SMTP_URL" in complaint(new_site(sqlite=True), "sendtestemail", "a@example.org")


def test_a_data_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    assert "(TENSPOT_DATA)" in complaint({"TENSPOT_DATA": tmp_path / "file" / "data"}, "serve")


@pytest.mark.parametrize("command", ["serve --port 0", "audit", "migrate", "restore x"])
@pytest.mark.sqlite
def test_an_unreachable_database_is_named_without_its_password(command, new_site):
    url = f"postgresql://tenspot:hunter2@127.0.0.1:{free_port()}/tenspot"
    line = complaint({**new_site(sqlite=True), "DATABASE_URL": url}, *command.split())
    assert "Connection refused" in line
    assert "hunter2" not in line


def test_a_file_that_is_no_database_is_named(tmp_path):
    (tmp_path / "tenspot.sqlite3").write_text("not a database " * 100)
    line = complaint({"TENSPOT_DATA": tmp_path}, "serve", "--port", "0")
    assert line.endswith("tenspot.sqlite3 cannot be used: file is not a database")


@pytest.mark.sqlite
def test_a_fresh_site_takes_an_admin_but_has_nothing_to_audit(new_site):
    site = {**new_site(), "DJANGO_SUPERUSER_PASSWORD": "correct horse 21"}
    assert "There is no site in the database" in complaint(site, "audit")
    assert not list(site["TENSPOT_DATA"].iterdir())
    succeeds(site, "createsuperuser", "--noinput", "--username", "Ann")
    assert sql(site, "SELECT username FROM games_user WHERE is_superuser") == [("Ann",)]


def test_an_older_database_can_be_backed_up_and_otherwise_asks_to_be_migrated(new_site, tmp_path):
    site = new_site()
    succeeds(site, "migrate", "games", "0001")
    assert "tenspot migrate" in complaint(site, "audit")
    assert "Backed up" in succeeds(site, "backup", tmp_path / "site.backup")


@pytest.mark.parametrize("command", ["serve --port 0", "audit", "migrate"])
def test_a_database_from_a_newer_release_is_refused(command, transactional_db):
    recorder = MigrationRecorder(connection)
    recorder.record_applied("games", "9999_later")
    try:
        line = complaint(shared_site(), *command.split())
    finally:
        recorder.record_unapplied("games", "9999_later")
    assert re.search(r"newer release.*games\.9999_later", line)
