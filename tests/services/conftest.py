import pytest
import time_machine
from django.utils import timezone

from games.selectors.audit import mismatches


@pytest.fixture(autouse=True)
def books_balance(db):
    yield
    assert mismatches() == []


@pytest.fixture
def wait():
    """`wait(seconds)` moves the clock on; otherwise it stands still."""
    with time_machine.travel(timezone.now(), tick=False) as clock:
        yield clock.shift
