from typing import NamedTuple

from django.db import models
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy

from games.rules.guess import MAX_RACERS
from games.rules.ruleset import MAX_SEATS


class GameKind(models.TextChoices):
    """Each value is also the name of the route to one's own table."""

    CLASSIC = "classic", gettext_lazy("Classic blackjack")
    CASINO = "casino", gettext_lazy("Casino blackjack")
    GUESS = "guess", gettext_lazy("Guess a number")


BLACKJACK_GAMES = (GameKind.CLASSIC, GameKind.CASINO)


class SharedTable(NamedTuple):
    title: str | Promise
    seats: int


SHARED_TABLES: dict[str, SharedTable] = {
    GameKind.CLASSIC: SharedTable(GameKind.CLASSIC.label, MAX_SEATS),
    GameKind.CASINO: SharedTable(GameKind.CASINO.label, MAX_SEATS),
    GameKind.GUESS: SharedTable(gettext_lazy("Guess race"), MAX_RACERS),
}
