"""Who comes to the demo site, when, and to play what."""

from collections.abc import Iterator
from random import Random

from django.db.models import Exists, OuterRef, Q

from games.accounts.services import player_of
from games.common.transactions import writing
from games.management.demo.classes import teach_class
from games.management.demo.clock import DemoClock
from games.management.demo.course import take_lessons
from games.management.demo.habits import DemoPlayer
from games.management.demo.matches import play_matches
from games.management.demo.sittings import Sitting
from games.models import GameKind, LedgerEntry, MatchEntry, Part, Player, Reason, User
from games.models.tokens import new_code

# No real account's name can hold a colon.
NAME_PREFIX = "demo:"
LONGEST_SITTING = 24
SHARED_EVERY = 9
CLASS_SIZE = 16
# Shared tables among about this many last sittings stay open, for the panel to show.
LEFT_OPEN = 2 * SHARED_EVERY
# Newcomers keep arriving through this share of the rounds.
ARRIVING_UNTIL = 0.9
GAMES = [GameKind.CASINO, GameKind.CLASSIC, GameKind.CASINO, GameKind.GUESS, GameKind.CLASSIC]


def has_real_players() -> bool:
    """A superuser who has never played is only the operator."""
    made_up = Q(user__username__startswith=NAME_PREFIX) | Q(
        is_pupil=True,
        enrolments__classroom__teachers__player__user__username__startswith=NAME_PREFIX,
    )
    demo_players = Player.objects.filter(made_up)
    users = User.objects.exclude(player__in=demo_players)
    players = Player.objects.exclude(pk__in=demo_players)
    moved_money = LedgerEntry.objects.filter(player=OuterRef("pk")).exclude(reason=Reason.OPENING)
    finished = Part.objects.filter(player=OuterRef("pk"))
    entered = MatchEntry.objects.filter(player=OuterRef("pk"))
    return (
        users.filter(is_superuser=False).exists()
        or players.filter(user=None).exists()
        or players.filter(Exists(moved_money) | Exists(finished) | Exists(entered)).exists()
    )


def play(players: int, rounds: int, chance: Random) -> Iterator[int]:
    """Gives the number of rounds in each sitting, once that is on disk."""
    clock = DemoClock(rounds, chance)
    earlier = User.objects.filter(username__startswith=NAME_PREFIX).count()
    people: list[DemoPlayer] = []
    # Short enough that everyone, and every kind of sitting, gets a turn.
    longest = max(1, min(LONGEST_SITTING, rounds // players, rounds // 20))
    played = sittings = 0
    while played < rounds:
        game = GAMES[sittings % len(GAMES)]
        length = min(chance.randint(1, longest), rounds - played)
        if game == GameKind.GUESS:
            length = min(length, 4)
        clock.wait_for_sitting(played=played, length=length)
        played, sittings = played + length, sittings + 1
        with clock.in_charge(), writing():
            due = min(players, 1 + int(players * played / rounds / ARRIVING_UNTIL))
            newcomers = [
                _arrive(earlier + number + 1, chance) for number in range(len(people), due)
            ]
            people += newcomers
            is_shared = sittings % SHARED_EVERY == 0 and len(people) > 1
            company = chance.sample(people, min(len(people), chance.randint(2, 4)))
            seated = list({one.player: one for one in (*newcomers[:1], *company)}.values())
            sitting = Sitting(seated if is_shared else seated[:1], game, clock)
            for _ in range(length):
                sitting.play_round()
            sitting.end(keep_open=rounds - played < LEFT_OPEN * (1 + longest) / 2)
        yield length
    play_matches(people)
    take_lessons(people)
    teach_class(people[0].player, min(players, CLASS_SIZE), chance)


def _arrive(number: int, chance: Random) -> DemoPlayer:
    player = player_of(User.objects.create_user(f"{NAME_PREFIX}{new_code()}"))
    player.name = f"Demo {number}"
    player.save(update_fields=["name"])
    return DemoPlayer(player, chance.uniform(0.7, 1), chance)
