"""Who is in a class."""

import unicodedata
from collections.abc import Collection, Iterable, Sequence
from itertools import chain, count

from games.accounts import services as accounts
from games.classes import cards
from games.classes.lock import changing
from games.classes.pasted_names import Doubt, PastedName, read_names, read_pupil_name
from games.common.errors import Stale
from games.models import Player
from games.models.accounts import name_key
from games.models.classes import MAX_PUPILS, Classroom, Pupil
from games.rooms.kinds import KINDS
from games.rooms.names import suggested_name
from games.rules.errors import Refusal


def preview(classroom: Classroom, text: str) -> list[PastedName]:
    pasted = read_names(text, classroom.pupils.values_list("name", flat=True))
    _check_room(classroom, sum(not line.doubt for line in pasted))
    if len(pasted) > 2 * MAX_PUPILS:
        raise Refusal(
            "That has %(lines)s lines, and a class has at most %(most)s pupils.",
            lines=len(pasted),
            most=MAX_PUPILS,
        )
    return pasted


def add_pupils(
    classroom: Classroom, key: str, text: str, also: Collection[str]
) -> list[cards.Card]:
    """`also` has the numbers of the doubtful lines that are wanted all the same."""
    pasted = preview(classroom, text)
    codes = {line.line_number: cards.code_from(key, line.line_number) for line in pasted}
    with changing(classroom):
        if made_before := cards.cards_with(classroom, list(codes.values())):
            return made_before
        taken, pupils = _name_keys(classroom), []
        for number, name, doubt in pasted:
            is_new = doubt is not Doubt.HEADING and name_key(name) not in taken
            if is_new or str(number) in also:
                card = cards.Card(_numbered(name, taken), codes[number])
                taken.add(name_key(card.name))
                pupils.append(card)
        if not pupils:
            raise Refusal("There is nobody new to add.")
        _check_room(classroom, len(pupils))
        Pupil.objects.bulk_create(
            Pupil(classroom=classroom, name=name, card_hash=cards.hash_of(code), cards_made=1)
            for name, code in pupils
        )
    return pupils


def player_of(pupil: Pupil) -> Player:
    """Call it under the class's lock."""
    pupil.refresh_from_db()
    if pupil.player is None:
        pupil.player = accounts.create_pupil(suggested_name())
        pupil.save(update_fields=["player"])
    return pupil.player


def rename(pupil: Pupil, typed: str) -> None:
    name = read_pupil_name(typed)
    with changing(pupil.classroom) as classroom:
        if name_key(name) in _name_keys(classroom, but=pupil):
            raise Refusal(
                "Someone in this class is already called “%(name)s”. Add an initial?", name=name
            )
        Pupil.objects.filter(pk=pupil.pk).update(name=name)
    if player := pupil.player:
        for kind in KINDS.values():
            for room in kind.rooms_of(player).filter(classroom=classroom):
                with kind.changing(room.code, is_activity=False) as state:
                    if member := state.member_of(player):
                        member.name = name
                        kind.after_rename(state, member)


def remove(pupil: Pupil) -> None:
    """Their marks are kept, for if they are restored. A request to join is simply dropped."""
    with changing(pupil.classroom):
        Pupil.objects.filter(pk=pupil.pk, is_waiting=True).delete()
        Pupil.objects.filter(pk=pupil.pk).update(is_removed=True)
        cards.end_sign_ins([pupil])
    if pupil.player:
        leave_rooms(pupil.classroom, [pupil.player])


def admit(pupil: Pupil) -> None:
    """Restores a removed pupil, or lets in someone who has asked."""
    with changing(pupil.classroom) as classroom:
        if pupil.is_removed or pupil.is_waiting:
            _check_room(classroom, 1)
        Pupil.objects.filter(pk=pupil.pk).update(is_removed=False, is_waiting=False)


def ask_to_join(classroom: Classroom, player: Player) -> None:
    with changing(classroom):
        if classroom.teachers.filter(player=player).exists():
            raise Refusal("That is the code of a class that you teach. Give it to your students.")
        if known := classroom.pupils.filter(player=player).first():
            raise Refusal("Ask the teacher to put you back in.") if known.is_removed else Stale
        if classroom.pupils.filter(is_waiting=True).count() >= MAX_PUPILS:
            raise Refusal(
                "%(most)s people are already waiting to be let into that class.", most=MAX_PUPILS
            )
        name = _numbered(player.public_name, _name_keys(classroom))
        classroom.pupils.create(player=player, name=name, is_waiting=True)


def leave_rooms(classroom: Classroom, players: Iterable[Player]) -> None:
    """So that nobody waits for them."""
    for player in players:
        for kind in KINDS.values():
            for room in kind.rooms_of(player).filter(classroom=classroom, closed_at=None):
                with kind.changing(room.code) as state:
                    kind.withdraw(state, player, is_suspended=False)


def current_pupils(classroom: Classroom) -> list[Pupil]:
    return by_name(list(classroom.pupils.filter(is_removed=False, is_waiting=False)))


def by_name(pupils: Sequence[Pupil]) -> list[Pupil]:
    """With accents apart from their letters, Élodie comes among the Es."""
    return sorted(pupils, key=lambda pupil: unicodedata.normalize("NFD", name_key(pupil.name)))


def _check_room(classroom: Classroom, newcomers: int) -> None:
    total = classroom.pupils.filter(is_removed=False, is_waiting=False).count() + newcomers
    if total > MAX_PUPILS:
        raise Refusal(
            "A class has at most %(most)s pupils, and that would make %(total)s.",
            most=MAX_PUPILS,
            total=total,
        )


def _name_keys(classroom: Classroom, but: Pupil | None = None) -> set[str]:
    others = classroom.pupils.exclude(pk=but.pk if but else 0)
    return set(map(name_key, others.values_list("name", flat=True)))


def _numbered(name: str, taken: Collection[str]) -> str:
    candidates = chain([name], (f"{name} ({number})" for number in count(2)))
    return next(candidate for candidate in candidates if name_key(candidate) not in taken)
