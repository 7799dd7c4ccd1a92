"""Deleting one's account or data is the one thing that takes a name away."""

import pytest
from django.apps import apps
from django.core.management import call_command

from games.admin.actions import money, people
from games.admin.actions.rooms import remove_message
from games.admin.actions.staff_action import StaffAction
from games.models import ChatMessage, Player
from games.models.tokens import new_code
from games.tables import chat
from tests.matches.play import known_match, press, pupil
from tests.support.cast import act, shared_table
from tests.support.visitor import PASSWORD


def tables_that_hold(text):
    return [
        model._meta.label
        for model in apps.get_models()
        if text.lower() in str(list(model._base_manager.values_list())).lower()
    ]


@pytest.fixture
def zelda(root, bob, stack_deck):
    """A guest whose name is in a match, a round, a chat, the ledger and the admin's log."""
    visitor = pupil(known_match(bob, pace="own"), "Zeldina")
    press(visitor, "Deal", "Hold")
    player = Player.objects.get(name="Zeldina")
    stack_deck("TS 9D TH 8C")
    table = shared_table(bob, player)
    act(table, player, "deal", 1, "hold")
    for line in ("I am Zeldina", "Still Zeldina"):
        chat.say(table, player, line, new_code())
    action = StaffAction(root.user, "As zeldina asked", new_code())
    remove_message(action, ChatMessage.objects.earliest("pk"))
    money.adjust_balance(action, player, 500)
    assert len(tables_that_hold("Zeldina")) == 7
    yield visitor
    assert tables_that_hold("Zeldina") == []
    call_command("audit")


def test_a_guest_deletes_their_data(zelda):
    zelda.open("/accounts/delete/")
    assert "Your data is deleted." in zelda.press("Delete my data").text()


def test_deleting_an_account_erases_the_guest_who_signed_in_to_it(zelda, ann):
    zelda.open("/accounts/login/")
    zelda.press("Sign in", username="Ann", password=PASSWORD)
    zelda.open("/accounts/delete/")
    assert "is deleted" in zelda.press("Delete my account", password=PASSWORD).text()


def test_staff_delete_an_account_and_name_it_in_their_reason(zelda, root):
    player = Player.objects.get(name="Zeldina")
    people.delete_account(StaffAction(root.user, "Zeldina's mother wrote"), player.user)
    assert root.user.logentry_set.latest("pk").change_message.endswith("…'s mother wrote")


def test_staff_erase_a_guest_who_has_signed_out(zelda, as_root):
    player = Player.objects.get(name="Zeldina")
    zelda.open("/accounts/logout/")
    zelda.press("Sign out and lose")
    assert "Guest who left" in as_root.open(f"/admin/games/player/{player.pk}/change/").text()
    as_root.press("Erase the name")
    as_root.press("Erase the name", reason="Asked")
