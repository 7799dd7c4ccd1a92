from django.http import HttpRequest

from games.accounts.class_access import Role, role_in
from games.classes.ending import note_use
from games.common.errors import NotInClass
from games.common.requests import viewer
from games.common.transactions import one_time_key
from games.models import Match, Player
from games.models.classes import Classroom, LessonSet
from games.models.tokens import new_code
from games.rules.errors import Refusal
from games.rules.typed import is_id


def class_and_role(request: HttpRequest, code: str) -> tuple[Classroom, Player, Role]:
    classroom, player = Classroom.objects.filter(code=code).first(), viewer(request)
    if not (classroom and player and (role := role_in(classroom.pk, player))):
        raise NotInClass
    note_use(classroom)
    return classroom, player, role


def taught_class(request: HttpRequest, code: str) -> tuple[Classroom, Player]:
    classroom, player, role = class_and_role(request, code)
    if role is not Role.TEACHER:
        raise NotInClass
    return classroom, player


def form_key(request: HttpRequest) -> str:
    return request.POST.get("key") or new_code()


def cards_key(request: HttpRequest, classroom: Classroom, teacher: Player) -> str:
    purpose = f"{request.POST.get('do')}:{classroom.code}"
    return one_time_key(purpose, teacher, form_key(request))


def posted_id(request: HttpRequest, name: str) -> int:
    """0 is no row's id."""
    text = request.POST.get(name, "").rpartition("-")[2]
    return int(text) if is_id(text) else 0


def posted_work(request: HttpRequest, classroom: Classroom) -> Match | LessonSet:
    is_match = request.POST.get("work", "").startswith("match-")
    rows = classroom.match_set.filter(extension=None) if is_match else classroom.lesson_sets.all()
    if (work := rows.filter(pk=posted_id(request, "work")).first()) is None:
        raise Refusal("That work is no longer set.")
    return work
