"""The gradebook, and one pupil's part of it. All of this is for the class's teachers."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.safestring import SafeString
from django.views.decorators.http import require_safe

from games.classes import ending, roster, work
from games.classes.gradebook import Cell, Gradebook
from games.classes.mistakes import commonest_mistakes
from games.classes.views.lookups import posted_work, taught_class
from games.coach.set_hands import game_after
from games.common.regions import render_region
from games.common.requests import page_or_form
from games.common.spreadsheet import csv_response, is_for_excel
from games.common.transactions import snapshot
from games.course.selectors import all_progress, path_of
from games.learning.bars import move_bars
from games.matches.forms import read_closing_time
from games.matches.results import MARK_WORDS, marked_attempts
from games.matches.services import USUAL_HOMEWORK
from games.models.classes import Classroom, Pupil
from games.models.tokens import new_code
from games.rooms.names import free_name
from games.rules.errors import Refusal
from games.wording.reasons import why
from games.wording.refusals import explain


@require_safe
def gradebook_page(request: HttpRequest, code: str) -> HttpResponse:
    classroom, _ = taught_class(request, code)
    book = _gradebook(classroom)
    mistakes = commonest_mistakes(book.goes())
    context = {"classroom": classroom, "book": book, "mistakes": mistakes}
    context["all_typed"] = "\n".join(mistake.typed for mistake in mistakes)
    context["rows"] = [(pupil, list(map(_rendered, cells))) for pupil, cells in book.rows]
    context["undone"] = [column for column in book.columns if column.missing]
    return render(request, "classes/gradebook.html", context)


@require_safe
def sheet(request: HttpRequest, code: str) -> HttpResponse:
    classroom, _ = taught_class(request, code)
    book, header = _gradebook(classroom), ["name"]
    for piece in book.work:
        header.append(free_name(str(piece), header))
    rows = ([pupil.name, *(cell.score for cell in cells)] for pupil, cells in book.rows)
    filename = f"class-{classroom.pk}-{timezone.localdate()}.csv"
    return csv_response(filename, header, rows, for_excel=is_for_excel(request))


@require_safe
def mistake_page(request: HttpRequest, code: str, place: str) -> HttpResponse:
    """For a projector. It names nobody."""
    classroom, _ = taught_class(request, code)
    mistakes, index = commonest_mistakes(_gradebook(classroom).goes()), int(place) - 1
    if index >= len(mistakes):
        raise Http404
    choice = mistakes[index].choice
    context = {
        "classroom": classroom,
        "mistake": mistakes[index],
        "choice": choice,
        "why": why(choice.situation, choice.values),
        "bars": move_bars(choice.values),
        "next": index + 2 if index + 1 < len(mistakes) else None,
    }
    return render(request, "classes/mistake.html", context)


@page_or_form
def pupil_page(request: HttpRequest, code: str, pk: str) -> HttpResponse:
    classroom, _ = taught_class(request, code)
    pupil, context = get_object_or_404(classroom.pupils, pk=pk, is_waiting=False), dict[str, Any]()
    if request.method == "POST":
        try:
            return _answer(request, pupil)
        except Refusal as refusal:
            context |= {"error": explain(refusal), "typed": request.POST}
    with snapshot():
        [(_, cells)] = Gradebook(classroom, [pupil]).rows
    context |= {
        "classroom": classroom,
        "shown": pupil,
        "cells": [(cell, _hands(cell)) for cell in reversed(cells)],
        # What someone does with an account of their own is not the teacher's to see.
        "path": path_of(all_progress(pupil.player)) if pupil.has_card else [],
        "next_week": timezone.now() + USUAL_HOMEWORK,
        "new_key": new_code,
    }
    return render(request, "classes/pupil.html", context)


def _gradebook(classroom: Classroom) -> Gradebook:
    with snapshot():
        return Gradebook(classroom, roster.current_pupils(classroom))


def _rendered(cell: Cell) -> SafeString:
    """Of ten thousand cells, only a few dozen differ."""
    names = ("state", "score", "was_late", "attempt", "has_more_time")
    return render_region("classes/cell.html", **{name: getattr(cell, name) for name in names})


def _answer(request: HttpRequest, pupil: Pupil) -> HttpResponse:
    posted = request.POST
    match control := posted.get("do"):
        case "rename":
            roster.rename(pupil, posted.get("new_name", ""))
        case "more-time" | "another-attempt":
            piece = posted_work(request, pupil.classroom)
            due, step = read_closing_time(posted.get("closes", "")), posted.get("step", "")
            work.extend(pupil, piece, due, step, is_new_attempt=control == "another-attempt")
        case "erase" if pupil.is_removed:
            ending.erase_pupil(pupil)
            return redirect(pupil.classroom)
        case _:
            raise Refusal("A pupil's page has no such control.")
    return redirect(pupil)


def _hands(cell: Cell) -> list[dict[str, Any]]:
    """Each marked hand of each attempt, with its wrong moves pointed out."""
    hands = []
    for number, match, entry in cell.goes:
        attempts = marked_attempts(match, entry) if entry else []
        for hand, attempt in zip(match.hands.values(), attempts, strict=False):
            if attempt:
                moves = [
                    (
                        move,
                        game_after(hand, attempt.moves[:index]).hand_in_play.total,
                        index in attempt.mistakes,
                    )
                    for index, move in enumerate(attempt.moves)
                ]
                mark = {"mark": attempt.mark, "words": MARK_WORDS[attempt.mark]}
                hands.append({"attempt": number, "hand": hand, "moves": moves, **mark})
    return hands
