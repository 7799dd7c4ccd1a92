"""Cookie names of the site's own: a browser shares its cookies among all the ports of a host."""

from django.conf import settings
from django.contrib.messages.storage import cookie, fallback, session
from django.http import HttpRequest, HttpResponse

from games.common.requests import set_lasting_cookie
from games.models.site import CookieSuffix
from games.server.https import Handler

# Release 0.1.0 stored sign-ins under Django's name. Another site may own it, so it is only read.
PLAIN_SESSION = "sessionid"


def name_cookies() -> None:
    """Once, as a process starts: rate limits and streams read cookies without a query."""
    suffix = CookieSuffix.objects.get_or_create(pk=1)[0].text
    settings.SESSION_COOKIE_NAME = f"sessionid_{suffix}"
    settings.CSRF_COOKIE_NAME = f"csrftoken_{suffix}"
    settings.MESSAGES_COOKIE_NAME = f"messages_{suffix}"
    settings.WORDS_COOKIE_NAME = f"words_{suffix}"
    settings.LANGUAGE_COOKIE_NAME = f"django_language_{suffix}"
    settings.GUESTS_COOKIE_NAME = f"guests_{suffix}"


def carry_over_sign_in(get_response: Handler) -> Handler:
    """A plain cookie stands in for a missing one, and is copied once it proves to be ours."""

    def respond(request: HttpRequest) -> HttpResponse:
        name, key = settings.SESSION_COOKIE_NAME, request.COOKIES.get(PLAIN_SESSION)
        if name in request.COOKIES or not key:
            return get_response(request)
        request.COOKIES[name] = key
        response = get_response(request)
        if hasattr(request, "session") and request.session.accessed:
            # Django forgets a key that the database does not hold.
            if request.session.session_key == key:
                set_lasting_cookie(response, name, key)
            elif request.session.session_key is None:
                # There is none of ours to delete, unless another tab has just been given one.
                response.cookies.pop(name, None)
        return response

    return respond


class MessageCookie(cookie.CookieStorage):
    """Django has no setting for this cookie's name."""

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request)
        self.cookie_name = settings.MESSAGES_COOKIE_NAME


class MessageStorage(fallback.FallbackStorage):
    storage_classes = (MessageCookie, session.SessionStorage)
