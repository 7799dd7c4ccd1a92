"""A kind of decision is stored as a code: "hard 16 against 10" becomes "hard:16:10"."""

from typing import Any

from django.db import migrations
from django.db.models import F, Value
from django.db.models.functions import Replace

COLUMNS = {"Mistake": "key", "Weakness": "key", "Mastery": "key", "Drill": "weakness"}
# In this order. "insurance" is its own code.
REPLACEMENTS = [
    (" against A", ":1"),
    (" against ", ":"),
    ("hard ", "hard:"),
    ("soft ", "soft:"),
    ("pair of aces", "pair:1"),
    ("pair of ", "pair:"),
    ("s:", ":"),
]


def recode_columns(apps: Any, schema_editor: Any) -> None:
    for model, column in COLUMNS.items():
        code: Any = F(column)
        for old, new in REPLACEMENTS:
            code = Replace(code, Value(old), Value(new))
        rows = apps.get_model("games", model).objects.filter(**{f"{column}__contains": " "})
        rows.update(**{column: code})


def recode_runs(apps: Any, schema_editor: Any) -> None:
    """A whole shoe's run lists its mistakes, and each wrong move has a key."""
    progress = apps.get_model("games", "CourseProgress").objects
    for pk in list(progress.filter(run__has_key="mistakes").values_list("pk", flat=True)):
        row = progress.get(pk=pk)
        for mistake in row.run["mistakes"]:
            if "key" in mistake:
                for old, new in REPLACEMENTS:
                    mistake["key"] = mistake["key"].replace(old, new)
        row.save(update_fields=["run"])


class Migration(migrations.Migration):
    dependencies = [("games", "0026_ledger_codes")]

    operations = [
        migrations.RunPython(recode_columns, migrations.RunPython.noop),
        migrations.RunPython(recode_runs, migrations.RunPython.noop),
    ]
