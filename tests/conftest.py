import gc
import os
from types import SimpleNamespace

import pytest
import time_machine
from django.conf import settings
from django.utils import timezone

from games.common.meters import Meter
from games.common.site import forget_site_settings
from games.history.audit import mismatches
from games.rules import shuffle
from games.server.limits import policy
from tests.support.cast import new_player
from tests.support.server import Server, shared_site
from tests.support.visitor import Visitor

# Their few, long tests are handed out first, so that no worker ends on one alone.
SLOW_FOLDERS = ("browser", "faults", "other_browsers", "hosting")


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(config, items):
    yield
    is_sqlite = "sqlite" in settings.DATABASES["default"]["ENGINE"]
    other_database = "postgresql" if is_sqlite else "sqlite"
    left_out = [item for item in items if item.get_closest_marker(other_database)]
    config.hook.pytest_deselected(items=left_out)
    items[:] = [item for item in items if item not in left_out]
    items.sort(key=lambda item: item.path.parent.name not in SLOW_FOLDERS)


def pytest_collection_finish():
    """Each parsed page is cyclic garbage, and each full sweep would walk every loaded module."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"A skip fails in CI. {report.longrepr[-1]}"
    return report


@pytest.fixture(scope="session")
def django_db_modify_db_settings():
    """Each test process already has a database name of its own."""


@pytest.fixture(autouse=True)
def fresh_site_settings():
    forget_site_settings()


@pytest.fixture
def ann(db):
    return new_player("Ann")


@pytest.fixture
def bob(db):
    return new_player("Bob")


@pytest.fixture
def cy(db):
    return new_player("Cy")


@pytest.fixture
def as_ann(ann):
    return Visitor.signed_in_as(ann)


@pytest.fixture
def as_bob(bob):
    return Visitor.signed_in_as(bob)


@pytest.fixture
def start_server(transactional_db):
    """Starts the real `serve` on the test's own database, so that the test can use models."""
    started = []

    def start(*arguments, **environment):
        started.append(Server({**shared_site(), **environment}, *arguments))
        return started[-1].start()

    yield start
    for server in started:
        server.stop()
    for server in started:
        assert "Traceback" not in server.output, server.output


@pytest.fixture
def server(start_server):
    return start_server()


@pytest.fixture
def books_balance(db, stack_deck):
    yield
    assert mismatches() == []


@pytest.fixture
def wait():
    """`wait(seconds)` moves the clock on; otherwise it stands still."""
    with time_machine.travel(timezone.now(), tick=False) as clock:
        yield clock.shift


@pytest.fixture
def rate_limits(settings, monkeypatch):
    """Switches them on, with nothing counted. Gives their clock, which stands still."""
    settings.RATE_LIMITS = True
    clock = SimpleNamespace(now=1000.0, monotonic=lambda: clock.now)
    monkeypatch.setattr(policy, "meter", Meter())
    monkeypatch.setattr(policy, "time", clock)
    return clock


@pytest.fixture
def root(db):
    return new_player("Root", is_staff=True, is_superuser=True)


@pytest.fixture
def as_root(root):
    return Visitor.signed_in_as(root)


@pytest.fixture
def stack_deck():
    """`stack_deck("AS 9D ...")` chooses the cards of the next round, in this process only."""
    waiting, by_seed = [], {}

    def cards_for(server_seed):
        if server_seed not in by_seed:
            by_seed[server_seed] = waiting.pop(0) if waiting else None
        return by_seed[server_seed]

    with shuffle.choosing_cards(cards_for):
        yield lambda cards: waiting.append(cards.split())
