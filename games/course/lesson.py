from dataclasses import dataclass
from typing import NamedTuple

from django.urls import reverse

from games.course.sentences import Text
from games.course.steps import Step
from games.models.kinds import BLACKJACK_GAMES


class Use(NamedTuple):
    """Where to use what a lesson taught."""

    route: str
    label: Text

    @property
    def has_bets(self) -> bool:
        return self.route in BLACKJACK_GAMES


@dataclass(frozen=True, kw_only=True)
class Lesson:
    # Its address, which is also stored.
    key: str
    name: Text
    # One line for the path, beside the `cover` cards.
    about: Text
    cover: str
    steps: tuple[Step, ...]
    # What to remember, for the last page.
    takeaway: Text
    use: Use
    # The words that it teaches, each as "*word*: Its meaning."
    words: tuple[Text, ...]

    @property
    def title(self) -> str:
        return str(self.name)

    @property
    def url(self) -> str:
        return reverse("lesson", args=[self.key])
