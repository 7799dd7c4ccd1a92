"""`python -m tests.benchmarks.large_site ROUNDS` fills an empty SQLite site in bulk.

The rounds are drawn from a pool played through the pure rules. The real chores make the totals.
"""

# Models can be imported only once Django is set up.
# ruff: noqa: E402
import json
import os
import random
import sys
from datetime import timedelta
from itertools import count

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup()

from django.core.management import call_command
from django.db import connection, transaction
from django.utils import timezone
from tqdm import tqdm

from games.accounts import services as accounts
from games.admin.totals import services as totals
from games.blackjack.parts import blackjack_parts
from games.guess.parts import guess_parts
from games.learning.reviews import services as reviews
from games.models import GameSession, LedgerEntry, Part, Player, Round, User
from games.models.tokens import new_code
from games.rules import blackjack, record, shuffle
from games.rules.round_log import BET, GUESS, Action, RoundLog
from games.rules.ruleset import RULE_SETS
from games.tables import services as tables
from tests.benchmarks.growth import PASSWORD
from tests.support.cast import set_balance

PLAYERS = 200
ROUNDS_A_DAY = 1000
ROUNDS_A_SESSION = 20
POOL = 1000
GAMES = ("classic", "casino", "guess")

chance = random.Random(1)


def play(game):
    """The columns of a finished round, and its one part."""
    is_guess = game == "guess"
    rules = {"name": game, "maximum": 100} if is_guess else RULE_SETS[game].to_json()
    log = RoundLog(rules, chance.randbytes(32).hex(), ["bot"])
    if is_guess:
        while not (guesser := log.guessers()[0]).solved:
            log.actions.append(Action(0, GUESS, 0, chance.randint(*guesser.ranges()[-1])))
        [part] = guess_parts(log)
    else:
        log.actions.append(Action(0, BET, 0, 100 * chance.randint(1, 5)))
        while offered := blackjack.legal_moves(log.game(), 0):
            log.actions.append(Action(0, chance.choice(offered), 0, offered=offered))
        [part] = blackjack_parts(log.game())
    commitment = shuffle.commitment(log.server_seed)
    columns = {
        **{"game": game, "rules": json.dumps(rules), "max_bet": 1_000_000, "is_tallied": False},
        **{"commitment": commitment, "server_seed": log.server_seed, "client_seed": "bot"},
        "actions": json.dumps([action.to_json() for action in log.actions]),
        "result": json.dumps(record.replay(log.record(commitment))),
    }
    figures = {name: getattr(part, name) for name in ("bet", "staked", "net", "tries", "outcome")}
    return columns, {**figures, "game": game, "seat": 0, "is_reviewed": False}


def enrol(number):
    user = User(username=f"player{number}", is_staff=number == 0, is_superuser=number == 0)
    user.set_password(PASSWORD if number == 0 else None)
    accounts.sign_up(user)
    set_balance(user.player, 100_000_000)
    return user.player, {game: tables.visit_own(user.player, game).table for game in GAMES}


def store(model, rows):
    if rows:
        names = ", ".join(rows[0])
        slots = ", ".join(f":{name}" for name in rows[0])
        sql = f"INSERT INTO {model._meta.db_table} ({names}) VALUES ({slots})"
        connection.connection.executemany(sql, rows)


def sit(player, table, pool, when, session_id, round_ids):
    rounds, parts, ledger = [], [], []
    for columns, part in chance.choices(pool, k=ROUNDS_A_SESSION):
        table.rounds_started += 1
        round_id, code = next(round_ids), new_code()
        where = {"id": round_id, "code": code, "table_id": table.pk, "number": table.rounds_started}
        rounds.append({**columns, **where, "started_at": when, "finished_at": when})
        parts.append(
            {**part, "round_id": round_id, "player_id": player.pk, "session_id": session_id}
        )
        for reason, amount in (
            ("stake", -part["staked"]),
            ("payout", part["staked"] + part["net"]),
        ):
            if amount:
                player.balance += amount
                row = {"player_id": player.pk, "key": f"{code}:{reason}", "round_code": code}
                row |= {"reason": reason, "amount": amount, "balance_after": player.balance}
                ledger.append(
                    {**row, "debt_change": 0, "debt_after": 0, "note": "", "created_at": when}
                )
    session = {"id": session_id, "player_id": player.pk, "table_id": table.pk, "game": table.game}
    session |= {"started_at": when, "ended_at": when, "has_left": True, "rounds": len(parts)}
    store(GameSession, [{**session, "net": sum(part["net"] for part in parts)}])
    for model, rows in ((Round, rounds), (Part, parts), (LedgerEntry, ledger)):
        store(model, rows)


def review_each_pooled_round_once():
    judge, known = reviews.blackjack_review, {}

    def review(part):
        seed = part.round.server_seed
        return known.get(seed) or known.setdefault(seed, judge(part))

    reviews.blackjack_review, reviews.BATCH_ROUNDS, reviews.BATCH_SECONDS = review, 500, 60


def fill(rounds):
    call_command("migrate", verbosity=0)
    connection.connection.executescript("PRAGMA synchronous=OFF; PRAGMA cache_size=-1000000")
    pools = {game: [play(game) for _ in range(POOL)] for game in GAMES}
    with transaction.atomic():
        cast, round_ids = [enrol(number) for number in range(PLAYERS)], count(1)
        sessions, now = rounds // ROUNDS_A_SESSION, timezone.now()
        for number in tqdm(range(sessions), "Playing", disable=None, leave=False):
            ago = timedelta(days=(sessions - number) * ROUNDS_A_SESSION / ROUNDS_A_DAY)
            when = connection.ops.adapt_datetimefield_value(now - ago)
            player, own = cast[number % PLAYERS]
            game = GAMES[number // PLAYERS % len(GAMES)]
            sit(player, own[game], pools[game], when, number + 1, round_ids)
        Player.objects.bulk_update([player for player, _ in cast], ["balance"])
        for _, own in cast:
            for table in own.values():
                table.save()
        review_each_pooled_round_once()
        for chore in (reviews.review_waiting, totals.tally_waiting):
            for _ in tqdm(iter(chore, False), chore.__name__, disable=None, leave=False):
                pass
    connection.close()


if __name__ == "__main__":
    fill(int(sys.argv[1]))
