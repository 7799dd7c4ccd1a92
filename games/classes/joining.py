"""What a card's code and a class's code do at /join/."""

from contextlib import suppress
from datetime import timedelta

from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _

from games.accounts.class_access import admitted_pupils
from games.accounts.sessions import IS_SHARED_COMPUTER
from games.accounts.switching import PASSWORD_BACKEND, set_guest_aside
from games.classes import roster
from games.classes.cards import hash_of
from games.classes.lock import changing
from games.common.errors import Stale
from games.common.requests import go_to, viewer
from games.common.site import site_settings
from games.models import JoinCode
from games.models.classes import Pupil
from games.rooms.join_codes import CARD_LENGTH, WrongCode
from games.rules.errors import Refusal

IDLE_LIMIT = timedelta(hours=2)
# On the answer, for the rate limits: this sign-in made no guest.
BY_CARD = "is_by_card"


def answer_card(request: HttpRequest, code: str) -> HttpResponse | None:
    if len(code) != CARD_LENGTH:
        return None
    holders = Pupil.objects.filter(card_hash=hash_of(code)).exclude(card_hash="")
    if (pupil := holders.select_related("classroom").first()) is None:
        # Translators: a pupil's printed sign-in card, not a playing card.
        raise WrongCode("No card has that code. Check it, or ask your teacher for a new card.")
    # Under the lock, so that a card which is being replaced cannot slip a sign-in past that.
    with changing(pupil.classroom, even_if_archived=True):
        if not admitted_pupils().filter(pk__in=holders).exists():
            raise Refusal("That card is switched off just now. Please ask your teacher.")
        user = roster.player_of(pupil).user
        if user is None or not user.is_active:
            raise Refusal("The site's staff have suspended that card. Please tell your teacher.")
        set_guest_aside(request)
        # Nothing of the last person at this computer may come along.
        auth.logout(request)
        request.session[IS_SHARED_COMPUTER] = True
        request.session.set_expiry(int(IDLE_LIMIT.total_seconds()))
        auth.login(request, user, PASSWORD_BACKEND)
        request.session.save()
    response = go_to(request, reverse("home"))
    setattr(response, BY_CARD, True)
    return response


def keep_signed_in(request: HttpRequest) -> None:
    """The pupil has said that this device is their own."""
    request.session.pop(IS_SHARED_COMPUTER, None)
    request.session.set_expiry(None)


def answer_class_code(request: HttpRequest, code: str) -> HttpResponse | None:
    found = JoinCode.objects.filter(code=code).select_related("classroom").first()
    if not (found and found.classroom and site_settings().classes_open):
        return None
    player = viewer(request)
    if player is None or player.is_guest or player.is_pupil:
        raise Refusal(
            "That is a class's code, for students with an account of their own. "
            "Sign in with yours first, or type the code on your card."
        )
    if found.classroom.archived_at:
        raise Refusal("That class has ended.")
    with suppress(Stale):
        roster.ask_to_join(found.classroom, player)
        messages.success(request, _("You have asked to join. The teacher will let you in."))
    return go_to(request, reverse("classes"))
