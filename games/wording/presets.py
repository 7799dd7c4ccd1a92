"""What the presets are called."""

from django.utils.functional import Promise
from django.utils.translation import pgettext_lazy

from games.rules.presets import Preset

_TITLES: dict[str, str | Promise] = {
    "strip": pgettext_lazy("a kind of blackjack table", "Six-deck"),
    # Translators: the old centre of Las Vegas.
    "downtown": pgettext_lazy("a kind of blackjack table", "Downtown"),
    "atlantic-city": pgettext_lazy("a kind of blackjack table", "Atlantic City"),
    "european": pgettext_lazy("a kind of blackjack table", "European"),
    "six-to-five": "6:5",
}


def preset_title(preset: Preset) -> str:
    return str(_TITLES[preset.key])
