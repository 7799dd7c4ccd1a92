"""Tables, the rooms that they stand in, and moderation, in languages other than English."""

from datetime import timedelta

import pytest
from django.utils import timezone
from django.utils.translation import override

from games.accounts import sanctions
from games.common.language import ENGLISH
from games.common.transactions import writing
from games.models.moderation import Outcome, Report
from games.models.tokens import new_code
from games.moderation.services import report_name
from games.rooms.join_codes import join_code_of
from games.tables import chat, host
from games.tables.regions import fragment
from games.tables.state import load_table
from tests.languages.pseudo import LANGUAGE, pseudo_language, unmarked_in, walking
from tests.moderation.steps import press_beside
from tests.support import table_host
from tests.support.cast import act, leave, member_id, set_balance, shared_table
from tests.support.visitor import Visitor

pytestmark = [pytest.mark.slow, pytest.mark.sqlite]


def play_alone(visitor, player, stack_deck):
    stack_deck("TS 6D 9H TD KD")
    visitor.open("/blackjack/")
    visitor.press("Deal")
    visitor.press("Bet", htmx=True, amount="lots")
    visitor.press("Bet", amount="1")
    visitor.press("Hint")
    visitor.press("Hold")

    visitor.open("/blackjack/casino/")
    visitor.press("Use these rules", penetration="75")
    stack_deck("8S AD 8H 6D 2S TH 3S")
    visitor.press("Bet", amount="2")
    visitor.press("Insure")
    visitor.press("Split")
    visitor.press("Draw Card")
    visitor.press("Hold")
    visitor.press("Hold")

    set_balance(player, 100)
    stack_deck("5S TD 5H 9D")
    visitor.open("/blackjack/casino/")
    visitor.press("Bet", amount="1")
    visitor.press("Hold")
    set_balance(player, 1000)


def play_a_night(table, visitors, ann, bob, cy, stack_deck):
    """Ann hosts. Bob leaves in the middle of his hand, and Cy never bets."""

    def look():
        for visitor in visitors:
            visitor.open(f"/t/{table.code}/")

    look()
    stack_deck("5S TS 6D 3H 9H TD KD")
    act(table, ann, 2)
    act(table, bob, 2)
    look()
    host.hurry(table, ann, load_table(table).table_step)
    leave(table, bob)
    table_host.remove(table, ann, member_id(table, cy))
    table_host.set_name_hidden(table, ann, member_id(table, cy), True)
    table_host.set_locked(table, ann, True)
    look()
    host.hurry(table, ann, load_table(table).table_step)
    look()
    visitors[0].press("Rematch")
    visitors[0].press("Add a computer player", style="dealer")
    visitors[0].open("/tables/")
    table_host.close(table, ann)
    look()


def mute_and_report(table, visitor, bob):
    chat.say(table, bob, "Boo", new_code())
    visitor.open(f"/t/{table.code}/")
    visitor.press("Say", htmx=True, text=" ")
    press_beside(visitor, table, "Boo", "Report line")
    press_beside(visitor, table, "Bob", "Mute")
    press_beside(visitor, table, "Bob", "Unmute")


def test_every_page_is_marked(ann, bob, cy, as_ann, as_bob, stack_deck, wait, settings):
    names = ["Cy", "Boo", "CCCCCC"]
    with walking("blackjack", "tables", "rooms", "moderation", names=names) as walk:
        stranger = Visitor()
        stranger.open("/presets/")
        play_alone(as_ann, ann, stack_deck)

        table = shared_table(ann, ann, bob, cy, rules="casino", round_limit=1, is_public=True)
        stranger.open("/tables/")
        stranger.open("/join/")
        for code in ("C", "CCCCCA", "CCCCCC", join_code_of(table.tables.get())):
            stranger.press("Join", code=code)
        mute_and_report(table, as_ann, bob)
        with override(LANGUAGE):
            walk.read(fragment(load_table(table), bob, "token"))
        play_a_night(table, [as_ann, as_bob, stranger], ann, bob, cy, stack_deck)

        settings.SITE_URL, settings.NETWORK_URL = "http://localhost", ""
        race = shared_table(ann, ann, rules=100)
        as_ann.open(f"/t/{race.code}/")
        as_ann.open(f"/t/{race.code}/screen/")

        for kind in (Outcome.DELETE, Outcome.RENAME, Outcome.SILENCE, Outcome.SUSPEND):
            with writing():
                sanctions.impose(bob, kind, "Boo", timezone.now() + timedelta(days=1))
            as_bob.open("/tables/")


def test_one_moment_names_a_hidden_player_in_each_language(ann, bob):
    table = shared_table(ann, ann, bob)
    state = table_host.set_name_hidden(table, ann, member_id(table, bob), True)
    with pseudo_language():
        with override(LANGUAGE):
            assert not list(unmarked_in(state.names[bob.pk]))
            report_name(state, ann, str(bob.pk))
        with override(ENGLISH):
            assert state.names[bob.pk] == f"Player {member_id(table, bob)}"
    assert Report.objects.get().name == f"Player {member_id(table, bob)}"


@pytest.mark.parametrize(("language", "offered"), [("en", "1234.50"), ("de", "1234,50")])
def test_an_offered_bet_is_read_back_as_the_same_amount(
    ann, as_ann, stack_deck, settings, language, offered
):
    settings.LANGUAGES = [("en", "English"), ("de", "Deutsch")]
    set_balance(ann, 1_000_000)
    ann.last_bet = 123_450
    ann.save()
    as_ann.language = language
    page = as_ann.open("/blackjack/casino/")
    chip = page.soup.select("[data-chip]")[-1]["data-chip"]
    assert (page.value("amount"), chip) == (offered, "1000")
    stack_deck("5S 6D 3H TD")
    page = as_ann.send(page.form_of(page.soup.select_one("#amount")))
    assert page.attribute("data-stake") == "123450"
