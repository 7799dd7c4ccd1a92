import queue
import threading

import pytest

from games.server.streams.notifications import listen
from games.tables.services import refresh
from tests.support.cast import shared_table
from tests.support.server import wait_for


@pytest.mark.postgresql
def test_a_commit_is_heard_on_another_connection(transactional_db, ann):
    table, heard, stop = shared_table(ann), queue.Queue(), threading.Event()
    listener = threading.Thread(target=listen, args=[lambda *news: heard.put(news), stop])
    listener.start()
    try:
        wait_for(lambda: refresh(table) and not heard.empty())
    finally:
        stop.set()
        listener.join()
    code, version = heard.get()
    assert (code, version > 0) == (table.code, True)
