"""Setting work, and making exceptions for one pupil."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from games.classes import roster
from games.classes.lock import changing
from games.common.errors import Stale
from games.common.transactions import one_time_key
from games.matches import flow, phases
from games.matches.services import new_match, open_match
from games.models import Match, MatchEntry, Player
from games.models.classes import Classroom, Extension, LessonSet, Pupil
from games.models.matches import Pace
from games.models.rooms import ClosedBy
from games.rules.errors import Refusal

MOST_WORK = 200


def set_match(classroom: Classroom, teacher: Player, key: str, **terms: Any) -> Match:
    with changing(classroom):
        _check_room(classroom)
        return open_match(teacher, key, classroom=classroom, **terms)


def set_lessons(
    classroom: Classroom,
    teacher: Player,
    key: str,
    name: str,
    lessons: Sequence[str],
    due: datetime,
) -> None:
    fields = {"name": name, "lessons": list(lessons), "due_at": due}
    with changing(classroom):
        _check_room(classroom)
        key = one_time_key(f"lessons:{classroom.pk}", teacher, key)
        classroom.lesson_sets.get_or_create(key=key, defaults=fields)


def move_due_date(work: Match | LessonSet, due: datetime) -> None:
    """Homework that has closed opens again."""
    assert work.classroom
    with changing(work.classroom):
        if isinstance(work, LessonSet):
            LessonSet.objects.filter(pk=work.pk).update(due_at=due)
        else:
            with flow.changing(work.code) as state:
                phases.move_closing_time(state.match, due)


def withdraw(work: Match | LessonSet) -> None:
    """For work that was set by mistake. A lesson's stars stay with the pupil."""
    assert work.classroom
    with changing(work.classroom):
        if isinstance(work, Match):
            copies = Match.objects.filter(extension__match=work)
            entries = MatchEntry.objects.filter(match__in=[work, *copies])
            locked = entries.select_for_update(no_key=True).order_by("pk")
            if any(entry.started_at for entry in locked):
                raise Refusal("Pupils have begun that match, so its marks are kept.")
            Match.objects.filter(rematch_of=work).update(rematch_of=None)
            copies.delete()
        work.delete()


def extend(
    pupil: Pupil, work: Match | LessonSet, due: datetime, step: str, *, is_new_attempt: bool
) -> None:
    """`step` is the number of the attempt that the teacher was looking at."""
    with changing(pupil.classroom):
        if isinstance(work, LessonSet):
            pupil.extensions.update_or_create(lesson_set=work, defaults={"due_at": due})
            return
        latest = pupil.extensions.filter(match=work).order_by("pk").last()
        attempt, player = latest.attempt if latest else 1, roster.player_of(pupil)
        if step != str(attempt):
            raise Stale("They have already been given another attempt.")
        if work.is_together and not work.closed_at:
            raise Refusal("That match is still being played. Let it end first.")
        if work.closed_by == ClosedBy.STAFF:
            raise Refusal("The site's staff ended that match, so it cannot be opened again.")
        current = latest.own_match if latest and latest.own_match else work
        with flow.changing(current.code) as state:
            entry = state.member_of(player)
            begun = entry if entry and entry.started_at and not entry.is_removed else None
            _check_fits(current, begun, is_new_attempt)
            if latest and not is_new_attempt:
                return phases.move_closing_time(state.match, due)
            if latest and not current.closed_at:
                phases.end(state.match, ClosedBy.HOST)
            own_match = _copy_for(pupil, work, due, None if is_new_attempt else begun)
        Extension.objects.create(
            pupil=pupil, match=work, own_match=own_match, attempt=attempt + is_new_attempt
        )


def _check_fits(match: Match, begun: MatchEntry | None, is_new_attempt: bool) -> None:
    if is_new_attempt and not begun:
        raise Refusal("They have not begun this attempt. Give them more time instead.")
    is_finished = begun and (match.is_together or begun.last_finished == match.hand_count)
    if is_finished and not is_new_attempt:
        raise Refusal("They have finished this attempt. Give them another instead.")


def _copy_for(pupil: Pupil, work: Match, due: datetime, so_far: MatchEntry | None) -> Match:
    """A match of their own with the same hands, so that the class's can close on time."""
    copy = new_match(
        None,
        hands=list(work.hands.values()),
        pace=Pace.OWN,
        closes_at=due,
        name=work.name,
        classroom=pupil.classroom,
    )
    copy.is_locked = True
    copy.save()
    if so_far:
        entry = MatchEntry.objects.get(pk=so_far.pk)
        entry.pk, entry.match = None, copy
    else:
        assert pupil.player
        entry = MatchEntry(match=copy, player=pupil.player, name=pupil.name, is_named_by_host=True)
    entry.save()
    phases.reopen(copy)
    return copy


def _check_room(classroom: Classroom) -> None:
    pieces = classroom.match_set.filter(extension=None).count() + classroom.lesson_sets.count()
    if pieces >= MOST_WORK:
        raise Refusal(
            "A class has at most %(most)s pieces of work. Open a new class.", most=MOST_WORK
        )
