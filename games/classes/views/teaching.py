"""A class as its teacher sees it. Its forms post back to it, and name their control in `do`."""

from collections.abc import Sequence
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.classes import cards, ending, roster, teachers, work
from games.classes.forms import SetLessonsForm, SetMatchForm
from games.classes.gradebook import Gradebook
from games.classes.selectors import live_rooms
from games.classes.views.lookups import cards_key, form_key, posted_id, posted_work, taught_class
from games.classes.views.rooms import open_class_table
from games.common.addresses import is_local
from games.common.language import in_class, page_language
from games.common.requests import link_to_share, page_or_form
from games.matches.forms import read_closing_time
from games.models import Player
from games.models.accounts import name_key
from games.models.classes import Classroom
from games.models.tokens import new_code
from games.rooms.invite import join_address, qr_code
from games.rooms.join_codes import join_code_of
from games.rules.errors import Refusal
from games.rules.typed import one_line
from games.wording.refusals import explain

CARDS_A_SHEET = 8


def teachers_page(request: HttpRequest, classroom: Classroom, teacher: Player) -> HttpResponse:
    control = request.POST.get("do", "")
    match_form = SetMatchForm(
        classroom,
        request.POST if control == "set-match" else None,
        host=teacher,
        initial={"hands": request.GET.get("hands", "")},
    )
    lessons_form = SetLessonsForm(request.POST if control == "set-lessons" else None)
    context: dict[str, Any] = {"match_form": match_form, "lessons_form": lessons_form}
    try:
        if match_form.is_valid():
            terms = match_form.terms()
            return redirect(work.set_match(classroom, teacher, form_key(request), **terms))
        if lessons_form.is_valid():
            name, lessons, due = map(
                lessons_form.cleaned_data.__getitem__, ("title", "lessons", "due")
            )
            work.set_lessons(classroom, teacher, form_key(request), name, lessons, due)
            return redirect(classroom)
        if request.method == "POST" and not match_form.is_bound and not lessons_form.is_bound:
            return _answer(request, classroom, teacher, control) or redirect(classroom)
    except Refusal as refusal:
        context |= {"error": explain(refusal), "failed": control, "typed": request.POST}
    return render(request, "classes/class.html", context | _context(classroom, teacher))


@page_or_form
def erase_page(request: HttpRequest, code: str) -> HttpResponse:
    classroom, _teacher = taught_class(request, code)
    context = {"classroom": classroom, **_what_goes(classroom)}
    if typed := request.POST.get("name"):
        if name_key(one_line(typed)) == name_key(classroom.name):
            ending.erase(classroom)
            messages.success(
                request, _("The class is erased, with all its names, cards and marks.")
            )
            return redirect("classes")
        context |= {"erase_error": _("That is not this class's name."), "typed": request.POST}
    return render(request, "classes/erase.html", context)


def cards_page(
    request: HttpRequest, classroom: Classroom, made: Sequence[cards.Card]
) -> HttpResponse:
    url = link_to_share(request, reverse("join"))
    shown = [(card, qr_code(f"{url}?code={card.code}")) for card in made]
    sheets = [shown[start : start + CARDS_A_SHEET] for start in range(0, len(shown), CARDS_A_SHEET)]
    context = {"classroom": classroom, "sheets": sheets, "count": len(made)}
    context |= {"address": join_address(request), "is_local": is_local(url)}
    context["cards_language"] = in_class(page_language(), classroom.language)
    return render(request, "classes/cards.html", context)


def _answer(
    request: HttpRequest, classroom: Classroom, teacher: Player, control: str
) -> HttpResponse | None:
    posted = request.POST
    match control:
        case "preview":
            lines = roster.preview(classroom, posted.get("names", ""))
            context = {"classroom": classroom, "typed": posted, "new_key": new_code}
            context["new"] = [line for line in lines if not line.doubt]
            context["doubtful"] = [line for line in lines if line.doubt]
            return render(request, "classes/preview.html", context)
        case "add":
            key, also = cards_key(request, classroom, teacher), posted.getlist("also")
            made = roster.add_pupils(classroom, key, posted.get("names", ""), also)
            return cards_page(request, classroom, made)
        case "new-card" | "new-cards":
            pupil_id = posted_id(request, "pupil") if control == "new-card" else None
            key, step = cards_key(request, classroom, teacher), posted.get("step", "")
            return cards_page(
                request, classroom, cards.replace_cards(classroom, key, step, pupil_id)
            )
        case "admit" | "remove":
            for pupil in classroom.pupils.filter(pk=posted_id(request, "pupil")):
                (roster.admit if control == "admit" else roster.remove)(pupil)
        case "move-due":
            due = read_closing_time(posted.get("closes", ""))
            work.move_due_date(posted_work(request, classroom), due)
        case "withdraw":
            work.withdraw(posted_work(request, classroom))
        case "open-table":
            return redirect(open_class_table(request, classroom, teacher))
        case "tables-on" | "tables-off":
            teachers.change_settings(classroom, has_tables=control == "tables-on")
        case "rename":
            name = teachers.read_class_name(posted.get("new_name", ""))
            teachers.change_settings(classroom, name=name)
        case "language":
            teachers.set_language(classroom, posted.get("language", ""))
        case "invite":
            teachers.invite(classroom, posted.get("account", ""))
        case "remove-teacher":
            return _remove_teacher(request, classroom, teacher)
        case "archive":
            ending.archive(classroom)
        case "bring-back":
            ending.bring_back(classroom, teacher)
        case _:
            raise Refusal("A class has no such control.")
    return None


def _remove_teacher(request: HttpRequest, classroom: Classroom, by: Player) -> HttpResponse | None:
    for other in classroom.teachers.filter(pk=posted_id(request, "teacher")):
        if not teachers.may_remove(classroom.teachers.get(player=by), other):
            raise Refusal("You can remove only a teacher who came after you.")
        teachers.remove(other)
        if other.player == by:
            return redirect("classes")
    return None


def _context(classroom: Classroom, teacher: Player) -> dict[str, Any]:
    everyone = roster.by_name(list(classroom.pupils.all()))
    pupils = [pupil for pupil in everyone if not pupil.is_removed and not pupil.is_waiting]
    staff = list(classroom.teachers.select_related("player").order_by("pk"))
    own = next(row for row in staff if row.player == teacher)
    holders = [pupil for pupil in pupils if pupil.has_card]
    return {
        "classroom": classroom,
        "book": Gradebook(classroom, pupils),
        "live": live_rooms(classroom, with_bets=True),
        "waiting": [pupil for pupil in everyone if pupil.is_waiting],
        "removed": [pupil for pupil in everyone if pupil.is_removed],
        "cards_step": cards.cards_step(holders) if holders else "",
        "staff": [(row, teachers.may_remove(own, row)) for row in staff],
        "join_code": join_code_of(classroom),
        "zone": timezone.get_current_timezone_name(),
        "new_key": new_code,
        **_what_goes(classroom),
    }


def _what_goes(classroom: Classroom) -> dict[str, int]:
    pupils = classroom.pupils
    return {"names": pupils.count(), "card_count": pupils.exclude(card_hash="").count()}
