"""Measures what cannot be seen over HTTP: how long a lock is held, and how many queries run."""

# ruff: noqa: E402
# Models can be imported only once Django is set up.

import json
import os
import random
import statistics
import time
from contextlib import contextmanager
from unittest.mock import patch

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
django.setup()

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.classes import lock, roster, teachers, work
from games.coach.picking import pick_hands
from games.coach.set_hands import house_moves
from games.common.transactions import writing
from games.matches.scoring import Score, marked
from games.models import MatchEntry, Player
from games.models.tokens import new_code
from games.rules.computers import Style
from games.rules.ruleset import CASINO

teacher = Player.objects.get(name="teacher")
lock_times = []


@contextmanager
def timed_writing():
    with writing():
        started = time.perf_counter()
        yield
    lock_times.append(time.perf_counter() - started)


def class_of(size):
    classroom = teachers.open_class(teacher, new_code(), "A class")
    names = "\n".join(f"Pupil {number}" for number in range(size))
    with patch.object(lock, "writing", timed_writing):
        roster.add_pupils(classroom, new_code(), names, ())
    return classroom


def entry_of(match, player):
    entry = MatchEntry(match=match, player=player, started_at=timezone.now(), last_finished=10)
    style = random.choice([Style.DEALER, Style.NEVER_BUST])
    attempts = [marked(hand, house_moves(hand, style)) for hand in match.hands.values()]
    for number, attempt in enumerate(attempts, 1):
        entry.store(number, attempt)
    entry.right = Score.over(attempts).right
    return entry


def gradebook(size, pieces):
    """Gives its number of queries, and its seconds."""
    classroom, hands = class_of(size), pick_hands(CASINO, 10, random.randrange)
    with writing():
        players = [roster.player_of(pupil) for pupil in classroom.pupils.all()]
        for _ in range(pieces):
            match = work.set_match(classroom, teacher, new_code(), hands=hands, pace="own")
            MatchEntry.objects.bulk_create(entry_of(match, player) for player in players)
    client, url = Client(SERVER_NAME="127.0.0.1"), f"{classroom.get_absolute_url()}gradebook/"
    client.force_login(teacher.user, "django.contrib.auth.backends.ModelBackend")
    client.get(url)
    started = time.perf_counter()
    with CaptureQueriesContext(connection) as queries:
        assert client.get(url).status_code == 200
    # The site's settings are read again every two seconds, whatever the page.
    count = sum("sitesettings" not in query["sql"] for query in queries)
    return count, time.perf_counter() - started


for _ in range(5):
    class_of(200)
held = statistics.median(lock_times)
print(json.dumps([held, gradebook(20, 5)[0], *gradebook(200, 50)]))
