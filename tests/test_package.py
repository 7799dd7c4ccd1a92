import re
import subprocess
import sys
import tomllib
import zipfile

from packaging.requirements import Requirement

from tests.support.server import ROOT, Server
from tests.support.visitor import Visitor

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]


def test_requirements_pin_what_the_project_asks_for():
    lines = (ROOT / "requirements.txt").read_text().splitlines()
    pins = [Requirement(line) for line in lines if line and not line.startswith("#")]
    versions = {pin.name.lower(): str(pin.specifier).removeprefix("==") for pin in pins}
    for wanted in map(Requirement, PROJECT["dependencies"]):
        assert versions[wanted.name] in wanted.specifier


def test_the_wheel_serves_from_any_folder_and_keeps_a_hand_over_a_restart(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "installed")
    module, function = PROJECT["scripts"]["tenspot"].split(":")
    command = [sys.executable, "-P", "-c", f"import {module}; {module}.{function}()", "serve"]
    site = {"PYTHONPATH": tmp_path / "installed", "HOME": tmp_path, "XDG_DATA_HOME": tmp_path}

    with Server(site, command=command) as server:
        guest = Visitor.guest(server.url)
        dealt = guest.press("Deal")
        files = re.findall(r'"(/static/[^"]+)"', dealt.html + guest.open("/admin/login/").html)
        assert len(files) > 10
        assert {guest.client.get(server.url + path).status_code for path in files} == {200}
        server.stop()
        server.start()
        assert guest.open("/blackjack/").cards("mine") == dealt.cards("mine")
    assert "createsuperuser" in server.output
    assert list(tmp_path.rglob("tenspot/tenspot.sqlite3"))
