"""A match's results: for the host's grid and spreadsheet, and as a record."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Any, NamedTuple

from django.utils.translation import pgettext_lazy

from games.coach.set_hands import record_of
from games.matches.standings import Standing, standings
from games.models import Match, MatchEntry
from games.models.matches import Attempt, Mark
from games.rules import record

MARK_WORDS = {
    Mark.RIGHT: pgettext_lazy("how a hand was played", "right"),
    Mark.WRONG: pgettext_lazy("how a hand was played", "wrong"),
    Mark.LATE: pgettext_lazy("how a hand was played", "out of time"),
    None: pgettext_lazy("how a hand was played", "not played"),
}

MARK_SIGNS = {Mark.RIGHT: "✓", Mark.WRONG: "✗", Mark.LATE: "…", None: "·"}


class Result(NamedTuple):
    entry: MatchEntry
    standing: Standing
    # One for each hand. None until it has its mark.
    attempts: list[Attempt | None]

    @property
    def marks(self) -> list[Mark | None]:
        return [attempt.mark if attempt else None for attempt in self.attempts]


def marked_attempts(match: Match, entry: MatchEntry) -> list[Attempt | None]:
    return [
        attempt if attempt and attempt.mark else None for attempt in map(entry.attempt, match.hands)
    ]


def results(match: Match, entries: Iterable[MatchEntry]) -> list[Result]:
    by_id = {entry.pk: entry for entry in entries if not entry.is_removed}
    ranked = standings(list(by_id.values()))
    return [
        Result(by_id[row.entry_id], row, marked_attempts(match, by_id[row.entry_id]))
        for row in ranked
    ]


def hand_names(match: Match) -> list[str]:
    """Played together, a hand that has not been dealt is blank: its host may be playing too."""
    dealt = match.number if match.is_together and not match.closed_at else match.hand_count
    return [hand.name if number <= dealt else "" for number, hand in match.hands.items()]


def sheet_header(match: Match) -> list[str]:
    by_hand = [f"{column}_{number}" for column in ("hand", "cards") for number in match.hands]
    return ["name", "place", "right", "played", "given_up", *by_hand]


def sheet_rows(match: Match) -> Iterator[list[object]]:
    for result in results(match, match.entries.order_by("pk")):
        row, score = result.standing, result.standing.score
        figures = row.place, score.right, score.played, Decimal(f"{score.given_up:.4f}")
        marks = (str(MARK_WORDS[mark]) for mark in result.marks)
        yield [result.entry.name_for_host, *figures, *marks, *hand_names(match)]


def match_record(match: Match) -> dict[str, Any]:
    players = [
        {
            "place": row.place,
            "right": row.score.right,
            "played": row.score.played,
            "given_up": row.score.given_up,
            "rounds": [
                record_of(hand, attempt.moves) if attempt else None
                for hand, attempt in zip(match.hands.values(), attempts, strict=True)
            ],
        }
        for _, row, attempts in results(match, match.entries.order_by("pk"))
    ]
    return {"format": record.FORMAT, "game": "match", "players": players}
