from django.db import models
from django.utils.translation import gettext_lazy


class GameKind(models.TextChoices):
    """Each value is also the name of the route to one's own table."""

    CLASSIC = "classic", gettext_lazy("Classic blackjack")
    CASINO = "casino", gettext_lazy("Casino blackjack")
    GUESS = "guess", gettext_lazy("Guess a number")


BLACKJACK_GAMES = (GameKind.CLASSIC, GameKind.CASINO)
