"""The codes on pupils' cards. Only their hashes are stored."""

from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from django.utils.crypto import salted_hmac

from games.classes.lock import changing
from games.common.errors import Stale
from games.models import SignIn
from games.models.classes import Classroom, Pupil
from games.rooms.join_codes import ALPHABET, CARD_LENGTH
from games.rules.errors import Refusal


class Card(NamedTuple):
    name: str
    code: str

    @property
    def spaced_code(self) -> str:
        return " ".join(self.code[start : start + 4] for start in range(0, CARD_LENGTH, 4))


def code_from(key: str, which: int) -> str:
    """It follows from the form's key, so that reloading the page shows the same cards."""
    number = int.from_bytes(salted_hmac("card", f"{key}:{which}", algorithm="sha256").digest())
    base = len(ALPHABET)
    return "".join(ALPHABET[number // base**place % base] for place in range(CARD_LENGTH))


def hash_of(code: str) -> str:
    """It is not keyed, so that cards go on working when the site's secret key changes."""
    return sha256(code.encode()).hexdigest()


def cards_with(classroom: Classroom, codes: Sequence[str]) -> list[Card]:
    """Those of the codes that work."""
    by_hash = {hash_of(code): code for code in codes}
    pupils = classroom.pupils.filter(card_hash__in=by_hash).order_by("pk")
    return [Card(name, by_hash[hashed]) for name, hashed in pupils.values_list("name", "card_hash")]


def cards_step(pupils: Sequence[Pupil]) -> str:
    return str(sum(pupil.cards_made for pupil in pupils))


def replace_cards(classroom: Classroom, key: str, step: str, pupil_id: int | None) -> list[Card]:
    """One pupil's, or with no id everyone's. The old cards' sign-ins end."""
    with changing(classroom):
        holders = classroom.pupils.filter(is_removed=False).exclude(card_hash="")
        pupils = list(holders if pupil_id is None else holders.filter(pk=pupil_id))
        if not pupils:
            # Translators: a pupil's printed sign-in card, not a playing card.
            raise Refusal("There is nobody with a card to replace.")
        codes = [code_from(key, pupil.pk) for pupil in pupils]
        if made_before := cards_with(classroom, codes):
            return made_before
        if step != cards_step(pupils):
            # Translators: pupils' printed sign-in cards, not playing cards.
            raise Stale("Cards were made after that page was opened, so nothing was changed.")
        for pupil, code in zip(pupils, codes, strict=True):
            pupil.card_hash, pupil.cards_made = hash_of(code), pupil.cards_made + 1
        Pupil.objects.bulk_update(pupils, ["card_hash", "cards_made"])
        end_sign_ins(pupils)
        return cards_with(classroom, codes)


def end_sign_ins(pupils: Sequence[Pupil]) -> None:
    """Only a card's. An account of someone's own is none of the teacher's business."""
    players = [pupil.player_id for pupil in pupils if pupil.has_card and pupil.player_id]
    SignIn.objects.filter(user__player__in=players).delete()
