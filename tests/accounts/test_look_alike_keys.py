import disarm
import pytest

from games.accounts.look_alikes import refresh_look_alike_keys
from games.models import User
from games.rules.errors import Refusal
from tests.support.cast import new_player


def test_keys_follow_a_disarm_that_makes_them_differently(db, monkeypatch):
    new_player("Maria")
    usual = disarm.skeleton_key
    monkeypatch.setattr(disarm, "skeleton_key", lambda *a, **k: usual(*a, **k).upper())
    refresh_look_alike_keys()
    with pytest.raises(Refusal, match="looks just like"):
        new_player("M\N{CYRILLIC SMALL LETTER A}ria")


@pytest.mark.sqlite
def test_a_server_mends_stale_keys_as_it_starts(start_server):
    new_player("Maria")
    User.objects.update(look_alike_key="stale")
    assert "Renewed stale look-alike keys: 1" in start_server().output
    assert User.objects.get().look_alike_key == "maria"
