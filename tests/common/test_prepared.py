"""The prepared queries must give and store just what the ORM does."""

import pytest

from games.common import prepared
from games.models import Round, Seat, SignIn, Table
from tests.support.cast import act, shared_table


def columns(row):
    return {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}


@pytest.fixture
def table(ann, bob, stack_deck):
    stack_deck("TS 9D TH 8C")
    return act(shared_table(bob, ann), ann, "deal", 1, "hold").table


def test_selected_rows_equal_the_orms(table, as_ann, django_assert_num_queries):
    with django_assert_num_queries(1):
        [seat] = prepared.select(Seat, "player", table=table.pk)
        assert seat.player.name == "Ann"
    [sign_in] = prepared.select(SignIn, "user", "player", pk=as_ann.client.session.session_key)
    found = seat, seat.player, sign_in, sign_in.user, sign_in.user.player
    for row in (*found, prepared.get(Table, code=table.code), prepared.get(Round, table=table.pk)):
        assert repr(columns(row)) == repr(columns(type(row).objects.get(pk=row.pk)))


def test_a_missing_row_is_missing(db, client):
    with pytest.raises(Table.DoesNotExist):
        prepared.get(Table, code="none")
    [sign_in] = prepared.select(SignIn, "user", "player", pk=client.session.session_key)
    assert sign_in.user is None


def test_saved_rows_read_back_the_same(table):
    copy = Round.objects.get()
    copy.pk, copy.code, copy.number = None, "copy", 99
    table.play, table.name, table.talk = None, "100% 'quoted'", {"big": 10**40}
    for row in (copy, table):
        prepared.save(row)
        assert columns(type(row).objects.get(pk=row.pk)) == columns(row)
    assert Table.objects.filter(play__isnull=True).exists()
