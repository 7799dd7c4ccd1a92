import re
import subprocess
import sys
import tomllib
import zipfile

import pytest
from packaging.requirements import Requirement

from tests.support.server import ROOT, Server
from tests.support.visitor import Visitor

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]


def applying(lines, **machine):
    listed = [Requirement(line) for line in lines if line and not line.startswith("#")]
    return [one for one in listed if not one.marker or one.marker.evaluate(machine)]


def pinned(**machine):
    pins = applying((ROOT / "requirements.txt").read_text().splitlines(), **machine)
    return {pin.name.lower(): str(pin.specifier).removeprefix("==") for pin in pins}


@pytest.mark.parametrize("python", ["3.11", "3.12", "3.15"])
def test_requirements_pin_what_the_project_asks_for(python):
    versions = pinned(python_version=python)
    for wanted in applying(PROJECT["dependencies"]):
        assert versions[wanted.name] in wanted.specifier
    # 2.4 has no wheel for Python 3.15, and 2.5 none for 3.11.
    assert versions["numpy"].startswith("2.4.") == (python == "3.11")


@pytest.mark.parametrize("name", ["a2wsgi", "psycopg", "uvicorn"])
def test_a_library_whose_internals_we_use_stops_at_the_tested_release(name):
    major, minor, _ = pinned()[name].split(".")
    wanted = next(one for one in applying(PROJECT["dependencies"]) if one.name == name)
    assert f"{major}.{int(minor) + 1}" not in wanted.specifier


@pytest.mark.parametrize(
    ("machine", "kernel", "has_a_build"),
    [
        ("x86_64", "6.1.0-37-amd64", True),
        ("aarch64", "6.8.0-1029-aws", True),
        ("arm64", "24.5.0", True),
        ("AMD64", "11", True),
        ("armv7l", "6.6.31+rpt-rpi-v7", False),
        ("aarch64", "6.6.31+rpt-rpi-v8", False),
        ("aarch64", "6.1.21-v8+", False),
        ("i686", "6.1.0-37-686", False),
    ],
)
def test_psycopgs_binary_is_asked_for_only_where_it_has_a_build(machine, kernel, has_a_build):
    where = {"platform_machine": machine, "platform_release": kernel}
    extras = {extra for one in applying(PROJECT["dependencies"], **where) for extra in one.extras}
    assert ("binary" in extras, "psycopg-binary" in pinned(**where)) == (has_a_build,) * 2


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
        in_german = {"headers": {"Accept-Language": "de"}}
        assert "Regeln" in guest.client.get(f"{server.url}/rules/", **in_german).text
        assert "Kopiert" in guest.client.get(f"{server.url}/i18n/de.js").text
        server.stop()
        server.start()
        assert guest.open("/blackjack/").cards("mine") == dealt.cards("mine")
    assert "createsuperuser" in server.output
    assert list(tmp_path.rglob("tenspot/tenspot.sqlite3"))
