import logging
import re
import sys

import pytest
from django.contrib.auth.hashers import make_password
from django.utils.crypto import get_random_string

from games.models.tokens import new_code, new_server_seed
from games.server.logs import OneLine
from tests.support import cast
from tests.support.visitor import Visitor

pytestmark = pytest.mark.sqlite

LINE = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}[+-]\d\d:\d\d [A-Z]+ [\w.]+ \S.*")


def logged(message, exc_info=None):
    return OneLine().format(logging.LogRecord("games", 30, "", 0, message, (), exc_info))


def test_control_characters_are_escaped():
    line = logged("é\r\nforged\x1b[2J\u2028\u202e")
    assert LINE.fullmatch(line)
    assert line.endswith(r"WARNING games é\r\nforged\x1b[2J\u2028\u202e")


def test_a_traceback_is_one_line_without_secrets():
    seed = new_server_seed()
    try:
        raise ValueError(f"bad seed {seed}\nDETAIL:  Failing row contains (ann@example.org).")
    except ValueError:
        line = logged("It failed", sys.exc_info())
    assert LINE.fullmatch(line)
    assert "It failed | Traceback (most recent call last): | File " in line
    assert line.endswith("| ValueError: bad seed [hidden] | DETAIL: [hidden]")


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("Not Found: /t/{}/events", new_code),
        ("Not Found: /t/{}/", lambda: new_code()[:15].upper()),
        ("Not Found: /rounds/{}.json", new_code),
        ("/accounts/login/?next=%2Ft%2F{}%2F", new_code),
        ("/accounts/reset/MQ/{}/", lambda: "d1ab2c-0123456789abcdef0123456789abcdef"),
        ("sessionid={}", lambda: get_random_string(32).lower()),
        ("csrftoken={}", lambda: f"7{get_random_string(31)}"),
        ("postgresql://tenspot:{}@db/tenspot", lambda: "hunter2"),
        ("{}", lambda: make_password("x", hasher="pbkdf2_sha256")),
    ],
)
def test_secrets_are_hidden(text, secret):
    value = secret()
    line = logged(text.format(value))
    assert "[hidden]" in line
    assert value[-7:] not in line


def test_a_long_message_is_cut():
    assert len(logged("word " * 10_000)) < 1100


def test_a_server_logs_trouble_but_no_moves_and_no_secrets(ann, start_server):
    server = start_server()
    code, guest = cast.shared_table(ann).code, Visitor.guest(server.url)
    started = server.output
    guest.press("Deal")
    assert server.output == started

    guest.open(f"/t/{code[:-1]}/nothing%0Aforged")
    guest.client.post(f"{server.url}/t/{code}/")
    guest.open("/accounts/login/")
    guest.press("Sign in", username="my-password", password="hunter2")
    lines = server.output.removeprefix(started).splitlines()
    assert [line.split()[2] for line in lines] == [
        "django.request",
        "django.security.csrf",
        "axes.handlers.database",
    ]
    assert all(LINE.fullmatch(line) for line in lines)
    for secret in (code[:-1], "my-password", "hunter2", *guest.client.cookies.values()):
        assert secret not in server.output
