"""What a stake was for was stored in English. Staff's reasons are on other rows, and stay."""

from typing import Any

from django.db import migrations
from django.db.models import Case, Value, When

CODES = {"Bet": "bet", "Insurance": "insure", "Double": "double", "Split": "split"}


def turn_notes_into_codes(apps: Any, schema_editor: Any) -> None:
    stakes = apps.get_model("games", "LedgerEntry").objects.filter(reason="stake", note__in=CODES)
    stakes.update(note=Case(*(When(note=note, then=Value(code)) for note, code in CODES.items())))


class Migration(migrations.Migration):
    dependencies = [("games", "0025_talk_codes")]

    operations = [migrations.RunPython(turn_notes_into_codes)]
