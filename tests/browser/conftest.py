import os
import shutil

import pytest
from django.db import connections
from playwright.sync_api import expect, sync_playwright

from tests.support.browsing import DESKTOP, choose_pace

# The first opens no window for each new browser, which saves a third of these tests' time.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# A name that is not localhost gets what a school network gets: no WebCrypto, no clipboard.
PLAIN_HTTP = "--host-resolver-rules=MAP school.test 127.0.0.1"

# Playwright's event loop makes Django take the test for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"
expect.set_options(timeout=15_000)


@pytest.fixture(scope="package")
def chromium():
    """Not for the session: Playwright's event loop would be in the way of other tests' loops."""
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)
    if not path:
        pytest.skip("Chromium is missing: `apt-get install chromium`, or set CHROMIUM to its path.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[*QUIET, PLAIN_HTTP])
        # Django keeps one connection for each event loop, and this loop is about to end.
        connections.close_all()


@pytest.fixture
def browser(chromium, transactional_db):
    yield chromium
    for context in chromium.contexts:
        context.close()


@pytest.fixture
def new_page(browser, server):
    """Opens a browser of its own. A script error or a CSP violation fails the test."""
    errors = []

    def note(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def open_page(pace="instant", **options):
        context = browser.new_context(**{"base_url": server.url, **DESKTOP, **options})
        context.set_default_timeout(15_000)
        choose_pace(context, pace)
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", note)
        return page

    yield open_page
    assert errors == []
