"""Several people press anything, again, late and with nonsense, on every page that they find."""

import os
import random
import re
from copy import copy
from importlib import import_module
from itertools import count
from urllib.parse import urljoin, urlsplit

import time_machine
from django.db.models import Sum
from django.urls import Resolver404, resolve
from django.utils import timezone

from config.urls import FEATURES
from games.accounts import cleanup
from games.admin.totals import services as totals
from games.classes import roster, teachers
from games.classes.audit import class_mismatches
from games.history.audit import mismatches
from games.learning.counting.ladder import EXERCISES
from games.learning.reviews import services as reviews
from games.matches.audit import match_mismatches
from games.models import LedgerEntry, Loan, Part, Player, Round, User, tokens
from games.rooms import clock
from tests.matches.play import known_match
from tests.support.cast import PASSWORD, new_player, shared_table
from tests.support.visitor import Form, Visitor

NONSENSE = [
    "",
    " ",
    "0",
    "-1",
    "1e9",
    "9" * 70,
    "\x00",
    "<b>",
    "ß" * 300,
    "²",
    "nan",
    "1.2.3",
    "%s",
]
SENSE = {
    "amount": ["1", "2.50", "5", "10"],
    "answer": ["1", "2", "3", "yes", "no"],
    "text": ["hello"],
    "reason": ["A test"],
    "nickname": ["Zed"],
    "names": ["Una\nVic"],
    "rules": ["classic", "casino"],
    "username": ["dee", "eve", "Ann"],
    **{name: [PASSWORD] for name in ("password", "password1", "password2")},
}
OTHER_PATHS = ["/healthz", "/accounts/reset/MQ/old/"]
OTHER_PATHS += ["/admin/", "/admin/stats/", "/admin/games/player/", "/admin/games/round/"]
STEPS = 500
STEPS_BETWEEN_SWEEPS = 125
FEWEST_ROUNDS = 8
# Each database gets a sequence of its own.
SEED = int(os.environ.get("FAULT_SEED", 2 if os.environ.get("DATABASE_URL") else 1))


class Wanderer:
    def __init__(self, player, chance, seen_forms, seen_paths):
        self._chance, self._forms, self._paths = chance, seen_forms, seen_paths
        self._player, self._last_form = player, None
        self.come_back()

    def come_back(self):
        """After signing out. Someone deleted or suspended returns as a new player."""
        if not User.objects.filter(player=self._player, is_active=True).exists():
            self._player = new_player(f"New {Player.objects.count()}")
        user = User.objects.get(player=self._player)
        if not user.sign_ins.exists():
            self._visitor = Visitor.signed_in_as(user.player)
            self._visitor.open("/")

    def sweep(self, paths):
        """Opens each path, and sends it a form that was meant for some other page."""
        for path in paths:
            self.come_back()
            self._check(self._visitor.open(path))
            stray = copy(self._chance.choice(self._forms))
            stray.path = path
            self._send(stray)

    def step(self, tables, visited):
        """Gives the path asked for."""
        chance, page, roll = self._chance, self._visitor.page, self._chance.random()
        forms = [Form(one, page.path) for one in page.soup.select("main form[method=post]")]
        in_play = [Form(one, page.path) for one in page.soup.select("#controls form")]
        self._forms += forms
        for link in page.soup.select("a[href], form[method=get], [hx-get]"):
            path = urljoin(
                page.path, link.get("href") or link.get("hx-get") or link.get("action", "")
            )
            if path.startswith("/") and not path.startswith("/static/"):
                self._paths.setdefault(route_of(path), []).append(path.partition("#")[0])

        if untried := [form for form in forms if route_of(form.path) not in visited]:
            return self._send(untried[0])
        if roll < 0.45 and in_play:
            return self._send(chance.choice(in_play))
        if roll < 0.55 and forms:
            return self._send(chance.choice(forms))
        if roll < 0.60 and self._last_form:
            return self._send(self._last_form)
        if roll < 0.70 and self._forms:
            return self._send(chance.choice(self._forms))
        routes = [route for route in self._paths if route not in visited] or list(self._paths)
        path = chance.choice(tables if roll < 0.85 else self._paths[chance.choice(routes)])
        if chance.random() < 0.15:
            name = chance.choice(["page", "game", "step", "next", "hand", "up", "rules", "decks"])
            self._check(
                self._visitor.open(f"{path.partition('?')[0]}?{name}={chance.choice(NONSENSE)}")
            )
        self._check(self._visitor.open(path))
        return path

    def _send(self, form):
        chance, self._last_form = self._chance, form
        typed = {name: chance.choice(SENSE[name]) for name in form.fields if name in SENSE}
        if chance.random() < 0.15:
            typed[chance.choice([*form.fields, "seed"])] = chance.choice(NONSENSE)
        if token := self._visitor.client.cookies.get("csrftoken"):
            typed["csrfmiddlewaretoken"] = token.value
        self._check(self._visitor.send(form, chance.random() < 0.4, **typed))
        return form.path

    def _check(self, page):
        assert page.status < 500, page.text()


def route_of(path):
    try:
        return resolve(urlsplit(path).path).route
    except Resolver404:
        return None


def every_path(table, match, exercise, pupil):
    """One for each route, linked or not, for this table, match or exercise, or the newest round."""
    newest = Round.objects.latest("id")
    patterns = [one for name in FEATURES for one in import_module(f"games.{name}.urls").urlpatterns]
    # OTHER_PATHS has those with a token.
    for route in (str(one.pattern) for one in patterns if "<token>" not in str(one.pattern)):
        code = newest.code if "rounds/" in route or "verdict/" in route else table.code
        code = match.code if route.startswith("^m/") else code
        code = pupil.classroom.code if route.startswith("^c/") else code
        path = "/" + route.replace(tokens.CODE_IN_ROUTE, code).strip("^$").replace("\\", "")
        path = path.replace("<slug:key>", exercise).replace("(?P<place>[1-5])", "1")
        path = path.replace("<slug:language>", "de")
        path = re.sub(r"\(\?P<pk>.*\)", str(pupil.pk), path)
        assert route_of(path) == route
        yield path
    yield from OTHER_PATHS


def test_nothing_breaks_and_money_is_conserved(db, monkeypatch):
    chance, dice = random.Random(SEED), random.Random(f"cards {SEED}")
    monkeypatch.setattr(tokens.secrets, "token_bytes", dice.randbytes)
    players = [new_player(name) for name in ("Ann", "Bob", "Cy")]
    players.append(new_player("Di", is_staff=True, is_superuser=True))
    # Without a password, the admin cannot delete their own account.
    User.objects.filter(is_staff=True).update(password="!")
    players[-1].user.refresh_from_db()
    rooms = [shared_table(players[0], *players[1:3], rules=one) for one in ("classic", "casino", 3)]
    tables = ["/blackjack/", "/blackjack/casino/", "/guess/", *(f"/t/{one.code}/" for one in rooms)]
    matches = [known_match(players[0]), known_match(players[1], pace="own")]
    tables += [match.get_absolute_url() for match in matches]
    classroom = teachers.open_class(players[0], tokens.new_code(), "A class")
    roster.add_pupils(classroom, tokens.new_code(), "Pia\nRaj", ())
    pupils = list(classroom.pupils.select_related("classroom"))
    forms, paths = [], {route_of(path): [path] for path in OTHER_PATHS}
    wanderers = [Wanderer(player, chance, forms, paths) for player in players]

    visited = set()
    with time_machine.travel(timezone.now(), tick=False) as time:
        for number in count(1):
            # The cards decide how soon enough rounds have been played for the sums to mean much.
            if number > STEPS and Round.objects.count() >= FEWEST_ROUNDS:
                break
            visited.add(route_of(chance.choice(wanderers).step(tables, visited)))
            if number % STEPS_BETWEEN_SWEEPS == 0:
                sweeper = wanderers[number // STEPS_BETWEEN_SWEEPS % len(wanderers)]
                sweeper.sweep(
                    every_path(*map(chance.choice, (rooms, matches, list(EXERCISES), pupils)))
                )
            if number % 25 == 0:
                time.shift(chance.choice([1, 21, 21, 700]))
                for chore in (clock.meet_deadlines, reviews.review_waiting, totals.tally_waiting):
                    chore()
                for wanderer in wanderers:
                    wanderer.come_back()
        cleanup.clean_up()

    assert mismatches() + match_mismatches() + class_mismatches() == []
    on_tables = -total(
        LedgerEntry.objects.exclude(round_code="").exclude(
            round_code__in=Round.objects.values("code")
        ),
        "amount",
    )
    borrowed = total(Loan.objects, "amount") - total(Loan.objects, "repaid")
    gifts = LedgerEntry.objects.filter(reason__in=["opening", "adjustment", "reset", "afresh"])
    given = total(gifts, "amount") + borrowed + total(Part.objects, "net")
    assert total(Player.objects, "balance") + on_tables == given


def total(rows, field):
    return rows.aggregate(sum=Sum(field, default=0))["sum"]
