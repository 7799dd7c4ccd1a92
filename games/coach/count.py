"""The ways to count cards. Cards are values here, with an ace as 1."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from games.coach.situation import Situation
from games.rules.cards import DECK
from games.rules.errors import Refusal
from games.rules.typed import one_line, quoted


class CountSystem(NamedTuple):
    """A count. Each is balanced: a whole deck adds up to 0."""

    # In addresses, on the command line and in the database.
    key: str
    title: str
    # What each card adds to the running count, aces first and tens last.
    tags: tuple[int, ...]

    @property
    def level(self) -> int:
        """The largest tag. With tags of 2, true counts are about twice as large."""
        return max(map(abs, self.tags))

    def running_count(self, seen: Iterable[int]) -> int:
        return sum(self.tags[value - 1] for value in seen)


HI_LO = CountSystem("hi-lo", "Hi-Lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1))
SYSTEMS = {
    system.key: system
    for system in (
        HI_LO,
        CountSystem("hi-opt-1", "Hi-Opt I", (0, 0, 1, 1, 1, 1, 0, 0, 0, -1)),
        CountSystem("hi-opt-2", "Hi-Opt II", (0, 1, 1, 2, 2, 1, 1, 0, 0, -2)),
        CountSystem("omega-2", "Omega II", (0, 1, 1, 2, 2, 2, 1, 0, -1, -2)),
        CountSystem("zen", "Zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2)),
    )
}


def read_system(text: str) -> CountSystem:
    """From its key or its title, in any case: "hi-opt-2", "Hi-Opt II" or "hiopt2"."""

    def letters(name: str) -> str:
        return re.sub(r"[\W_]", "", one_line(name).lower())

    for system in SYSTEMS.values():
        if letters(text) in (letters(system.key), letters(system.title)):
            return system
    raise Refusal(
        "There is no count %(typed)s. The counts are %(counts)s.",
        typed=quoted(text),
        counts=", ".join(SYSTEMS),
    )


def true_count(running: int, unseen_cards: int) -> int:
    """Over the decks not seen, rounded down: -0.5 is -1."""
    return running * len(DECK) // max(unseen_cards, 1)


def true_count_of(situation: Situation, system: CountSystem) -> int:
    # The count starts again once the cards come from the next shoe.
    shoe = situation.unseen if sum(situation.unseen) > 1 else situation.next_shoe
    # A whole shoe counts 0, so what was seen is the opposite of what is left.
    running = -sum(tag * left for tag, left in zip(system.tags, shoe, strict=False))
    return true_count(running, sum(shoe))
