from django.db import models


class GameKind(models.TextChoices):
    CLASSIC = "classic", "Classic blackjack"
    CASINO = "casino", "Casino blackjack"
    GUESS = "guess", "Guess a number"


BLACKJACK_GAMES = (GameKind.CLASSIC, GameKind.CASINO)
