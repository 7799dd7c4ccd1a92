"""Guess a number, the bank and the history."""

import pytest

from games.guess import dealer
from games.guess.race import services as races
from games.models import Round, Table
from games.rooms import clock
from games.tables.state import load_table
from tests.guess.test_races import find, start
from tests.languages.pseudo import walking
from tests.support import table_host
from tests.support.cast import act, leave, new_player, own_table, set_balance, shared_table, step
from tests.support.visitor import Visitor

pytestmark = [pytest.mark.slow, pytest.mark.sqlite]


def alone(visitor, monkeypatch):
    visitor.open("/guess/")
    Table.objects.update(next_seed="00" * 32)
    visitor.press("Send", answer="5", seed="?")
    for text in ("", "0", "9" * 13, "9" * 65, "100", "50", "13", "15", "14", "", "?"):
        visitor.press("Send", htmx=True, answer=text)
    visitor.press("Yes")
    visitor.press("Send", answer="10")
    monkeypatch.setattr(dealer, "MAX_TRIES_A_SEAT", 0)
    visitor.press("Send", answer="5")
    monkeypatch.undo()
    visitor.press("Give up")
    visitor.press("No")
    visitor.open("/guess/?all")
    visitor.press("Start afresh")


def test_guess_a_number(ann, bob, as_ann, as_bob, wait, monkeypatch):
    others = [new_player(f"Bob{number}") for number in range(3)]
    with walking("guess"):
        alone(as_ann, monkeypatch)
        as_ann.open("/tables/")
        as_ann.press("Open a race", maximum="0")
        race = shared_table(ann, ann, bob, *others, rules=10**6, clock_seconds=60)
        race.tables.update(rules={"name": "guess", "maximum": 10**6, "ranking": "skill"})
        url = load_table(race).url

        def look():
            for visitor, path in ((as_ann, f"{url}screen/"), (as_ann, url), (as_bob, url)):
                visitor.open(path)

        look()
        start(race, ann)
        as_bob.open(url)
        as_bob.press("Send", htmx=True, answer="?")
        find(race, ann, misses=1)
        find(race, others[0])
        races.give_up(race, bob, step(race, bob))
        leave(race, others[1])
        look()
        wait(60)
        clock.meet_deadlines()
        look()
        as_bob.press("Rematch")
        for query in ("", "?step=1"):
            as_ann.open(Round.objects.latest("id").get_absolute_url() + query)
        table_host.close(race, ann)
        look()
        as_ann.open("/history/")


def test_the_bank_and_the_history(ann, as_ann, stack_deck):
    with walking("bank", "history"):
        as_ann.open("/history/")
        stack_deck("8S AS 8H 6S 3S KS TH")
        act(own_table(ann, "casino"), ann, 2, "insure", "split", "double", "hold")
        as_ann.open("/history/")
        path = as_ann.page.round_path
        as_ann.open(path)
        Visitor().open(f"{path}?step=1", htmx=True)
        as_ann.open("/bank/")
        for _ in range(2):
            set_balance(ann, 0)
            as_ann.open("/bank/")
            as_ann.press("Take a", htmx=True)
            as_ann.press("Repay", htmx=True, amount="999999")
            as_ann.press("Repay", htmx=True, amount="1")
            set_balance(ann, 0)
            if as_ann.open("/bank/").offers("Start afresh"):
                as_ann.press("Start afresh", htmx=True)
        set_balance(ann, 100)
        stack_deck("8S 9S 8H 6S")
        act(own_table(ann, "casino"), ann, 1)
        as_ann.open("/bank/")
        Round.objects.update(actions=[{"seat": 0, "move": "bet", "at": 0, "value": 1}] * 2)
        as_ann.open(path)
