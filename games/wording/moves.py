from django.utils.translation import pgettext_lazy

from games.rules.hand import Move

_LABELS = {
    Move.DRAW: pgettext_lazy("move", "Draw Card"),
    Move.HOLD: pgettext_lazy("move", "Hold"),
    Move.DOUBLE: pgettext_lazy("move", "Double"),
    Move.SPLIT: pgettext_lazy("move", "Split"),
    Move.SURRENDER: pgettext_lazy("move", "Surrender"),
    Move.INSURE: pgettext_lazy("move", "Insure"),
    Move.DECLINE: pgettext_lazy("move", "Decline"),
}
_KEYS = {
    # Translators: keep the keys as they are, so that none comes to mean two things.
    Move.DRAW: pgettext_lazy("the key for Draw Card", "C"),
    Move.HOLD: pgettext_lazy("the key for Hold", "H"),
    Move.DOUBLE: "X",
    Move.SPLIT: "P",
    Move.SURRENDER: "R",
    Move.INSURE: "I",
    Move.DECLINE: "N",
}


def move_label(move: Move | str) -> str:
    """A button's name. A sentence can hold it as a name, and never as a verb."""
    return str(_LABELS[Move(move)])


def move_key(move: Move) -> str:
    return str(_KEYS[move])
