"""Each game's figures, for a period and for each of its steps."""

from collections import Counter
from datetime import date
from typing import NamedTuple

from games.admin.stats.period import Period
from games.models import GameKind, Part
from games.models.totals import GameDay
from games.rules.guess import Ending

HAND_OUTCOMES = ("blackjack", "win", "push", "surrender", "lose", "bust")
GUESS_OUTCOMES = (Part.SOLVED, Ending.GAVE_UP.value, Ending.TIME.value)
RACES_CUT_SHORT = (Part.CLOSED, Part.STOPPED, Part.REMOVED)
COLUMNS = (
    *("rounds", "sessions", "session_seconds", "staked", "take"),
    *(*HAND_OUTCOMES, Part.SAT_OUT, *GUESS_OUTCOMES),
    *("tries", "par", "within_par", *RACES_CUT_SHORT),
)
_POSSIBLE_OUTCOMES = {
    GameKind.CLASSIC: ("win", "push", "lose", "bust"),
    GameKind.CASINO: HAND_OUTCOMES,
    GameKind.GUESS: GUESS_OUTCOMES + RACES_CUT_SHORT,
}


def duration_in_words(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    if minutes >= 60:
        hours, minutes = divmod(round(seconds / 60), 60)
        return f"{hours:,} h {minutes} min"
    return f"{minutes} min {rest} s" if minutes else f"{rest} s"


class GameFigures(NamedTuple):
    game: GameKind
    # Both by the names in COLUMNS.
    total: Counter[str]
    steps: dict[date, Counter[str]]

    @property
    def name(self) -> str:
        return self.game.name.capitalize()

    @property
    def is_guess(self) -> bool:
        return self.game == GameKind.GUESS

    @property
    def mean_session(self) -> str:
        seconds = self._ratio("session_seconds", "sessions")
        return "-" if seconds is None else duration_in_words(seconds)

    @property
    def take_share(self) -> str:
        share = self._ratio("take", "staked")
        return "-" if share is None else f"{share:+.2%}"

    @property
    def mean_tries(self) -> float | None:
        return self._ratio("tries", "solved")

    @property
    def mean_par(self) -> float | None:
        return self._ratio("par", "solved")

    @property
    def outcomes(self) -> list[tuple[str, int, float]]:
        """Each one's count and percentage: of hands, or of seats in guess games."""
        names = _POSSIBLE_OUTCOMES[self.game]
        whole = sum(self.total[name] for name in names) or 1
        return [(name, self.total[name], 100 * self.total[name] / whole) for name in names]

    def by_step(self, column: str) -> list[int]:
        return [figures[column] for figures in self.steps.values()]

    def _ratio(self, column: str, per: str) -> float | None:
        return self.total[column] / self.total[per] if self.total[per] else None


def game_figures(period: Period) -> list[GameFigures]:
    found = {
        game.value: GameFigures(game, Counter(), {start: Counter() for start in period.starts()})
        for game in period.games
    }
    days = GameDay.objects.filter(day__range=period.days, game__in=period.games)
    for day, game, *values in days.values_list("day", "game", *COLUMNS):
        amounts = dict(zip(COLUMNS, values, strict=True))
        found[game].total.update(amounts)
        found[game].steps[period.step.start_of(day)].update(amounts)
    return list(found.values())
