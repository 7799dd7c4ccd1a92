from dataclasses import dataclass
from typing import NamedTuple

from django.urls import reverse

from games.course.sentences import fill
from games.course.steps import Step
from games.models.kinds import BLACKJACK_GAMES


class Use(NamedTuple):
    """Where to use what a lesson taught."""

    route: str
    label: str

    @property
    def has_bets(self) -> bool:
        return self.route in BLACKJACK_GAMES


@dataclass(frozen=True, kw_only=True)
class Lesson:
    # Its address, which is also stored.
    key: str
    name: str
    # One line for the path, beside the `cover` cards.
    about: str
    cover: str
    steps: tuple[Step, ...]
    # What to remember, for the last page.
    takeaway: str
    use: Use
    # The words that it teaches, with their meanings.
    words: dict[str, str]

    @property
    def title(self) -> str:
        return fill(self.name)

    @property
    def url(self) -> str:
        return reverse("lesson", args=[self.key])
