"""Whatever is assigned under a room's lock is saved."""

import pytest
from django.db.models import BooleanField, CharField, IntegerField

from games.matches import flow
from games.matches.services import join
from games.rooms.places import place_in_words, places_by
from games.tables.flow import changing
from games.tables.state import load_table
from tests.matches.play import known_match
from tests.support.cast import shared_table

# These choose the code that runs as the lock is let go, or count its changes.
LEFT_ALONE = {"id", "game", "version", "seed"}


def assign_to_every_field(row):
    """Gives the new values."""
    changes = {}
    for field in row._meta.concrete_fields:
        value = getattr(row, field.attname)
        if isinstance(field, BooleanField):
            changes[field.name] = not value
        elif isinstance(field, IntegerField | CharField) and field.name not in LEFT_ALONE:
            changes[field.name] = "x" if isinstance(field, CharField) else (value or 0) + 1
    for name, value in changes.items():
        setattr(row, name, value)
    return row, changes


def check_stored(changed):
    for row, changes in changed:
        assert type(row).objects.values(*changes).get(pk=row.pk) == changes


def test_at_a_table(ann):
    with changing(shared_table(ann, ann)) as state:
        [seat] = state.seats
        rows = state.table, seat, seat.player, state.member_of(ann)
        changed = list(map(assign_to_every_field, rows))
    check_stored(changed)


def test_in_a_match(ann):
    join(match := known_match(ann), ann)
    with flow.changing(match.code) as state:
        changed = list(map(assign_to_every_field, (state.match, state.member_of(ann))))
    check_stored(changed)


def test_a_change_inside_a_json_value_is_saved(ann):
    join(match := known_match(ann), ann)
    with flow.changing(match.code) as state:
        state.member_of(ann).played_hands["1"] = "kept"
    with changing(table := shared_table(ann)) as state:
        state.table.silenced_player_ids.append(7)
    assert match.entries.get().played_hands == {"1": "kept"}
    assert load_table(table).table.silenced_player_ids == [7]


def test_nothing_is_saved_after_an_error(ann):
    table = shared_table(ann, ann)

    def fail():
        with changing(table) as state:
            state.table.name = "Lost"
            raise ValueError("Failed")

    with pytest.raises(ValueError, match="Failed"):
        fail()
    assert load_table(table).table.name == ""


def test_equal_scores_share_a_place():
    places = places_by({"a": 3, "b": 1, "c": 1, "d": 7})
    assert list(places.items()) == [("b", 1), ("c", 1), ("a", 3), ("d", 4)]
    words = [place_in_words(place, is_shared=place == 2) for place in (1, 2, 13, 23, 111)]
    assert words == ["1st", "joint 2nd", "13th", "23rd", "111th"]
