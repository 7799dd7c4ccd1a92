"""Who won a race, and how the room did against par."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from games.coach.guess_review import review_guesses
from games.guess.context import NumberLine, number_line
from games.guess.endings import ending_in_full
from games.rooms.places import place_in_words, places_by
from games.rules.guess import GuessState, par
from games.rules.round_log import Action, RoundLog
from games.wording.numbers import number, tries_given_up

BY_TRIES, BY_SKILL = "tries", "skill"
# These are shown with their guesses. The round's page has everyone's.
ON_THE_PODIUM = 3
GUESSES_SHOWN = 45
# The histogram's ends take in all that lie further from par.
FURTHEST_FROM_PAR = 3


class Finisher(NamedTuple):
    deal_index: int
    # None for someone who did not find their number.
    place: int | None
    name: str
    summary: str
    given_up: Fraction
    guesses: str = ""
    line: NumberLine | None = None


class Column(NamedTuple):
    label: str
    people: int
    # A percentage of the tallest.
    height: str
    is_par: bool


def is_by_skill(rules: dict[str, Any]) -> bool:
    return rules.get("ranking") == BY_SKILL


def finishers(log: RoundLog, guessers: list[GuessState], names: Sequence[str]) -> list[Finisher]:
    """In order, with those who found their number first."""
    by_skill, actions = is_by_skill(log.rules), log.by_seat()
    finished_at = {action.seat: order for order, action in enumerate(log.actions)}
    given_up = [review_guesses(guesser).given_up for guesser in guessers]

    def score(index: int) -> tuple[bool, Fraction | int, int]:
        guesser = guessers[index]
        if by_skill:
            return not guesser.solved, given_up[index], 0
        return not guesser.solved, len(guesser.guesses), finished_at.get(index, 0)

    places = places_by({index: score(index) for index in range(len(guessers))})
    return [
        Finisher(
            index,
            place if guessers[index].solved else None,
            names[index],
            _summary(guessers[index], actions[index], given_up[index] if by_skill else None),
            given_up[index],
        )
        for index, place in places.items()
    ]


def in_detail(finisher: Finisher, guesser: GuessState, most: int = GUESSES_SHOWN) -> Finisher:
    shown = guesser.guesses[-most:]
    guesses = "… " * (shown != guesser.guesses) + " → ".join(map(number, shown))
    return finisher._replace(guesses=guesses, line=number_line(guesser))


def own_place(mine: Finisher, everyone: Sequence[Finisher]) -> str:
    if mine.place is None:
        return _("You did not find your number, so you have no place.")
    is_shared = sum(other.place == mine.place for other in everyone) > 1
    if mine.place == 1 and not is_shared:
        return _("You won, out of %(players)s!") % {"players": len(everyone)}
    place = place_in_words(mine.place, is_shared=is_shared)
    # Translators: the place is such as "2nd" or "joint 2nd".
    return _("You came %(place)s of %(players)s.") % {"place": place, "players": len(everyone)}


def histogram(guessers: Sequence[GuessState]) -> tuple[Column, ...]:
    most = par(guessers[0].maximum)
    low, high = max(1, most - FURTHEST_FROM_PAR), most + FURTHEST_FROM_PAR
    found = Counter(
        min(max(len(guesser.guesses), low), high) for guesser in guessers if guesser.solved
    )
    labels = {tries: str(tries) for tries in range(low, high + 1)}
    # Translators: a narrow column's label. Par is as in golf.
    at_par = _("%(par)s par") % {"par": most}
    labels.update({low: f"≤{low}" if low > 1 else "1", high: f"{high}+", most: at_par})
    columns = [(label, found[tries], tries == most) for tries, label in labels.items()]
    columns.append(
        (pgettext("the secret number", "Not found"), len(guessers) - found.total(), False)
    )
    tallest = max(people for _, people, _ in columns)
    return tuple(
        Column(label, people, f"{100 * people / tallest:.0f}", is_par)
        for label, people, is_par in columns
    )


def _summary(guesser: GuessState, actions: list[Action], given_up: Fraction | None) -> str:
    if guesser.ended:
        return ending_in_full(guesser, actions)
    tries = len(guesser.guesses)
    blanks = {"tries": tries, "number": number(guesser.secret)}
    if not guesser.solved:
        return ngettext("%(tries)s try so far", "%(tries)s tries so far", tries) % blanks
    if given_up is None:
        # Translators: it follows a player's name.
        return (
            ngettext(
                "Found %(number)s in %(tries)s try", "Found %(number)s in %(tries)s tries", tries
            )
            % blanks
        )
    # Translators: `lost` is the tries lost against best play, such as "0.25" or "under 0.01".
    summary = ngettext(
        "Found %(number)s in %(tries)s try, giving up %(lost)s",
        "Found %(number)s in %(tries)s tries, giving up %(lost)s",
        tries,
    )
    return summary % {**blanks, "lost": tries_given_up(given_up)}
