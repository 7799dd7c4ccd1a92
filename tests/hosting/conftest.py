import os
import secrets
import shutil
from urllib.parse import urlsplit

import psycopg
import pytest
from django.conf import settings

from tests.support.server import Server


@pytest.fixture
def new_site(tmp_path):
    """Gives the environment of a site that has never run: by default, on the suite's database."""
    url, databases = os.environ.get("DATABASE_URL"), []

    def make(*, sqlite=not url):
        name = f"site_{secrets.token_hex(4)}"
        site = {"TENSPOT_DATA": tmp_path / name}
        if not sqlite:
            with psycopg.connect(url, autocommit=True) as line:
                line.execute(f"CREATE DATABASE {name}")
            databases.append(name)
            site["DATABASE_URL"] = urlsplit(url)._replace(path=f"/{name}").geturl()
        return site

    yield make
    for name in databases:
        with psycopg.connect(url, autocommit=True) as line:
            line.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def launch():
    """Starts `serve` on any site, and does not wait for it."""
    # Collecting these afresh is half of a first start.
    started, collected = [], settings.DATA_DIR / "static"

    def start(site, *arguments):
        if collected.exists() and not (site["TENSPOT_DATA"] / "static").exists():
            shutil.copytree(collected, site["TENSPOT_DATA"] / "static")
        started.append(Server(site, *arguments).launch())
        return started[-1]

    yield start
    for server in started:
        server.stop()
        own = server.site["TENSPOT_DATA"] / "static"
        if own.exists() and not collected.exists():
            shutil.copytree(own, collected)
    for server in started:
        assert "Traceback" not in server.output, server.output
