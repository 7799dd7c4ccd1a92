"""PostgreSQL stops answering, and no connection is closed."""

import re
import select
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from urllib.parse import urlsplit

import psycopg
import pytest

from config.postgresql import ServingConnection
from tests.support.load import Load
from tests.support.relay import Relay
from tests.support.server import connect, shared_site, wait_for
from tests.support.visitor import Visitor

pytestmark = pytest.mark.postgresql


def test_pages_say_so_files_are_served_and_play_resumes(start_server):
    url = urlsplit(shared_site()["DATABASE_URL"])
    with Relay((url.hostname, url.port or 5432)) as relay:
        address = f"{url.netloc.rpartition('@')[0]}@127.0.0.1:{relay.port}"
        server = start_server(DATABASE_URL=url._replace(netloc=address).geturl())
        guest = Visitor.guest(server.url)
        style = re.search(r'"(/static/[^"]+\.css)"', guest.page.html)[1]
        with Load(server) as load, closing(connect(shared_site())) as direct:
            relay.go_silent()
            [(cut_at,)] = direct.execute("SELECT now()")
            with ThreadPoolExecutor(8) as threads:
                paths = ["/healthz", *["/bank/"] * 4]
                waiting = [threads.submit(guest.client.get, server.url + path) for path in paths]
                assert guest.open(style).status == 200
                assert not any(one.done() for one in waiting)
            answers = [one.result() for one in waiting]
            assert {answer.status_code for answer in answers} == {503}
            assert "The database is not answering" in answers[-1].text

            relay.resume()
            load.wait_for_everyone()
            listening = "SELECT FROM pg_stat_activity WHERE query ^@ 'LISTEN' AND query_start > %s"
            wait_for(lambda: direct.execute(f"{listening} + interval '1s'", [cut_at]).rowcount)
    assert "PostgreSQL said nothing for 8 seconds" in server.output


def test_a_transaction_cut_off_for_idling_counts_as_an_outage(db):
    """So that its request gets the 503. psycopg calls it an internal error."""
    with closing(ServingConnection.connect(shared_site()["DATABASE_URL"], autocommit=True)) as line:
        line.execute("BEGIN; SET LOCAL idle_in_transaction_session_timeout = 1")
        # PostgreSQL says why, as it hangs up.
        select.select([line], [], [], 30)
        with pytest.raises(psycopg.OperationalError):
            line.execute("SELECT 1")
