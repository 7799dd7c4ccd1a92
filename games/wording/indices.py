from django.utils.translation import gettext as _

from games.coach.counts import value_name
from games.coach.indices.plays import TENS, IndexPlay
from games.rules.hand import Move
from games.wording.moves import move_label


def play_name(play: IndexPlay) -> str:
    """Such as "Hold 16 against 10"."""
    blanks = {"move": move_label(play.move), "hand": play.hand, "up": value_name(play.up)}
    if play.move is Move.INSURE:
        return blanks["move"]
    if play.hand == TENS:
        # Translators: an index play. The move is a button's label, and tens are a pair of them.
        return _("%(move)s tens against %(up)s") % blanks
    # Translators: an index play. The move is a button's label, and the hand is such as 16 or A,8.
    return _("%(move)s %(hand)s against %(up)s") % blanks
