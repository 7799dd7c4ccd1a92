"""English that earlier releases stored becomes codes, and reads as it did."""

from importlib import import_module

import pytest
from django.apps import apps
from django.core.management import call_command
from django.urls import reverse

from games.admin.actions import money
from games.admin.actions.staff_action import StaffAction
from games.models import LedgerEntry, Table
from games.models.tokens import new_code
from games.privacy.sections import SECTIONS
from tests.support.cast import act, own_table

pytestmark = pytest.mark.quick

MAXIMUM, GUESS = (
    "Please enter the maximum number you wish to use",
    "Guess a number between 1 and 1000",
)
AGAIN = 'Would you like to play again? ("YES" or "NO")'
UNKNOWN = "100% of %(this)s is <unknown>."
OLD_TALK = [
    [MAXIMUM, "", ["Your entry was not a number."], True],
    [MAXIMUM, "1" * 65, ["Your entry was too long: the most is 64 characters."], True],
    [MAXIMUM, "0", ["The maximum number should be greater than zero."], True],
    [MAXIMUM, "9" * 13, ["The maximum number can be at most 1,000,000,000,000."], True],
    [MAXIMUM, "5", ["A seed is 1 to 64 characters: A to Z, a to z, 0 to 9, _ and -."], True],
    [MAXIMUM, "1,000", ["Ok, I am thinking of a number between 1 and 1000."], False],
    [GUESS, "Too low.", [UNKNOWN], True],
    [
        GUESS,
        "9",
        ["Too high.", "Too low.", "You got it in 1 try!", "You got it in 2 tries!"],
        False,
    ],
    [GUESS, "9", ["A game has room for 1,000 tries. Give up to see the number."], True],
    ["", None, ["You gave up. The number was 14."], False],
    [AGAIN, "", ["Your entry seems empty."], True],
    [AGAIN, "maybe", ['Please respond with "YES" or "NO"'], True],
    [AGAIN, "NO", ["Thanks for playing!", "*** GAME OVER ***"], False],
]


def test_old_talk_becomes_codes_and_loses_nothing(ann, as_ann):
    own_table(ann, "classic")
    table = own_table(ann, "guess").tables
    table.update(talk={"stage": "game_over", "exchanges": OLD_TALK})
    import_module("games.migrations.0025_talk_codes").turn_talk_into_codes(apps, None)

    stored = Table.objects.get(game="guess").talk["exchanges"]
    lines = [line for asked, _, replies, _ in stored for line in (asked, *replies) if line]
    assert [text for code, text in lines if code == "text"] == [UNKNOWN]
    assert stored[6][:2] == [["ask_guess", 1000], ["text", "Too low."]]
    exported = [row["talk_exchanges"] for row in SECTIONS["own_tables"].rows([ann])]
    assert exported == [None, OLD_TALK]
    assert f"Too low.{UNKNOWN}" in as_ann.open("/guess/").text("#talk")


def test_old_stakes_become_codes_and_staffs_reasons_stay(ann, as_ann, root, as_root, stack_deck):
    stack_deck("8S AS 8H 6S 3S KS TH")
    act(own_table(ann, "casino"), ann, 2, "insure", "split", "double", "hold")
    stack_deck("8S 9S 8H 6S")
    act(own_table(ann, "casino"), ann, 2)
    for reason in ("Bet", "insure"):
        money.adjust_balance(StaffAction(root.user, reason, new_code()), ann, 100)
    old = ["Bet", "Insurance", "Split", "Double", "Side bet", "Bet", "insure"]
    rows = ann.ledger.exclude(note="").order_by("id")
    for row, note in zip(rows.all(), old, strict=True):
        LedgerEntry.objects.filter(pk=row.pk).update(note=note)
    import_module("games.migrations.0026_ledger_codes").turn_notes_into_codes(apps, None)

    assert [row.note for row in rows] == ["bet", "insure", "split", "double", *old[4:]]
    assert [row["note"] for row in SECTIONS["ledger"].rows([ann]) if row["note"]] == old
    assert [note.text for note in as_ann.open("/bank/").soup.select("#books bdi")] == old[::-1]
    assert "Insurance" in as_root.open(reverse("admin:games_ledgerentry_changelist")).text(
        "#result_list"
    )
    call_command("audit")
