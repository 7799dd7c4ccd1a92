from fractions import Fraction

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.wording.numbers import number


def tries_in_words(tries: int) -> str:
    """For where it stands alone. A sentence has a plural of its own."""
    return ngettext("%(tries)s try", "%(tries)s tries", tries) % {"tries": tries}


def tries_given_up(tries: Fraction) -> str:
    """Never rounded to nothing, which means best play."""
    if 0 < tries < Fraction(1, 100):
        # Translators: less than, as in "under 0.01".
        return _("under %(number)s") % {"number": number(0.01)}
    return number(float(tries), ",.2f") if tries else "0"
