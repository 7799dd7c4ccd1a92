"""A class as its pupil sees it. For a pupil with a card, this is the home page."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games.accounts.sessions import IS_SHARED_COMPUTER
from games.classes import joining
from games.classes.gradebook import Gradebook, State
from games.classes.selectors import live_rooms
from games.classes.views.rooms import open_class_table
from games.common.requests import is_htmx
from games.course.selectors import next_lesson
from games.matches import daily
from games.models.classes import Pupil
from games.models.tokens import new_code
from games.rules.errors import Refusal
from games.wording.refusals import explain


def pupils_home(request: HttpRequest, pupil: Pupil) -> HttpResponse:
    classroom, player = pupil.classroom, pupil.player
    assert player
    context: dict[str, object] = {
        "classroom": classroom,
        "live": live_rooms(classroom, with_bets=classroom.has_tables),
    }
    if request.method == "POST":
        try:
            return _answer(request, pupil)
        except Refusal as refusal:
            context["error"] = explain(refusal)
    elif is_htmx(request):
        return render(request, "classes/live.html", context)
    [(_pupil, cells)] = Gradebook(classroom, [pupil]).rows
    # A match that is played together is in `live` until it ends.
    cells = [cell for cell in cells if cell.due_at or cell.goes[-1].match.closed_at]
    due = [
        cell
        for cell in cells
        if cell.state is not State.DONE and not (cell.goes and cell.goes[-1].match.closed_at)
    ]
    context |= {
        "due": sorted(due, key=lambda cell: cell.due_at or cell.work.row.created_at),
        "past": [cell for cell in reversed(cells) if cell not in due],
        "daily": daily.status_of(player),
        "next_lesson": next_lesson(player),
        "is_shared_computer": IS_SHARED_COMPUTER in request.session,
        "new_key": new_code,
    }
    return render(request, "classes/pupils_home.html", context)


def _answer(request: HttpRequest, pupil: Pupil) -> HttpResponse:
    assert pupil.player
    match request.POST.get("do"):
        case "own-device":
            joining.keep_signed_in(request)
            messages.success(request, _("You will stay signed in on this device."))
            return redirect("home")
        case "open-table":
            return redirect(open_class_table(request, pupil.classroom, pupil.player))
    raise Refusal("Only a teacher can do that.")
