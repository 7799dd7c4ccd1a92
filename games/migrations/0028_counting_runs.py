"""A run of the counting course names its count and its rules, where it named at most a preset."""

from typing import Any

from django.db import migrations

# How each preset differed from the default Casino rules.
PRESETS: dict[str, dict[str, object]] = {
    "downtown": {"decks": 2, "h17": True, "surrender": False},
    "atlantic-city": {"decks": 8},
    "european": {"peek": False, "double": "9-11", "surrender": False, "max_hands": 2},
    "six-to-five": {"decks": 1, "h17": True, "surrender": False, "blackjack_pays": "6:5"},
}


def name_counts_and_rules(apps: Any, schema_editor: Any) -> None:
    progress = apps.get_model("games", "CourseProgress").objects
    older = progress.filter(run__has_key="settings").exclude(run__settings__has_key="count")
    for pk in list(older.values_list("pk", flat=True)):
        row = progress.get(pk=pk)
        settings = row.run["settings"]
        settings["count"] = "hi-lo"
        if row.exercise == "shoe":
            settings.update(PRESETS.get(settings.pop("preset"), {}), hides_totals=False)
        if row.exercise == "index-plays":
            for question in row.run.get("questions", ()):
                question.append("hi-lo")
        row.save(update_fields=["run"])


class Migration(migrations.Migration):
    dependencies = [("games", "0027_decision_codes")]

    operations = [migrations.RunPython(name_counts_and_rules, migrations.RunPython.noop)]
