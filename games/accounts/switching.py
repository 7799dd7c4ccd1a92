"""Who is at this browser. Guests who share it each keep their name, their work and their money."""

import re
from collections.abc import Callable
from contextlib import suppress

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.crypto import salted_hmac

from games.accounts import services as accounts
from games.accounts.sanctions import why_suspended
from games.accounts.sessions import suspended_user
from games.common.errors import Stale
from games.common.names import read_name
from games.common.requests import viewer
from games.common.transactions import writing
from games.models import Player, User
from games.models.accounts import name_key
from games.rules.errors import Refusal
from games.rules.typed import one_line

PASSWORD_BACKEND = "django.contrib.auth.backends.ModelBackend"
# The two answers to "Is that you?".
SOMEONE_ELSE, STILL_ME = "someone-else", "still-me"


def enter_as_named(request: HttpRequest, enter: Callable[[Player], object]) -> HttpResponse | None:
    """Calls `enter` for whoever the form names, or gives a page that asks who that is."""
    player, typed = viewer(request), request.POST.get("nickname", "").strip()
    answer = request.POST.get("who")
    # The form suggests a new name, which must not be a way round. Others use "Not you?".
    if suspended := suspended_user(request):
        raise Refusal(why_suspended(suspended))
    if player is None or (answer == SOMEONE_ELSE and not _is_called(player, typed)):
        become_guest(request, typed, enter)
        return None
    if player.is_guest and typed and not _is_called(player, typed):
        if answer != STILL_ME and waiting_guest(request, typed):
            become_guest(request, typed, enter)
            return None
        if answer != STILL_ME and not accounts.is_unnamed(player):
            return _ask_who(request, read_name(typed))
        rename(request, player, typed)
    with suppress(Stale):
        enter(player)
    return None


def switch_to(request: HttpRequest, typed: str) -> None:
    player = viewer(request)
    if not typed:
        raise Refusal("Type your name.")
    if not (player and _is_called(player, typed)):
        become_guest(request, typed)


def become_guest(
    request: HttpRequest, typed: str, enter: Callable[[Player], object] = lambda player: None
) -> None:
    """Brings back this browser's guest of that name, or makes a new one if `enter` lets them in."""
    current = current_guest(request)
    if current and not current.is_active and (not typed or _is_called(current.player, typed)):
        raise Refusal(why_suspended(current))
    if user := waiting_guest(request, typed):
        if not user.is_active:
            raise Refusal(why_suspended(user))
        sign_in(request, user)
        with suppress(Stale):
            enter(user.player)
        return
    with writing():
        user = accounts.create_guest(typed)
        enter(user.player)
    sign_in(request, user)


def rename(request: HttpRequest, guest: Player, typed: str) -> None:
    other = waiting_guest(request, typed)
    if other and other.pk != guest.user_id:
        raise Refusal("Another guest at this browser has that name. Please choose another.")
    accounts.rename_guest(guest, typed)


def sign_in(request: HttpRequest, user: User) -> None:
    set_guest_aside(request)
    auth.login(request, user, PASSWORD_BACKEND)


def set_guest_aside(request: HttpRequest) -> None:
    """Before someone else signs in. Typing the guest's name at this browser brings them back."""
    if guest := current_guest(request):
        # A form that is sent twice must come to the same token.
        token = browser_token(request) or salted_hmac("browser", str(guest.pk)).hexdigest()
        with writing():
            User.objects.filter(pk=guest.pk).update(browser=token)
        # games.accounts.renewal sends it.
        request.COOKIES[settings.GUESTS_COOKIE_NAME] = token


def current_guest(request: HttpRequest) -> User | None:
    """The guest who is signed in here, even if they are suspended."""
    user_id = request.session.get(auth.SESSION_KEY)
    return User.objects.filter(pk=user_id, player__is_guest=True).first() if user_id else None


def waiting_guest(request: HttpRequest, typed: str) -> User | None:
    if token := browser_token(request):
        guests = User.objects.filter(browser=token, player__is_guest=True).select_related("player")
        return next((user for user in guests if _is_called(user.player, typed)), None)
    return None


def browser_token(request: HttpRequest) -> str:
    token = request.COOKIES.get(settings.GUESTS_COOKIE_NAME, "")
    return token if re.fullmatch("[0-9a-f]{40}", token) else ""


def _is_called(player: Player, typed: str) -> bool:
    return name_key(one_line(typed)).split() == name_key(player.name).split()


def _ask_who(request: HttpRequest, name: str) -> HttpResponse:
    """Each answer sends the same form again."""
    fields = [field for field in request.POST.items() if field[0] != "csrfmiddlewaretoken"]
    context = {"typed": name, "fields": fields, "someone_else": SOMEONE_ELSE, "still_me": STILL_ME}
    return render(request, "accounts/who.html", context)
