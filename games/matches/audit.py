"""Replays every marked hand of every match, and checks the scores against it."""

from collections import Counter
from collections.abc import Iterator
from math import isclose

from games.common.transactions import snapshot
from games.history.audit import BATCH, DAMAGE
from games.matches import daily
from games.matches.scoring import Score, marked
from games.models import Match, MatchEntry


def match_mismatches() -> list[str]:
    """One line for each thing that does not add up. Safe while the site is serving."""
    with snapshot():
        return [line for match in Match.objects.order_by("id").iterator() for line in _match(match)]


def _match(match: Match) -> Iterator[str]:
    scores: Counter[int] = Counter()
    for entry in match.entries.order_by("id").iterator(BATCH):
        who = f"Match {match.pk}, player {entry.player_id}"
        try:
            yield from (f"{who}: {line}" for line in _entry(match, entry))
        except DAMAGE as error:
            yield f"{who}: the hands do not replay: {error}"
        if entry.last_finished == match.hand_count:
            scores[entry.right] += 1
    if match.day and scores != daily.scores_of(match):
        yield f"Match {match.pk}: the day's count of scores differs from its players' scores."


def _entry(match: Match, entry: MatchEntry) -> Iterator[str]:
    replayed = []
    for number, hand in match.hands.items():
        if (stored := entry.attempt(number)) and stored.mark:
            replayed.append(true := marked(hand, stored.moves))
            if not _same(Score.over([stored]), Score.over([true])):
                yield f"the mark of hand {number} differs from its replay."
    if not _same(kept := Score.of(entry), right := Score.over(replayed)):
        yield f"the score is stored as {tuple(kept)}, but the replay gives {tuple(right)}."


def _same(one: Score, other: Score) -> bool:
    """Another machine may round the last digit of a value the other way."""
    return all(isclose(a, b, abs_tol=1e-6) for a, b in zip(one, other, strict=True))
