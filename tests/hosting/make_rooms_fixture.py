"""Keeps a site with a room in every phase, played by guests, in tests/fixtures/rooms/.

.venv/bin/python -m tests.hosting.make_rooms_fixture 0.2.0
"""

import sys

from tests.hosting.make_fixture import keep
from tests.support.server import Server
from tests.support.visitor import Visitor

NAMES = ("Host", "Pia", "Raj")
# Each room: where it is opened, its terms, and who then presses what.
ROOMS = {
    "match in its lobby": ("Open a match", {}, []),
    "match in play": ("Open a match", {"clock": "300"}, [(0, "Start"), (1, "Hold")]),
    "match at a reveal": ("Open a match", {}, [(0, "Start"), (1, "Hold"), (2, "Hold")]),
    "match that has ended": ("Open a match", {}, [(0, "Start"), (1, "Hold"), (0, "End the match")]),
    "homework": ("Open a match", {"pace": "own"}, [(1, "Deal"), (1, "Hold"), (2, "Deal")]),
    "race in its lobby": ("Open a race", {}, []),
    "race in play": ("Open a race", {"clock": "600"}, [(0, "Start the race"), (1, "Give up")]),
    "race that is over": ("Open a race", {}, [(0, "Start the race"), (0, "End the race")]),
    "race that is closed": ("Open a race", {}, [(0, "Start the race"), (0, "Close the table")]),
    "table between rounds": ("Open a table", {"rules": "casino", "clock": "300"}, [(1, "Bet")]),
    "table in play": ("Open a table", {"clock": "300"}, [(1, "Deal"), (2, "Deal"), (1, "Bet")]),
}


def seen_by(visitor, path):
    page = visitor.open(path)
    buttons = [button.text.split()[0] for button in page.soup.select("#controls form button")]
    shown = page.soup.select("#seats bdi, .seat bdi, #standings bdi, #stage bdi")
    names = sorted({name.text for name in shown} & set(NAMES[1:]))
    return {"cards": page.cards("mine"), "buttons": buttons, "names": names}


def play(site):
    with Server(site) as server:
        host, *pupils = people = [Visitor.guest(server.url) for _ in NAMES]
        for pupil, name in zip(pupils, NAMES[1:], strict=True):
            pupil.open("/accounts/")
            pupil.press("Change nickname", nickname=name)
        paths = {}
        for room, (opening, terms, presses) in ROOMS.items():
            host.open("/matches/" if "match" in opening else "/tables/")
            path = paths[room] = host.press(opening, **terms).path
            for pupil in pupils:
                pupil.open(path)
                pupil.press("Join" if "match" in opening else "Sit down")
            for who, label in presses:
                people[who].open(path)
                people[who].press(label)
        return {
            "cookies": [dict(visitor.client.cookies) for visitor in people],
            "rooms": {
                room: {"path": path, "seen": [seen_by(visitor, path) for visitor in people]}
                for room, path in paths.items()
            },
        }


if __name__ == "__main__":
    keep(f"rooms/{sys.argv[1]}", play)
