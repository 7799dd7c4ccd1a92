"""Players and tables for tests, made through the real services."""

import threading
from concurrent.futures import ThreadPoolExecutor

from django.db import connection

from games.accounts import services as accounts
from games.bank import ledger
from games.blackjack import services as blackjack
from games.common.transactions import lock_player, writing
from games.guess import services as conversation
from games.guess.state import conversation_step
from games.models import Reason, Table, User
from games.models.bank import UnloggedAdjustment
from games.models.tokens import new_code
from games.rules import blackjack as engine
from games.rules import shuffle
from games.rules.errors import Refusal
from games.rules.hand import Move
from games.rules.ruleset import read_rules
from games.tables import services as tables
from games.tables.state import TableKey, load_table
from tests.support.visitor import PASSWORD


def new_player(name, **fields):
    user = User(username=name, **fields)
    user.set_password(PASSWORD)
    accounts.sign_up(user)
    return user.player


def balance(player):
    player.refresh_from_db()
    return player.balance


def set_balance(player, cents):
    with writing():
        lock_player(player)
        ledger.post(player, Reason.ADJUSTMENT, cents - player.balance, key=new_code())
        UnloggedAdjustment.objects.create(entry=player.ledger.latest("id"))


def own_table(player, game="classic"):
    tables.visit_own(player, game)
    return TableKey.own(player, game)


def shared_table(host, *seated, rules="classic", clock_seconds=20, **terms):
    """`rules` as in a record, or a number for a race up to it."""
    is_race = isinstance(rules, int)
    stored = {"name": "guess", "maximum": rules} if is_race else read_rules(rules).to_json()
    table = tables.open_table(host, new_code(), rules=stored, clock_seconds=clock_seconds, **terms)
    for player in seated:
        tables.sit_down(TableKey(table.code), player, step="1")
    return TableKey(table.code)


def step(table_key, player):
    state = load_table(table_key)
    seat_step = state.step_of(state.seat_of(player))
    return conversation_step(state, seat_step) if table_key.game == "guess" else seat_step


def act(table_key, player, *actions):
    """Each action is "deal", a move, or a bet in dollars."""
    for action in actions:
        at = table_key, player, step(table_key, player)
        if action == "deal":
            state = blackjack.deal(*at, "")
        elif isinstance(action, str):
            state = blackjack.make_move(*at, Move(action))
        else:
            state = blackjack.bet(*at, str(action))
    return state


def play_a_round(*players):
    """Each plays a guess game, which moves no money."""
    for player in players:
        table = own_table(player, "guess")
        for _ in ("maximum", "guess"):
            conversation.answer(table, player, step(table, player), "1")
    return players


def at_once(*calls):
    """Runs each call on a thread of its own. Gives each result, or its refusal."""
    barrier = threading.Barrier(len(calls))

    def run(call):
        barrier.wait()
        try:
            return call()
        except Refusal as refusal:
            return refusal
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(run, calls))


def plant_seed(table, client_seed, wanted, seats=0):
    """Gives the table a real server seed whose deal satisfies `wanted(game)`."""
    rules, seats = read_rules(table.rules), seats or client_seed.count(":") + 1
    for number in range(1_000_000):
        seed = f"{number:064x}"
        shoe = shuffle.FairShoe(shuffle.Stream(seed, client_seed), rules.decks)
        if wanted(engine.deal(rules, shoe, [100] * seats)):
            Table.objects.filter(pk=table.pk).update(next_seed=seed)
            return seed
    raise AssertionError("No seed gives that deal.")


def leave(table_key, player):
    return tables.leave(table_key, player, str(load_table(table_key).seat_of(player).pk))


def member_id(table_key, player):
    """As the host's forms name them."""
    return str(load_table(table_key).members[player.pk].pk)
