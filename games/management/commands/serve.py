import errno
import os
import socket
import sys
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import connection
from uvicorn.supervisors import Multiprocess

from config import environment
from games.accounts.look_alikes import refresh_look_alike_keys
from games.common import addresses
from games.management import process
from games.management.claims import claim_to_serve
from games.management.first_admin import ensure_first_admin
from games.management.preparation import collect_static, migrate
from games.server.request_head import BoundedHead

BACKLOG = 2048
SHUTDOWN_SECONDS = 3
# Longer than the proxy keeps an idle connection, so it never writes to one that is closing.
KEEP_ALIVE_SECONDS = 75


class Command(BaseCommand):
    help = "Sets up whatever is missing, then serves the site with production settings."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 serves your network")
        parser.add_argument("--port", type=int, help="by default $PORT, or else 8000")
        parser.add_argument("--workers", type=int, default=1, help="above 1 needs PostgreSQL")

    def handle(self, *args: Any, host: str, port: int | None, workers: int, **options: Any) -> None:
        if workers < 1:
            raise CommandError("--workers must be 1 or more.")
        if workers > 1 and connection.vendor == "sqlite":
            raise CommandError(
                "SQLite serves one process. For --workers above 1, set DATABASE_URL to a "
                "PostgreSQL database."
            )
        process.allow_many_open_files()
        listener = _bind(host, environment.port() if port is None else port)
        port = listener.getsockname()[1]
        if not addresses.is_loopback(host) or addresses.is_wildcard(host):
            _open_to_network(addresses.network_url(host, port))
        with claim_to_serve():
            # Reading it makes it, on a first start.
            str(settings.SECRET_KEY)
            migrate()
            refresh_look_alike_keys()
            collect_static()
            has_admin = ensure_first_admin()
            connection.close()
            if workers > 1:
                # Each has a pool of its own, and this one would only take up connections.
                connection.close_pool()  # type: ignore[attr-defined]

            self._welcome(host, port, has_admin)
            _run(listener, workers)

    def _welcome(self, host: str, port: int, has_admin: bool) -> None:
        local = addresses.url("127.0.0.1" if addresses.is_wildcard(host) else host, port)
        self.stdout.write(f"Tenspot is serving at {local}/")
        if shared := settings.SITE_URL or settings.NETWORK_URL:
            self.stdout.write(f"The address to share is {shared}/")
        elif addresses.is_wildcard(host):
            self.stdout.write("To invite others, set TENSPOT_URL to the address that they use.")
        self.stdout.write(f"Its data is in {settings.DATA_DIR}")
        if not has_admin:
            self.stdout.write(f"To create an admin, run: {_own_command()} createsuperuser")
        self.stdout.flush()


def _bind(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise CommandError("--port must be from 0 to 65535.")
    try:
        listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
        if os.name == "posix":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
        # At once: until then, a second server could bind the same port.
        listener.listen(BACKLOG)
    except TypeError:
        raise CommandError(f"--host must be an address of this machine, not {host!r}.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(
                f"Port {port} is already in use. Pick another with --port."
            ) from None
        raise CommandError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None
    listener.set_inheritable(True)
    return listener


def _open_to_network(url: str) -> None:
    # Worker processes read their settings afresh, from the environment.
    settings.NETWORK_URL = os.environ.setdefault(environment.NETWORK_URL_NAME, url)
    settings.ALLOWED_HOSTS = environment.allowed_hosts()


def _own_command() -> str:
    if Path(sys.argv[0]).name != "manage.py":
        return "tenspot"
    python = Path(sys.executable)
    is_here = python.is_relative_to(Path.cwd())
    return f"{python.relative_to(Path.cwd()) if is_here else python} {sys.argv[0]}"


def _run(listener: socket.socket, workers: int) -> None:
    config = uvicorn.Config(
        "config.asgi:application",
        workers=workers,
        backlog=BACKLOG,
        lifespan="on",
        http=BoundedHead,
        ws="none",
        log_config=None,
        access_log=False,
        server_header=False,
        forwarded_allow_ips=settings.TRUSTED_PROXIES,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        # Each worker calls it once a second.
        callback_notify=process.stop_if_orphaned if workers > 1 else None,
        timeout_notify=0,
    )
    with suppress(KeyboardInterrupt):
        if workers == 1:
            uvicorn.Server(config).run([listener])
        else:
            Multiprocess(config, sockets=[listener]).run()
