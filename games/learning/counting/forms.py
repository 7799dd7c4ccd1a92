"""The rules that an exercise is played by. Its form starts from those of the learner's table."""

from dataclasses import replace
from typing import Any

from django import forms

from games.blackjack.forms import CasinoRulesForm
from games.coach.count import SYSTEMS, CountSystem
from games.common.fields import PickField
from games.rules.ruleset import CASINO, OPTIONS, Rules

USUAL_PENETRATION = 75


class ExerciseForm(forms.Form):
    def main_fields(self) -> list[forms.BoundField]:
        return list(self)


class ExerciseRulesForm(CasinoRulesForm, ExerciseForm):
    penetration: PickField | None = None

    def main_fields(self) -> list[forms.BoundField]:
        folded = {field.name for field in self.rule_fields()}
        return [field for field in self if field.name not in folded]

    def rule_fields(self) -> list[forms.BoundField]:
        return [self[key] for key in OPTIONS if key != "penetration"]


def settings_for(rules: Rules) -> dict[str, Any]:
    """As a form would send them, with a shoe that lasts."""
    options = {key: getattr(rules, key) for key in OPTIONS}
    return {**options, "penetration": rules.penetration or USUAL_PENETRATION}


def rules_in(settings: dict[str, Any]) -> Rules:
    """An exercise that deals no hands has no rules among its settings."""
    options = {key: settings[key] for key in OPTIONS if key in settings}
    return replace(CASINO, **{"penetration": USUAL_PENETRATION, **options})


def system_in(settings: dict[str, Any]) -> CountSystem:
    """A run keeps the count that it began with."""
    return SYSTEMS[settings["count"]]
