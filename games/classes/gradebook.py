"""Pupils by work. It takes the same few queries for a class of any size."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from django.utils import timezone

from games.course.lesson import Lesson
from games.course.lessons import LESSONS
from games.models import Match, MatchEntry
from games.models.classes import Classroom, Extension, LessonSet, Pupil
from games.models.training import LessonProgress


class State(StrEnum):
    NOT_STARTED = "not-started"
    BEGUN = "begun"
    # It is past its date, and not finished.
    LATE = "late"
    DONE = "done"


@dataclass
class Work:
    """A match or a set of lessons."""

    row: Match | LessonSet

    def __str__(self) -> str:
        return str(self.row)

    @property
    def key(self) -> str:
        """What a form calls it."""
        return f"{'match' if self.match else 'lessons'}-{self.row.pk}"

    @property
    def match(self) -> Match | None:
        return self.row if isinstance(self.row, Match) else None

    @cached_property
    def lessons(self) -> list[Lesson]:
        return [] if isinstance(self.row, Match) else [LESSONS[key] for key in self.row.lessons]

    @property
    def out_of(self) -> int:
        return self.match.hand_count if self.match else len(self.lessons)

    @property
    def due_at(self) -> datetime | None:
        return _due_at(self.row) if isinstance(self.row, Match) else self.row.due_at


class Go(NamedTuple):
    """One attempt at a match."""

    number: int
    match: Match
    entry: MatchEntry | None


class Cell(NamedTuple):
    work: Work
    state: State
    # Hands right in the latest attempt that was begun, or lessons finished. None if not begun.
    score: int | None
    due_at: datetime | None
    # Oldest first.
    goes: Sequence[Go] = ()
    # By the lesson's address. It is 0 for one that is only begun.
    stars: dict[str, int] | None = None
    has_more_time: bool = False
    was_late: bool = False

    @property
    def attempt(self) -> int:
        return self.goes[-1].number if self.goes else 1

    @property
    def lessons(self) -> list[tuple[Lesson, int]]:
        return [(lesson, (self.stars or {}).get(lesson.key, 0)) for lesson in self.work.lessons]


class Column(NamedTuple):
    work: Work
    done: int
    # Those who have not done it, each with their cell.
    missing: list[tuple[Pupil, Cell]]


class Gradebook:
    def __init__(self, classroom: Classroom, pupils: Sequence[Pupil]) -> None:
        self.pupils, self._now = pupils, timezone.now()
        self._matches = classroom.match_set.in_bulk()
        self._extensions: defaultdict[tuple[int, str], list[Extension]] = defaultdict(list)
        copies = set()
        for extension in Extension.objects.filter(pupil__classroom=classroom).order_by("pk"):
            is_match = extension.match_id is not None
            key = (
                f"match-{extension.match_id}" if is_match else f"lessons-{extension.lesson_set_id}"
            )
            self._extensions[extension.pupil_id, key].append(extension)
            copies.add(extension.own_match_id)
        matches = [match for match in self._matches.values() if match.pk not in copies]
        rows: list[Match | LessonSet] = [*matches, *classroom.lesson_sets.all()]
        self.work = [Work(row) for row in sorted(rows, key=lambda row: (row.created_at, row.pk))]
        players = [pupil.player_id for pupil in pupils if pupil.player_id]
        entries = MatchEntry.objects.filter(match__classroom=classroom, player__in=players)
        self._entries = {(entry.player_id, entry.match_id): entry for entry in entries}
        progress = LessonProgress.objects.filter(player__in=players).defer("run")
        self._progress = {(row.player_id, row.lesson): row for row in progress}

    @cached_property
    def rows(self) -> list[tuple[Pupil, list[Cell]]]:
        return [(pupil, [self._cell(pupil, work) for work in self.work]) for pupil in self.pupils]

    @cached_property
    def columns(self) -> list[Column]:
        """Newest first."""
        columns = []
        for index, work in reversed(list(enumerate(self.work))):
            cells = ((pupil, cells[index]) for pupil, cells in self.rows)
            missing = [(pupil, cell) for pupil, cell in cells if cell.state is not State.DONE]
            columns.append(Column(work, len(self.pupils) - len(missing), missing))
        return columns

    def goes(self) -> Iterator[Go]:
        return (go for _, cells in self.rows for cell in cells for go in cell.goes)

    def _cell(self, pupil: Pupil, work: Work) -> Cell:
        extensions = self._extensions.get((pupil.pk, work.key), [])
        if isinstance(work.row, Match):
            return self._match_cell(pupil.player_id or 0, work, work.row, extensions)
        due = max([work.row.due_at, *(extension.due_at or self._now for extension in extensions)])
        found = (self._progress.get((pupil.player_id or 0, key)) for key in work.row.lessons)
        begun = [progress for progress in found if progress]
        finished = [progress for progress in begun if progress.stars]
        return Cell(
            work,
            _state(len(finished) == work.out_of, due <= self._now, bool(begun)),
            len(finished) if begun else None,
            due,
            stars={progress.lesson: progress.stars for progress in begun},
            has_more_time=due > work.row.due_at,
            was_late=any(row.finished_at and row.finished_at > due for row in finished),
        )

    def _match_cell(
        self, player_id: int, work: Work, match: Match, extensions: list[Extension]
    ) -> Cell:
        # More time takes the place of the attempt that it continues.
        matches = {1: match} | {
            extension.attempt: self._matches[extension.own_match_id or 0]
            for extension in extensions
        }
        goes = [Go(number, own, self._begun(player_id, own)) for number, own in matches.items()]
        _, latest, entry = goes[-1]
        is_closed = latest.closed_at is not None or (latest.is_overdue and not latest.is_together)
        if latest.is_together:
            state = _state(bool(entry) and is_closed, False, bool(entry))
        else:
            is_done = entry is not None and entry.last_finished == latest.hand_count
            state = _state(is_done, is_closed, bool(entry))
        score = next((go.entry.right for go in reversed(goes) if go.entry), None)
        has_more_time = bool(extensions) and len(goes) == 1
        return Cell(work, state, score, _due_at(latest), goes, has_more_time=has_more_time)

    def _begun(self, player_id: int, match: Match) -> MatchEntry | None:
        entry = self._entries.get((player_id, match.pk))
        return entry if entry and entry.started_at and not entry.is_removed else None


def _due_at(match: Match) -> datetime | None:
    return None if match.is_together else match.closed_at or match.deadline


def _state(is_done: bool, is_overdue: bool, is_begun: bool) -> State:
    if is_done:
        return State.DONE
    if is_overdue:
        return State.LATE
    return State.BEGUN if is_begun else State.NOT_STARTED
