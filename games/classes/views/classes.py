"""The list of one's classes, and the way into each."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.accounts.class_access import Role
from games.classes import roster, teachers
from games.classes.selectors import classes_of
from games.classes.views.learning import pupils_home
from games.classes.views.lookups import class_and_role, form_key, posted_id
from games.classes.views.teaching import teachers_page
from games.common.language import speak_to_class
from games.common.requests import ask_to_sign_in, page_or_form, viewer
from games.common.site import site_settings
from games.models import Player
from games.models.tokens import new_code
from games.rules.errors import Refusal
from games.wording.refusals import explain


@page_or_form
def class_list(request: HttpRequest) -> HttpResponse:
    if not site_settings().classes_open:
        raise Http404
    player, context = viewer(request), dict[str, object](new_key=new_code)
    if request.method == "POST":
        if player is None:
            return ask_to_sign_in(request)
        try:
            return _answer(request, player)
        except Refusal as refusal:
            context |= {"error": explain(refusal), "typed": request.POST}
    return render(request, "classes/list.html", {**context, "own": player and classes_of(player)})


@page_or_form
def class_page(request: HttpRequest, code: str) -> HttpResponse:
    classroom, player, role = class_and_role(request, code)
    if role is Role.TEACHER:
        return teachers_page(request, classroom, player)
    speak_to_class(request, classroom.language)
    return pupils_home(request, classroom.pupils.get(player=player))


def _answer(request: HttpRequest, player: Player) -> HttpResponse:
    invitation = player.teaching.filter(pk=posted_id(request, "row"), is_invited=True).first()
    match request.POST.get("do", "open"):
        case "open":
            name = request.POST.get("name", "")
            return redirect(teachers.open_class(player, form_key(request), name))
        case "accept" if invitation:
            teachers.accept(invitation)
            return redirect(invitation.classroom)
        case "decline" if invitation:
            teachers.remove(invitation)
        case "leave":
            for pupil in player.enrolments.filter(pk=posted_id(request, "row")):
                roster.remove(pupil)
    return redirect("classes")
