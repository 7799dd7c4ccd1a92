import pytest
from django.contrib.auth.models import Permission

from games.models.tokens import new_code
from games.tables import chat
from tests.support.cast import new_player, shared_table
from tests.support.visitor import Visitor


@pytest.fixture
def table(ann, bob):
    """Ann hosts, and Bob has been rude."""
    table = shared_table(ann, ann, bob)
    for player, text in [(ann, "Hello Bob"), (bob, "<b>rude</b>"), (ann, "Please stop")]:
        chat.say(table, player, text, new_code())
    return table


@pytest.fixture
def moderator(db):
    player = new_player("Mo", is_staff=True)
    player.user.user_permissions.add(Permission.objects.get(codename="change_report"))
    return player


@pytest.fixture
def as_moderator(moderator):
    return Visitor.signed_in_as(moderator)
