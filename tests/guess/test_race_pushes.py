"""A racer's drawing is kept from one push to the next, and must never be out of date."""

import random
import re
from contextlib import suppress

import pytest

from games.common.errors import Stale
from games.common.site import forget_site_settings
from games.guess.race import services as races
from games.guess.state import guessers_of
from games.models import SiteSettings, Table
from games.rules.errors import Refusal
from games.tables import chat, drawing, host
from games.tables import services as tables
from games.tables.drawing import TableDrawing
from games.tables.state import load_table
from tests.support.cast import new_player, shared_table, step
from tests.support.visitor import Page


def pushed(race, players):
    push = TableDrawing(load_table(race))
    return [push.fragment(one, f"token{one.pk}").decode() for one in players]


def started_race(players):
    race = shared_table(players[0], *players, rules=1000)
    races.start_race(race, players[0], load_table(race).table_step)
    return race


def switch_chat(is_open):
    SiteSettings.objects.update_or_create(pk=1, defaults={"chat_open": is_open})
    forget_site_settings()


def anything(chance, race, boss, player):
    state = load_table(race)
    seat, at = state.seat_of(player), state.table_step
    index, own = state.index_of(seat), state.step_of(seat) if seat else ""
    secret = 0 if index is None else guessers_of(state)[index].secret
    member = str(state.members[player.pk].pk)
    often = [
        lambda: races.guess(race, player, own, str(chance.randint(1, 1000))),
        lambda: races.rematch(race, player, own, ""),
        lambda: tables.sit_down(race, player, str(state.round_number)),
    ]
    seldom = [
        lambda: races.guess(race, player, own, str(secret)),
        lambda: races.give_up(race, player, own),
        lambda: races.start_race(race, boss, at),
        lambda: tables.withdraw(race, player),
        lambda: chat.say(race, player, "Hello", str(chance.random())),
        lambda: host.silence(race, boss, str(player.pk)),
        lambda: host.let_speak(race, boss),
        lambda: host.remove_player(race, boss, member),
        lambda: host.let_back(race, boss, member),
        lambda: host.set_name_hidden(race, boss, member, chance.random() < 0.3),
        lambda: host.set_locked(race, boss, chance.random() < 0.3),
        lambda: switch_chat(chance.random() < 0.7),
    ]
    return chance.choice(often * 3 + seldom)


@pytest.mark.parametrize("seed", range(3))
def test_a_kept_drawing_is_the_same_as_a_new_one(db, monkeypatch, seed):
    def comparable():
        changing = r'name="key" value="[^"]*"|<div\s+id="clock".*?</div>'
        return [re.sub(changing, "", html) for html in pushed(race, players)]

    chance, players = random.Random(seed), [new_player(f"Racer {n}") for n in range(5)]
    race = started_race(players)
    for _ in range(120):
        with suppress(Refusal, Stale):
            anything(chance, race, players[0], chance.choice(players))()
        kept = comparable()
        with monkeypatch.context() as afresh:
            afresh.setattr(drawing, "_last_pushed", lambda *_: {})
            assert kept == comparable()


def test_another_racers_guess_brings_a_new_version_and_chat_key(ann, bob, cy):
    race = started_race([ann, bob, cy])
    [before] = map(Page, pushed(race, [bob]))
    races.guess(race, cy, step(race, cy), "0")
    [after] = map(Page, pushed(race, [bob]))
    assert after.soup.select_one("#state")["data-version"] == str(Table.objects.get().version)
    assert after.form("Say").fields["key"] != before.form("Say").fields["key"]
    assert after.form("Send").fields == before.form("Send").fields
    assert "1 try" in after.text("#racers")


def test_a_guess_too_big_for_64_bits_is_stored_whole(ann, bob):
    race, number = started_race([ann, bob]), 10**40 + 1
    races.guess(race, bob, step(race, bob), str(number))
    assert guessers_of(load_table(race))[1].guesses == (number,)
