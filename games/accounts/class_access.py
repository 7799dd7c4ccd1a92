"""Who may see and do what in a class. Every page, stream and download of a class asks here."""

from enum import Enum, auto
from functools import cached_property

from django.db.models import Exists, OuterRef, QuerySet

from games.common.site import site_settings
from games.models import Player
from games.models.classes import Pupil, Teacher
from games.models.rooms import Room

# By name. A pupil with a card is refused every other route, so a new one is closed to them.
OPEN_TO_PUPILS = {
    *("home", "rules", "privacy", "export", "words", "manifest", "health"),
    *("join", "switch", "login", "logout", "class", "read-notice"),
    *("set_language", "javascript-catalog"),
    *("learn", "lesson", "classic-practice", "casino-practice", "counting", "counting-exercise"),
    "counts",
    *("odds", "presets", "preset-edge", "simulate", "daily", "guess", "round", "record", "verdict"),
    # For these, the room decides.
    *("match", "table", "sit-as-guest", "race-screen", "computer"),
}
OPEN_WITH_TABLES = {
    *("classic", "casino", "classic-hint", "casino-hint", "table-hint"),
    *("casino-edge", "table-edge"),
    *("bank", "history", "history-csv", "stats"),
}


class Role(Enum):
    TEACHER = auto()
    PUPIL = auto()


def teachers() -> QuerySet[Teacher]:
    accepted = Teacher.objects.filter(is_invited=False)
    return accepted if site_settings().classes_open else accepted.none()


def admitted_pupils() -> QuerySet[Pupil]:
    """A suspended teacher holds every card, so a class stops while it has no other."""
    in_charge = teachers().filter(classroom=OuterRef("classroom"), player__user__is_active=True)
    running = Pupil.objects.filter(Exists(in_charge), classroom__archived_at=None)
    return running.filter(is_waiting=False, is_removed=False)


def role_in(classroom_id: int, player: Player | None) -> Role | None:
    if player and teachers().filter(classroom=classroom_id, player=player).exists():
        return Role.TEACHER
    if player and admitted_pupils().filter(classroom=classroom_id, player=player).exists():
        return Role.PUPIL
    return None


def card_holder(player: Player) -> Pupil | None:
    """None if the player's card has stopped working."""
    return admitted_pupils().select_related("classroom").filter(player=player).first()


def pupil_may_use(pupil: Pupil, route: str) -> bool:
    return route in OPEN_TO_PUPILS or (pupil.classroom.has_tables and route in OPEN_WITH_TABLES)


def has_chat(room: Room, player: Player | None) -> bool:
    is_for_children = room.classroom_id is not None or (player is not None and player.is_pupil)
    return site_settings().chat_open and not is_for_children


class RoomAccess:
    """Who may open a room at all. Each viewer after the first costs no query."""

    def __init__(self, room: Room) -> None:
        self._room = room

    def allows(self, player: Player | None, *, has_screen_key: bool = False) -> bool:
        room = self._room
        needs_tables = room.has_bets and player is not None and player.is_pupil
        if room.classroom_id is None:
            return not needs_tables
        if not site_settings().classes_open:
            return False
        if has_screen_key or (player and player.pk in room.teacher_ids):
            return True
        if player is None or player.pk not in self._pupils_have_tables:
            return False
        return self._pupils_have_tables[player.pk] or not needs_tables

    @cached_property
    def _pupils_have_tables(self) -> dict[int | None, bool]:
        pupils = admitted_pupils().filter(classroom=self._room.classroom_id or 0)
        return dict(pupils.values_list("player", "classroom__has_tables"))
