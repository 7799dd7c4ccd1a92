"""One of the demo's players teaches a class, which has a few weeks' marks."""

from datetime import timedelta
from random import Random

from django.utils import timezone

from games.accounts.services import player_of
from games.classes import roster, teachers, work
from games.coach.picking import pick_hands
from games.common.transactions import writing
from games.course.lessons import LESSONS
from games.management.demo.course import take_lessons
from games.management.demo.habits import DemoPlayer
from games.management.demo.matches import play_at_own_pace
from games.matches import flow, phases, services
from games.models import Match, Player, User
from games.models.matches import Pace
from games.models.tokens import new_code
from games.rooms.names import suggested_name
from games.rules.ruleset import CASINO

WEEKS = 3
HANDS = 5
WEEK = timedelta(days=7)


def teach_class(teacher: Player, size: int, chance: Random) -> None:
    classroom = teachers.open_class(teacher, new_code(), "Demo class")
    # Nobody can sign in as a demo player, so this lets the operator see the gradebook.
    for admin in User.objects.filter(is_superuser=True):
        classroom.teachers.create(player=player_of(admin))
    names = "\n".join(suggested_name() for _ in range(size))
    roster.add_pupils(classroom, new_code(), names, ())
    due = timezone.now() + WEEK
    with writing():
        players = map(roster.player_of, classroom.pupils.all())
        pupils = [DemoPlayer(player, chance.uniform(0.6, 1), chance) for player in players]
        for week in range(1, WEEKS + 1):
            terms = {"name": f"Week {week}", "hands": pick_hands(CASINO, HANDS, chance.randrange)}
            match = work.set_match(classroom, teacher, new_code(), pace=Pace.OWN, **terms)
            for pupil in pupils:
                # Most finish, some stop halfway, and some never begin.
                if hands := chance.choice([HANDS] * 6 + [2, 0]):
                    services.join(match, pupil.player)
                    play_at_own_pace(match, pupil, hands)
            if week < WEEKS:
                _close_long_ago(match, WEEKS - week)
    work.set_lessons(classroom, teacher, new_code(), "First lessons", list(LESSONS)[:3], due)
    take_lessons(pupils)


def _close_long_ago(match: Match, weeks: int) -> None:
    with flow.changing(match.code) as state:
        phases.end(state.match)
        state.match.created_at = state.now - weeks * WEEK
        state.match.closed_at = state.match.created_at + WEEK
