"""Opening a class, and who teaches it."""

from django.conf import settings
from django.utils.translation import gettext as _

from games.classes import roster
from games.classes.lock import changing
from games.common.transactions import lock_player, writing
from games.models import Player
from games.models.accounts import name_key
from games.models.classes import MAX_NAME_LENGTH, Classroom, Teacher
from games.rooms.services import code_for
from games.rules.errors import Refusal
from games.rules.typed import one_line, read_text

MOST_OPEN_CLASSES = 50
MOST_TEACHERS = 10


def read_class_name(text: str) -> str:
    return read_text(text, what=_("A class's name"), most=MAX_NAME_LENGTH)


def open_class(teacher: Player, key: str, typed_name: str) -> Classroom:
    if teacher.is_guest:
        raise Refusal("A class needs an account, so that its marks cannot be lost. Sign up first.")
    name, code = read_class_name(typed_name), code_for("class", teacher, key)
    with writing():
        lock_player(teacher)
        if not (classroom := Classroom.objects.filter(code=code).first()):
            check_can_take_another(teacher)
            classroom = Classroom.objects.create(code=code, name=name)
            classroom.teachers.create(player=teacher)
    return classroom


def check_can_take_another(teacher: Player) -> None:
    taught = teacher.teaching.filter(is_invited=False, classroom__archived_at=None)
    if taught.count() >= MOST_OPEN_CLASSES:
        raise Refusal(
            "A teacher has at most %(most)s open classes. Archive one first.",
            most=MOST_OPEN_CLASSES,
        )


def change_settings(classroom: Classroom, **fields: object) -> None:
    with changing(classroom):
        Classroom.objects.filter(pk=classroom.pk).update(**fields)


def set_language(classroom: Classroom, language: str) -> None:
    """With an empty one, each browser chooses."""
    if language and language not in dict(settings.LANGUAGES):
        raise Refusal("This site does not have that language. Choose one from the list.")
    change_settings(classroom, language=language)


def invite(classroom: Classroom, typed_name: str) -> None:
    accounts = Player.objects.filter(is_guest=False, is_pupil=False)
    player = accounts.filter(user__name_key=name_key(one_line(typed_name))).first()
    if player is None:
        raise Refusal("No account has that name. Ask them which name they sign in with.")
    with changing(classroom):
        if classroom.pupils.filter(player=player).exists():
            raise Refusal("That account is a pupil in this class.")
        if classroom.teachers.exclude(player=player).count() >= MOST_TEACHERS:
            raise Refusal("A class has at most %(most)s teachers.", most=MOST_TEACHERS)
        classroom.teachers.get_or_create(player=player, defaults={"is_invited": True})


def accept(invitation: Teacher) -> None:
    with changing(invitation.classroom):
        if invitation.is_invited:
            check_can_take_another(invitation.player)
        Teacher.objects.filter(pk=invitation.pk).update(is_invited=False)


def may_remove(by: Teacher, other: Teacher) -> bool:
    """Nobody can take a class away from whoever let them in."""
    return other.is_invited or other.pk >= by.pk


def remove(teacher: Teacher) -> None:
    """It also declines or withdraws an invitation."""
    with changing(teacher.classroom, even_if_archived=True) as classroom:
        if teacher.is_alone:
            raise Refusal("A class needs a teacher. Add another first, or erase the class.")
        Teacher.objects.filter(pk=teacher.pk).delete()
        if successor := classroom.teachers.filter(is_invited=False).order_by("pk").first():
            classroom.match_set.filter(host=teacher.player).update(host=successor.player)
    roster.leave_rooms(classroom, [teacher.player])
