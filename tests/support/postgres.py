"""A throw-away PostgreSQL cluster on loopback.

`python -m tests.support.postgres COMMAND...` runs a command with DATABASE_URL set to one.
"""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

HOW_TO_GET = "PostgreSQL's server programs are missing. On Debian: apt-get install postgresql"


def programs():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    found = debian[-1] if debian else shutil.which("initdb")
    return Path(found).resolve().parent if found else None


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Cluster:
    def __init__(self, *, durable=False):
        self._folder = Path(tempfile.mkdtemp(prefix="tenspot-postgres-"))
        self._durable, self.port = durable, free_port()
        # It refuses to run as root.
        self._user = "postgres" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self.url = f"postgresql://tenspot@127.0.0.1:{self.port}/postgres"

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k {self._folder} -c max_connections=200"
        options += "" if self._durable else " -c fsync=off"
        self._run("pg_ctl", "start", "--wait", "-o", options, "-l", self._folder / "log")

    def stop(self, mode="fast"):
        self._run("pg_ctl", "stop", "--wait", "--mode", mode)

    def _run(self, program, *arguments):
        command = [programs() / program, "-D", self._folder / "data", *arguments]
        subprocess.run(command, user=self._user, cwd="/", check=True, stdout=subprocess.DEVNULL)

    def __enter__(self):
        self._run("initdb", "-U", "tenspot", "-A", "trust", "-E", "UTF8", "--no-locale", "-N")
        self.start()
        return self

    def __exit__(self, *error):
        if (self._folder / "data/postmaster.pid").exists():
            self.stop("immediate")
        shutil.rmtree(self._folder)


if __name__ == "__main__":
    if programs() is None:
        sys.exit(HOW_TO_GET)
    with Cluster() as cluster:
        status = subprocess.call(sys.argv[1:], env={**os.environ, "DATABASE_URL": cluster.url})
    sys.exit(status)
