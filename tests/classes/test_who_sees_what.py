"""Every route, stream and download of a class, against everyone who might ask for it."""

from contextlib import suppress

import pytest
from django.conf import settings
from django.urls import NoReverseMatch, get_resolver, reverse

from games.accounts.class_access import OPEN_TO_PUPILS, OPEN_WITH_TABLES
from games.classes import urls
from games.models import Match, Round, Table
from games.rooms import streams
from games.rooms.kinds import kind_of
from games.server.routes import route_name
from tests.classes.school import School, play_homework, sign_in
from tests.matches.play import press
from tests.support.visitor import Visitor

pytestmark = pytest.mark.sqlite

PEOPLE = "teacher", "other teacher", "classmate", "other pupil", "removed", "guest", "signed out"
# NAME is a page with the pupil's name on it, OPEN one without, and SHUT a refusal.
NAME, OPEN, SHUT = "name", "open", "shut"
# For the teacher and for a classmate. Everyone else is shut out of all of them.
EXPECTED = {
    "{c}/": (NAME, OPEN),
    "{c}.csv": (NAME, SHUT),
    "{c}.csv?for=excel": (OPEN, SHUT),
    "{c}/gradebook/": (NAME, SHUT),
    "{c}/mistakes/1/": (OPEN, SHUT),
    "{c}/pupils/{pia}/": (NAME, SHUT),
    "{c}/erase/": (OPEN, SHUT),
    "{together}/": (NAME, NAME),
    "{together}/events": (NAME, NAME),
    "{together}/screen/": (NAME, SHUT),
    "{together}/screen/events": (NAME, OPEN),
    "{together}.csv": (NAME, SHUT),
    "{together}.json": (OPEN, SHUT),
    "{homework}/": (NAME, OPEN),
    "{homework}/events": (NAME, OPEN),
    "{homework}/screen/": (NAME, SHUT),
    "{homework}/screen/events": (NAME, OPEN),
    "{homework}.csv": (NAME, SHUT),
    "{closed}/": (NAME, OPEN),
    "{closed}/events": (NAME, OPEN),
    "{closed}.json": (OPEN, SHUT),
    "{race}/": (NAME, NAME),
    "{race}/events": (NAME, NAME),
    "{race}/screen/": (NAME, NAME),
    "{race}/report/": (SHUT, SHUT),
    "{race}.csv": (NAME, SHUT),
}


@pytest.fixture
def term(as_ann, as_bob):
    """Pialotta has played everything, and the classmate and the removed student beside her."""
    school, other = School(as_ann, "Pialotta\nRaj"), School(as_bob, "Una")
    removed = Visitor()
    removed.open("/accounts/signup/")
    removed.press("Sign up", username="Rem", password1="a long one 21", password2="a long one 21")
    sign_in(as_ann.open(school.url).attribute("data-join-code"), removed)
    school.act_on("Rem", "Let in")
    players = school.sign_in("Pialotta"), school.sign_in("Raj"), removed
    together, homework, closed = (
        school.set_match(pace=pace) for pace in ("together", "own", "own")
    )
    race = school.press("Open a race").path
    for player in players:
        play_homework(player, homework, "Hold")
        play_homework(player, closed, "Hold")
        play_homework(player, together)
        player.open(race)
        player.press("Sit down")
    press(as_ann, "Start the race", "End the race")
    as_ann.open(together.get_absolute_url())
    press(as_ann, "Start", "Reveal", "End the match")
    as_ann.open(closed.get_absolute_url())
    as_ann.press("End the match")
    school.act_on("Rem", "Remove")
    rooms = {"together": together, "homework": homework, "closed": closed}
    paths = {name: room.get_absolute_url()[:-1] for name, room in rooms.items()}
    paths |= {"c": school.url[:-1], "race": race[:-1], "pia": school.pupil("Pialotta").pk}
    everyone = as_ann, as_bob, players[1], other.sign_in("Una"), removed, Visitor.guest(), Visitor()
    return paths, dict(zip(PEOPLE, everyone, strict=True)), players[0]


def pushed(visitor, path):
    """What the stream would send, whether it was opened now or before."""
    _, prefix, code, *rest = path.split("/")
    room = {"m": Match, "t": Table}[prefix].objects.get(code=code)
    cookie = visitor.client.cookies.get(settings.SESSION_COOKIE_NAME)
    identity = streams.Identity(cookie.value if cookie else "", "", is_screen="screen" in rest)
    html = streams.render(kind_of(room), code, [identity]).html.get(identity)
    assert streams.arrive(kind_of(room), code, identity) == bool(html)
    return html


def seen(visitor, path):
    if path.endswith("events"):
        html = pushed(visitor, path)
    else:
        answer = visitor.client.get(path)
        html = answer.content.decode(errors="replace")
        if answer.status_code != 200:
            assert answer.status_code == 404
            assert "Pialotta" not in html
            assert "Year 8" not in html
            return SHUT
    return NAME if html and "Pialotta" in html else OPEN if html else SHUT


def test_who_sees_what(term):
    paths, people, pia = term
    for pattern, (teacher, classmate) in EXPECTED.items():
        found = {who: seen(visitor, pattern.format(**paths)) for who, visitor in people.items()}
        wanted = dict.fromkeys(PEOPLE, SHUT) | {"teacher": teacher, "classmate": classmate}
        assert found == wanted, pattern
    covered = {route_name(pattern.format(**paths)) for pattern in EXPECTED}
    assert {route.name for route in urls.urlpatterns} - covered == {"classes"}

    last_round = Round.objects.get().get_absolute_url()
    for path in ("/", "/classes/", "/tables/", "/matches/", "/leaderboard/", last_round):
        for who, visitor in people.items():
            assert "Pialotta" not in visitor.open(path).html, (who, path)
    assert "Pialotta" not in pia.open(last_round).text("main")
    check_nobody_outside_can_come_in_or_act(paths, people)


def check_nobody_outside_can_come_in_or_act(paths, people):
    code = people["teacher"].open(paths["homework"] + "/").attribute("data-join-code")
    for who in ("other teacher", "other pupil", "removed", "guest", "signed out"):
        visitor = people[who]
        form = visitor.open("/join/").form("Join")
        assert "for one class only" in visitor.send(form, code=code, nickname="Eve").text()
        for form.path in ("{c}/", "{c}/erase/", "{homework}/", "{race}/", "{race}/sit/"):
            form.path = form.path.format(**paths)
            assert visitor.send(form, do="join", nickname="Eve", name="Year 8").status == 404
    form = people["classmate"].open(paths["c"] + "/").form("Open a race")
    for control in ("archive", "new-cards", "tables-on", "set-match"):
        assert "Only a teacher" in people["classmate"].send(form, do=control).text("#notice")


def test_every_route_to_a_classs_table_is_shut_to_others(school, as_bob):
    school.press("Turn play-money tables on")
    code = school.press("Open a table").path.split("/")[2]
    names = (name for name in get_resolver().reverse_dict if isinstance(name, str))
    form = as_bob.open("/join/").form("Join")
    for name in names:
        with suppress(NoReverseMatch):
            form.path = reverse(name, kwargs={"code": code})
            if "/t/" in form.path:
                assert as_bob.open(form.path).status == 404, name
                assert as_bob.send(form).status in (404, 405), name


def test_the_routes_that_are_open_to_pupils_exist():
    assert set(get_resolver().reverse_dict) >= OPEN_TO_PUPILS | OPEN_WITH_TABLES
