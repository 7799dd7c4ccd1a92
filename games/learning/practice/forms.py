from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.common.fields import PickField
from games.learning.strategy_chart import BLOCK_TITLES
from games.models import GameKind
from games.rules.presets import PRESETS
from games.wording.numbers import in_seconds
from games.wording.rules import preset_title


class DrillSettingsForm(forms.Form):
    def __init__(self, game: str, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        kinds = {kind: str(title) for kind, title in BLOCK_TITLES.items()}
        presets = {preset.key: preset_title(preset) for preset in PRESETS}
        clocks = {seconds: in_seconds(seconds) for seconds in (10, 5, 3)}
        if game == GameKind.CLASSIC:
            del kinds["pair"]
        self.fields["kind"] = PickField(
            {"": pgettext("kinds of hand", "All"), **kinds}, label=_("Hands")
        )
        if game != GameKind.CLASSIC:
            self.fields["preset"] = PickField(
                {"": _("As at my table"), **presets}, label=_("Rules")
            )
        self.fields["seconds"] = PickField(
            {0: _("No clock"), **clocks}, label=_("Time for each hand")
        )
        self.fields["goes_on"] = PickField(
            {True: _("Go on by itself"), False: pgettext("after a right answer", "Wait")},
            label=_("After a right answer"),
        )
