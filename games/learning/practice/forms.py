from typing import Any

from django import forms

from games.common.fields import PickField
from games.models import GameKind
from games.rules.presets import PRESETS

_KINDS = {"": "All", "hard": "Hard totals", "soft": "Soft totals"}


class DrillSettingsForm(forms.Form):
    kind = PickField({**_KINDS, "pair": "Pairs"}, label="Hands")
    preset = PickField(
        {"": "As at my table", **{preset.key: preset.title for preset in PRESETS}}, label="Rules"
    )
    seconds = PickField(
        {0: "No clock", **{n: f"{n} seconds" for n in (10, 5, 3)}}, label="Time for each hand"
    )
    goes_on = PickField({True: "Go on by itself", False: "Wait"}, label="After a right answer")

    def __init__(self, game: str, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        if game == GameKind.CLASSIC:
            self.fields["kind"] = PickField(_KINDS, label="Hands")
            del self.fields["preset"]
