"""`make container`: builds the image and plays in it. It is too slow for `make test-all`.

It needs no engine and no registry: buildah runs the image in a chroot, and mmdebstrap makes a base
unless BASE names one.
"""

import json
import os
import re
import shutil
import signal
import subprocess

import pytest

from tests.support import postgres
from tests.support.server import ROOT, Server, wait_for
from tests.support.visitor import PASSWORD, Visitor

USER = 10001
PACKAGES = "python3-venv,ca-certificates,tzdata,libstdc++6"
CERTIFICATES = "/etc/ssl/certs/ca-certificates.crt"


class Image:
    def __init__(self, folder):
        self._buildah = ["buildah", "--storage-driver=vfs", f"--root={folder}/images"]
        self._buildah.append(f"--runroot={folder}/run")
        base = os.environ.get("BASE") or self._make_base(folder / "base.tar")
        options = ["--isolation=chroot", "--format=docker", f"--build-arg=BASE={base}"]
        subprocess.run([*self._buildah, "build", *options, "--tag=tenspot", ROOT], check=True)
        self.config = json.loads(self._do("inspect", "tenspot"))["Docker"]["config"]

    def container(self, volume, **settings):
        """A new one. Gives the start of a command that runs in it."""
        volume.mkdir(exist_ok=True)
        os.chown(volume, USER, USER)
        options = [f"--env={name}={value}" for name, value in settings.items()]
        options += ["--isolation=chroot", f"--volume={volume}:/data"]
        return [*self._buildah, "run", *options, self._do("from", "tenspot"), "--"]

    def _make_base(self, archive):
        # pip in the build then trusts what this machine trusts.
        trust = f"--customize-hook=upload {CERTIFICATES} {CERTIFICATES}"
        options = ["--variant=essential", f"--include={PACKAGES}", trust]
        subprocess.run(["mmdebstrap", *options, "bookworm", archive], check=True)
        empty = self._do("from", "scratch")
        self._do("add", empty, archive, "/")
        self._do("config", "--env=PATH=/usr/sbin:/usr/bin", empty)
        return self._do("commit", "--rm", empty)

    def _do(self, *arguments):
        return subprocess.check_output([*self._buildah, *arguments], text=True).strip()


class Container(Server):
    """The image's own command, health check and stop signal, as an engine would use them."""

    def __init__(self, image, volume, **settings):
        self.run, self._config = image.container(volume, **settings), image.config
        # The shell drops the --port that a Server adds.
        command = [*self.run, "sh", "-c", f"exec {' '.join(self._config['Cmd'])}"]
        super().__init__({}, command=command)

    def is_healthy(self):
        _, *check = self._config["Healthcheck"]["Test"]
        return subprocess.run([*self.run, *check], capture_output=True).returncode == 0

    def __exit__(self, *error):
        try:
            pid = int(wait_for(lambda: re.search(r"Process (\d+) started", self.output))[1])
            assert os.stat(f"/proc/{pid}").st_uid == USER
            os.kill(pid, signal.Signals[self._config["StopSignal"]])
            assert self.process.wait(10) == 0
        finally:
            self.kill()
        assert f"Process {pid} stopped" in self.output
        assert "Traceback" not in self.output


@pytest.fixture
def image(tmp_path):
    if os.geteuid() or not (shutil.which("buildah") and shutil.which("mmdebstrap")):
        pytest.fail("Run this as root, after: apt-get install buildah mmdebstrap postgresql")
    yield Image(tmp_path)
    shutil.rmtree(tmp_path)


def test_a_round_lasts_through_a_new_container_and_a_move_to_postgresql(image, tmp_path):
    port, volume = postgres.free_port(), tmp_path / "volume"
    admin = {"DJANGO_SUPERUSER_USERNAME": "Ann", "DJANGO_SUPERUSER_PASSWORD": PASSWORD}
    with Container(image, volume, PORT=port, **admin) as first:
        assert (first.port, first.is_healthy()) == (port, True)
        guest = Visitor.guest(first.url)
        # A dealt 21 would hold by itself.
        while not guest.open("/blackjack/").offers("Hold"):
            guest.press("Bet", amount="1") if guest.page.offers("Bet") else guest.press("Deal")
        cards = guest.page.cards("mine")
    assert "Made the first admin" in first.output
    assert not first.is_healthy()

    with Container(image, volume, PORT=port) as second:
        assert guest.open("/blackjack/").cards("mine") == cards
        settled = guest.press("Hold")
        assert len(settled.outcomes) == 1
        subprocess.run([*second.run, "tenspot", "backup", "today.backup"], check=True)

    with postgres.Cluster() as cluster:
        third = Container(image, tmp_path / "other", PORT=port, DATABASE_URL=cluster.url)
        manual = (ROOT / "docs/hosting.md").read_text()
        restore = re.search(r"sh -c '(.*tenspot restore.*)'", manual)[1]
        backup = (volume / "today.backup").read_bytes()
        subprocess.run([*third.run, "sh", "-c", restore], input=backup, check=True)
        with third:
            assert guest.open("/blackjack/").balance == settled.balance
            subprocess.run([*third.run, "tenspot", "audit"], check=True)
