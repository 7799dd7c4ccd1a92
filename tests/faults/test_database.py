import resource
from contextlib import closing

import pytest

from tests.support import postgres
from tests.support.load import Load
from tests.support.server import Server, connect, wait_for


def told_to_try_again(load):
    return any(status == 503 and "try again" in text for status, text in load.setbacks)


def test_locked_by_another_program(server):
    lock = "BEGIN; LOCK games_table" if "DATABASE_URL" in server.site else "BEGIN IMMEDIATE"
    with Load(server) as load, closing(connect(server.site)) as other:
        other.execute(lock)
        wait_for(lambda: told_to_try_again(load), 30)
        other.execute("COMMIT")


@pytest.mark.sqlite
def test_no_room_for_sqlite_to_write(start_server):
    """A limit on the server's file sizes fails its writes as a full disk does."""
    server = start_server()
    unlimited, pid = resource.RLIM_INFINITY, server.process.pid
    with Load(server) as load:
        # Still enough for its log, but not for the write-ahead file.
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (100_000, unlimited))
        wait_for(lambda: told_to_try_again(load), 30)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))


@pytest.mark.postgresql
def test_postgresql_reports_a_full_disk(server):
    with Load(server) as load, closing(connect(server.site)) as other:
        other.execute(
            "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql "
            "AS 'BEGIN RAISE disk_full; END'; "
            "CREATE TRIGGER no_room BEFORE INSERT ON games_round EXECUTE FUNCTION no_room()"
        )
        try:
            wait_for(lambda: told_to_try_again(load), 30)
        finally:
            other.execute("DROP FUNCTION no_room CASCADE")


@pytest.mark.postgresql
@pytest.mark.parametrize("mode", ["fast", "immediate"])
def test_postgresql_restarts(tmp_path, mode):
    if postgres.programs() is None:
        pytest.skip(postgres.HOW_TO_GET)
    site = {"TENSPOT_DATA": tmp_path, "TENSPOT_RATE_LIMITS": "off"}
    with (
        postgres.Cluster(durable=True) as cluster,
        Server({**site, "DATABASE_URL": cluster.url}) as server,
        Load(server) as load,
    ):
        cluster.stop(mode)
        wait_for(lambda: told_to_try_again(load), 30)
        cluster.start()
        load.wait_for_everyone()
        with closing(connect(server.site)) as other:
            listening = "SELECT 1 FROM pg_stat_activity WHERE query LIKE 'LISTEN%'"
            wait_for(lambda: other.execute(listening).fetchall())
    assert "Traceback" not in server.output
