"""The real `serve`, as a child process on loopback."""

import os
import re
import signal
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import psycopg

ROOT = Path(__file__).parents[2]
# With the last of these, each child would compile the whole project again.
NOT_INHERITED = ("TENSPOT_", "DATABASE_URL", "SECRET_KEY", "DJANGO_", "PYTHONDONTWRITEBYTECODE")


def environment_with(site):
    inherited = {
        name: value for name, value in os.environ.items() if not name.startswith(NOT_INHERITED)
    }
    return {**inherited, **{name: str(value) for name, value in site.items()}}


def shared_site():
    """The environment of a server that uses the running test's database."""
    from django.conf import settings

    site = {"TENSPOT_DATA": settings.DATA_DIR, "TENSPOT_RATE_LIMITS": "off"}
    if url := os.environ.get("DATABASE_URL"):
        name = settings.DATABASES["default"]["NAME"]
        site["DATABASE_URL"] = urlsplit(url)._replace(path=f"/{name}").geturl()
    return site


def tenspot(site, *arguments, **options):
    """Runs a command to its end."""
    return subprocess.run(
        [sys.executable, ROOT / "manage.py", *map(str, arguments)],
        env=environment_with(site),
        **{"capture_output": True, "text": True, "timeout": 120, **options},
    )


def connect(site):
    """As another program would."""
    if url := site.get("DATABASE_URL"):
        return psycopg.connect(url, autocommit=True)
    return sqlite3.connect(Path(site["TENSPOT_DATA"]) / "tenspot.sqlite3", 30, isolation_level=None)


def wait_for(condition, seconds=15):
    """Gives the first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "It did not happen in time."
        time.sleep(0.03)
    return value


def is_free(port):
    with suppress(OSError), socket.create_server(("127.0.0.1", port)):
        return True


class Server:
    def __init__(self, site, *arguments, command=(sys.executable, ROOT / "manage.py", "serve")):
        self.site, self._command = site, [*command, *arguments]
        self.port, self.process, self._past_output, self._log = 0, None, "", None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        current = Path(self._log.name).read_text() if self._log else ""
        return self._past_output + current

    def launch(self, **options):
        """Started again, it takes the same port."""
        self._log = tempfile.NamedTemporaryFile()  # noqa: SIM115
        self.process = subprocess.Popen(
            [*self._command, "--port", str(self.port)],
            env=environment_with(self.site),
            stdout=self._log,
            stderr=subprocess.STDOUT,
            start_new_session=True,
            **options,
        )
        return self

    def wait_until_ready(self):
        def announced():
            assert self.process.poll() is None, self.output
            return re.search(r"serving at \S+:(\d+)/", Path(self._log.name).read_text())

        self.port = int(wait_for(announced, 90)[1])
        httpx.get(f"{self.url}/healthz", timeout=60, trust_env=False)
        return self

    def start(self, **options):
        return self.launch(**options).wait_until_ready()

    def stop(self, how=signal.SIGTERM):
        if self.process and self.process.poll() is None:
            # A kill has to reach the workers too: they get no chance to be told.
            (os.killpg if how == signal.SIGKILL else os.kill)(self.process.pid, how)
            try:
                self.process.wait(20)
            except subprocess.TimeoutExpired:
                os.killpg(self.process.pid, signal.SIGKILL)
                raise
        if self._log:
            self._past_output = self.output
            self._log.close()
            self._log = None

    def kill(self):
        self.stop(signal.SIGKILL)

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()
