"""Short codes to read from a screen and type on a phone."""

import secrets
import unicodedata

from games.common.transactions import writing
from games.models import JoinCode
from games.models.classes import Classroom
from games.models.rooms import Room
from games.rules.errors import Refusal
from games.rules.typed import MAX_ENTRY_LENGTH

# No two look alike, in either case, and with no vowels they spell nothing.
ALPHABET = "CDFHJKMNPRTVWXY34679"
LENGTH = 6
CARD_LENGTH = 12


class WrongCode(Refusal):
    pass


def join_code_of(room: Room | Classroom) -> str:
    """It is made when it is first asked for."""
    owner = {str(room._meta.model_name): room}
    while not (code := JoinCode.objects.filter(**owner).values_list("code", flat=True).first()):
        new = JoinCode(code="".join(secrets.choice(ALPHABET) for _ in range(LENGTH)), **owner)
        with writing():
            JoinCode.objects.bulk_create([new], ignore_conflicts=True)
    return code


def room_with_code(code: str) -> Room:
    found = (
        JoinCode.objects.select_related("table", "match").filter(code=code, classroom=None).first()
    )
    if found is None:
        raise WrongCode(
            "No match or table has the code %(code)s. Check it and try again.", code=code
        )
    if found.room.closed_at and found.table:
        raise WrongCode(
            "That table has closed, so its code no longer works. Ask the host for the new one."
        )
    if found.room.closed_at:
        raise WrongCode(
            "That match has ended, so its code no longer works. Ask the host for the new one."
        )
    return found.room


def read_code(typed: str) -> str:
    """A join code, or the longer code on a pupil's card."""
    if len(typed) > MAX_ENTRY_LENGTH:
        raise WrongCode("That is too long: a code has %(length)s characters.", length=LENGTH)
    code = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()
    if len(code) not in (LENGTH, CARD_LENGTH):
        raise WrongCode(
            "A code has %(length)s letters and digits, and that one has %(typed)s. "
            "The code on a card has %(on_card)s.",
            length=LENGTH,
            typed=len(code),
            on_card=CARD_LENGTH,
        )
    if stray := next((char for char in code if char not in ALPHABET), None):
        raise WrongCode("Check the code: “%(character)s” is never in one.", character=stray)
    return code
