"""Keeps a small site of this checkout in tests/fixtures/.

.venv/bin/python -m tests.hosting.make_fixture 0.2.0
"""

import gzip
import json
import shutil
import sys
import tempfile
from pathlib import Path

from tests.hosting.sites import sql, succeeds
from tests.support.server import ROOT, Server
from tests.support.visitor import PASSWORD, Visitor

COUNTED = ["ledgerentry", "loan", "gamesession", "part", "chatmessage", "seat", "matchentry"]
COUNTED += ["drill", "mastery", "courseprogress", "lessonprogress", "pupil", "lessonset", "report"]


def sign_up(server, name):
    visitor = Visitor(server.url)
    visitor.open("/accounts/signup/")
    visitor.press("Sign up", username=name, password1=PASSWORD, password2=PASSWORD)
    return visitor


def leave_a_shoe_open(visitor):
    """With a hand in play, and discards before it."""
    visitor.open("/blackjack/casino/")
    page = visitor.press("Use these rules", preset="european", penetration="75")
    for label in ("Bet", "Hold", "Bet", "Hold", "Bet"):
        while not page.offers(label):
            page = visitor.press(next(filter(page.offers, ["Decline", "Hold", "Bet"])))
        page = visitor.press(label)


def leave_a_lesson_open(visitor):
    """Gives its address, and its question."""
    visitor.open("/practice/")
    visitor.press("Hold")
    path = visitor.open("/practice/counting/index-plays/").path
    return {"path": path, "question": visitor.press("Start").text("#status")}


def leave_rounds_open(ann, bob):
    """Gives the address of each."""
    leave_a_shoe_open(ann)
    ann.open("/blackjack/")
    ann.press("Deal")
    ann.open("/guess/")
    ann.press("Send", answer="1000000")
    ann.press("Send", answer="0")
    paths = ["/blackjack/casino/", "/blackjack/", "/guess/"]
    for opening, terms in (("Open a table", {"clock": "300"}), ("Open a race", {"clock": "600"})):
        ann.open("/tables/")
        paths.append(ann.press(opening, **terms).path)
        for visitor in (ann, bob):
            visitor.open(paths[-1])
            visitor.press("Sit down")
    ann.open(paths[-1])
    ann.press("Start the race")
    for visitor in (ann, bob):
        visitor.open(paths[-2])
        visitor.press("Deal")
    bob.press("Bet")
    bob.press("Say", text="Good luck")
    return paths


def leave_a_match_open(ann, bob):
    """Gives its address, and Bob's cards in it."""
    ann.open("/matches/")
    path = ann.press("Open a match", clock="300").path
    bob.open(path)
    bob.press("Join")
    ann.open(path)
    ann.press("Start")
    return {"path": path, "hand": bob.open(path).cards("mine")}


def leave_a_class_open(teacher, server):
    """Gives its address, its marks, and a card of someone in the middle of their homework."""
    teacher.open("/classes/")
    path = teacher.press("Open a class", name="Year 8").path
    homework = teacher.press("Set a match", pace="own", hands="10 3 v 5\nA,7 v 9").path
    teacher.open(path)
    teacher.press("Add pupils", names="Pia\nRaj")
    card, pupil = teacher.press("Confirm").attribute("data-card-code"), Visitor(server.url)
    pupil.open("/join/")
    pupil.press("Join", code=card)
    pupil.open(homework)
    for label in ("Join", "Deal", "Hold"):
        pupil.press(label)
    return {"path": path, "marks": teacher.open(f"{path[:-1]}.csv").html.splitlines(), "card": card}


def report_a_line(visitor, table_path):
    visitor.open(f"{table_path}report/")
    visitor.press("Report line")


def play(site):
    """Gives what the site must still show in any later release."""
    succeeds(site, "demo", "--players", "4", "--rounds", "30")
    with Server(site) as server:
        ann, bob = sign_up(server, "Ann"), sign_up(server, "Bob")
        guest = Visitor.guest(server.url)
        guest.press("Deal")
        hands = {path: ann.open(path).cards("mine") for path in leave_rounds_open(ann, bob)}
        report_a_line(ann, next(path for path in hands if "/t/" in path))
        codes = sql(site, "SELECT code FROM games_round ORDER BY id")
        records = [json.loads(ann.open(f"/rounds/{code}.json").html) for (code,) in codes]
        # A private match's record is for its host, who is a demo player.
        sql(site, "UPDATE games_match SET is_public = TRUE WHERE classroom_id IS NULL")
        ended = sql(site, "SELECT code FROM games_match WHERE phase = 'ended' AND is_public")
        matches = {code: json.loads(ann.open(f"/m/{code}.json").html) for (code,) in ended}
        open_match, lesson = leave_a_match_open(ann, bob), leave_a_lesson_open(bob)
        school = leave_a_class_open(bob, server)
        browsers = [
            {"cookies": dict(one.client.cookies), "hand": one.open("/blackjack/").cards("mine")}
            for one in (ann, guest)
        ]
    return {
        "players": sql(site, "SELECT id, name, balance, debt FROM games_player ORDER BY id"),
        "counts": {one: sql(site, f"SELECT count(*) FROM games_{one}")[0][0] for one in COUNTED},
        "hands": hands,
        "records": records,
        "matches": matches,
        "open_match": open_match,
        "lesson": lesson,
        "class": school,
        "browsers": browsers,
    }


def keep(name, play):
    folder = ROOT / "tests" / "fixtures" / name
    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as data:
        site = {"TENSPOT_DATA": Path(data)}
        (folder / "expected.json").write_text(json.dumps(play(site)) + "\n")
        succeeds(site, "backup", folder / "site.backup")
        sql(site, f"VACUUM INTO '{data}/copy'")
        (folder / "tenspot.sqlite3.gz").write_bytes(gzip.compress(Path(data, "copy").read_bytes()))
        shutil.copy(Path(data, "secret_key"), folder)


if __name__ == "__main__":
    keep(sys.argv[1], play)
