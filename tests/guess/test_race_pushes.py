from games.guess.race import services as races
from games.guess.state import guessers_of
from games.models import Table
from games.tables.regions import fragment
from games.tables.state import load_table
from tests.support.cast import shared_table, step
from tests.support.visitor import Page


def started_race(players):
    race = shared_table(players[0], *players, rules=1000)
    races.start_race(race, players[0], load_table(race).table_step)
    return race


def test_another_racers_guess_brings_a_new_version_and_chat_key(ann, bob, cy):
    race = started_race([ann, bob, cy])
    before = Page(fragment(load_table(race), bob, "token"))
    races.guess(race, cy, step(race, cy), "0")
    after = Page(fragment(load_table(race), bob, "token"))
    assert after.soup.select_one("#state")["data-version"] == str(Table.objects.get().version)
    assert after.form("Say").fields["key"] != before.form("Say").fields["key"]
    assert after.form("Send").fields == before.form("Send").fields
    assert "1 try" in after.text("#racers")


def test_a_guess_too_big_for_64_bits_is_stored_whole(ann, bob):
    race, number = started_race([ann, bob]), 10**40 + 1
    races.guess(race, bob, step(race, bob), str(number))
    assert guessers_of(load_table(race))[1].guesses == (number,)
