import gc
import os
from types import SimpleNamespace
from unittest.mock import patch

import pytest
import time_machine
from django.db import connection
from django.test.signals import template_rendered
from django.utils import timezone

from games.common.meters import Meter
from games.common.site import forget_site_settings
from games.history.audit import mismatches
from games.rules import shuffle
from games.server.limits import policy
from tests.support.cast import new_player
from tests.support.kept_server import KeptServer
from tests.support.server import ROOT, Server, shared_site
from tests.support.visitor import Visitor

BROWSER_FOLDERS = {"browser", "other_browsers"}
SLOW_FOLDERS = {*BROWSER_FOLDERS, "faults"}
SLOW_FIXTURES = {"shared_server", "start_server", "new_site"}
DATABASE_FIXTURES = {"db", "transactional_db", "new_site"}


def pytest_itemcollected(item):
    """Puts each test in its suites, by its folder and by what it asks for."""
    folder, fixtures = item.path.relative_to(ROOT).parts[1], set(item.fixturenames)
    marks = {mark.name for mark in item.iter_markers()}
    if (folder in SLOW_FOLDERS or fixtures & SLOW_FIXTURES) and "quick" not in marks:
        item.add_marker("slow")
    has_database = fixtures & DATABASE_FIXTURES or marks & {"django_db", "postgresql"}
    if has_database and folder not in BROWSER_FOLDERS:
        item.add_marker("database")


def pytest_collection_modifyitems(config, items):
    other_database = "postgresql" if connection.vendor == "sqlite" else "sqlite"
    config.hook.pytest_deselected(
        items=[item for item in items if item.get_closest_marker(other_database)]
    )
    items[:] = [item for item in items if not item.get_closest_marker(other_database)]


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


@pytest.fixture(scope="session")
def kept_server():
    kept = KeptServer()
    yield kept
    kept.stop()


@pytest.fixture(autouse=True)
def no_server_unasked(request, kept_server):
    """Its clock and its chores would work on this test's rows."""
    if "shared_server" not in request.fixturenames:
        kept_server.stop()


@pytest.fixture
def shared_server(transactional_db, kept_server):
    """`shared_server(**environment)` gives the last test's server, if it has the same settings."""
    yield kept_server.lend
    output = kept_server.take_back()
    assert "Traceback" not in output, output


@pytest.fixture
def server(shared_server):
    """The real `serve` on the test's own database, so that the test can use models."""
    return shared_server()


@pytest.fixture
def start_server(transactional_db):
    """Starts one that no other test sees, for a test that reads its log or leaves a mark on it."""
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

    def shoe(stream, decks, discards):
        if stream.server_seed not in by_seed:
            by_seed[stream.server_seed] = waiting.pop(0) if waiting else None
        if cards := by_seed[stream.server_seed]:
            return shuffle.ListedShoe(cards, len(cards), discards)
        return shuffle.FairShoe(stream, decks, discards)

    with patch("games.rules.round_log.FairShoe", shoe), patch("games.rules.record.FairShoe", shoe):
        yield lambda cards: waiting.append(cards.split())


@pytest.fixture
def templates_rendered():
    """The names of the templates that are rendered from now on."""
    names = []

    def note(template, **signal):
        names.append(template.name)

    template_rendered.connect(note)
    yield names
    template_rendered.disconnect(note)
