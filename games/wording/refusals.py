from django.utils.translation import gettext

from games.rules.cards import CardName
from games.rules.errors import Refusal, Thousands
from games.rules.hand import MoveNames
from games.rules.money import Cents
from games.wording.cards import card_name
from games.wording.moves import move_label
from games.wording.numbers import dollars, number


def explain(refusal: Refusal) -> str:
    """`str(refusal)`, in the viewer's language."""
    message = gettext(refusal.message)
    if not refusal.figures:
        return message
    return message % {name: _written(figure) for name, figure in refusal.figures.items()}


def _written(figure: object) -> object:
    match figure:
        case Cents():
            return dollars(figure)
        case Thousands():
            return number(int(figure))
        case CardName():
            return card_name(figure)
        case MoveNames():
            return ", ".join(map(move_label, figure))
        case Refusal():
            return explain(figure)
    return figure
