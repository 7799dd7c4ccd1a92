"""The demo's players meet for a match, and try the daily hands."""

from games.coach.picking import pick_hands
from games.coach.set_hands import game_after
from games.common.transactions import writing
from games.management.demo.habits import DemoPlayer
from games.matches import daily, host, services
from games.models import Match
from games.models.matches import Attempt
from games.models.tokens import new_code
from games.rules.blackjack import legal_moves
from games.rules.ruleset import CASINO

MOST_PLAYERS = 12


def play_matches(people: list[DemoPlayer]) -> None:
    players, teacher = people[:MOST_PLAYERS], people[0].player
    hands = pick_hands(CASINO, 5, people[0].chance.randrange)
    match = services.open_match(teacher, new_code(), hands=hands, name="Demo match")
    todays = daily.daily_for(None)
    with writing():
        for one in players:
            services.join(match, one.player)
        for _ in match.hands:
            _go_on(match)
            for one in players:
                _play_hand(match, one)
        _go_on(match)
        for one in players[::2]:
            services.join(todays, one.player)
            _play_hand(todays, one)
            play_at_own_pace(todays, one, daily.HANDS - 1)


def play_at_own_pace(match: Match, person: DemoPlayer, hands: int) -> None:
    for _ in range(hands):
        entry = match.entries.get(player=person.player)
        services.deal(match, person.player, match.step_of(entry))
        _play_hand(match, person)


def _go_on(match: Match) -> None:
    match.refresh_from_db()
    assert match.host
    host.go_on(match, match.host, match.step)
    match.refresh_from_db()


def _play_hand(match: Match, person: DemoPlayer) -> None:
    while True:
        entry = match.entries.get(player=person.player)
        number = match.hand_number(entry)
        game = game_after(match.hands[number], (entry.attempt(number) or Attempt()).moves)
        if game.turn is None:
            return
        move = person.move(game, legal_moves(game, 0))
        services.make_move(match, person.player, match.step_of(entry), move)
