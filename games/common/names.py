"""What a person may be called. Every new name, of an account or a guest, is read here."""

import unicodedata
from functools import lru_cache
from itertools import pairwise

from django.conf import settings
from django.db.models import Q
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.common.language import page_language
from games.models import User
from games.models.accounts import EMAIL_ENDING, look_alike_key, name_key
from games.rules.computers import Style
from games.rules.errors import Refusal
from games.rules.typed import read_text
from games.wording.computers import short_name

MAX_NICKNAME_LENGTH = 32
MAX_USERNAME_LENGTH = 150
NAME_TAKEN = gettext_noop(
    "That name is taken. Names that differ only by letter case count as the same."
)

_SIGNS = "@.+-_"
# Persian and Sinhala are spelled with these.
_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"


def read_name(text: str, *, for_account: bool = False, for_superuser: bool = False) -> str:
    """A new nickname, or an account's name, as it is to be stored."""
    if for_account:
        normal = unicodedata.normalize("NFKC", text)
        name = read_text(normal, what=_("A name"), most=MAX_USERNAME_LENGTH)
    else:
        normal = unicodedata.normalize("NFC", text)
        name = read_text(normal, what=_("A nickname"), most=MAX_NICKNAME_LENGTH)
    if all(unicodedata.category(char)[0] in "CMZ" for char in look_alike_key(name)):
        raise Refusal("That name would look blank. Please choose one that can be seen.")
    if EMAIL_ENDING.search(unicodedata.normalize("NFKC", name)) and not for_superuser:
        raise Refusal("Other people see your name, so it cannot be an email address.")
    _refuse_label(name, for_superuser=for_superuser)
    refuse_taken(name, for_account=for_account)
    if for_account:
        _refuse_odd_characters(name)
    return name


def refuse_taken(name: str, *, for_account: bool) -> None:
    alike = User.objects.filter(Q(name_key=name_key(name)) | Q(look_alike_key__in=looks_of(name)))
    taken = list(alike.values_list("name_key", flat=True))
    if name_key(name) in taken:
        if for_account:
            raise Refusal(NAME_TAKEN)
        raise Refusal("That name belongs to an account. Please choose another.")
    if taken:
        raise Refusal("That name looks just like an account's name. Please choose another.")


@lru_cache(maxsize=8192)
def looks_of(name: str) -> frozenset[str]:
    """A capital I looks like an l, but is also an i."""
    return frozenset((look_alike_key(name), look_alike_key(name_key(name))))


def _refuse_label(name: str, *, for_superuser: bool) -> None:
    """In any of the site's languages, since people at one table read different ones."""
    words = _letters_and_digits(name)
    without_number = "".join(char for char in words if not char.isdecimal())
    for language in (page_language(), *dict(settings.LANGUAGES)):
        with translation.override(language):
            mark = (_("%(name)s (computer)") % {"name": ""}).strip()
            labels, numbered = _labels(for_superuser=for_superuser), _numbered_labels()
        if look_alike_key(name).replace(" ", "").endswith(look_alike_key(mark).replace(" ", "")):
            raise Refusal("Only computer players are marked “%(mark)s”.", mark=mark)
        for candidate, among in ((words, labels), (without_number, numbered)):
            looks = looks_of(candidate)
            for label in among:
                if looks & looks_of(_letters_and_digits(label)):
                    raise Refusal(
                        "The site itself uses “%(label)s”, so it cannot be a name.", label=label
                    )


def _labels(*, for_superuser: bool) -> list[str]:
    """What pages print where a name could stand."""
    labels = [_("Dealer"), _("You"), _("Host"), _("Free seat"), _("Former player")]
    labels += [_("Best play"), _("Computer"), *_numbered_labels(), *map(short_name, Style)]
    return labels if for_superuser else [*labels, _("Admin"), _("Administrator")]


def _numbered_labels() -> list[str]:
    # Translators: nobody may take these as a name, even with a number after them.
    return [_("Guest"), _("Seat")]


def _letters_and_digits(text: str) -> str:
    """So that "Free_seat" and "(Dealer)" count as labels too."""
    return "".join(char for char in text if unicodedata.category(char)[0] not in "PZ")


def _refuse_odd_characters(name: str) -> None:
    """An account's name has to be typed again at each sign-in."""
    for before, char in pairwise(f" {name}"):
        if char in _SIGNS or (char in _JOINERS and not before.isascii()):
            continue
        if char == " ":
            raise Refusal("A name cannot hold a space. Try _ or - in its place.")
        if not look_alike_key(char):
            raise Refusal(
                "That name holds an invisible character, %(code)s.", code=f"U+{ord(char):04X}"
            )
        if unicodedata.category(char)[0] not in "LMN":
            raise Refusal(
                "A name can hold letters, digits and @ . + - _ but not “%(character)s”.",
                character=char,
            )
