"""Cookie names of the site's own: a browser shares its cookies among all the ports of a host."""

from django.conf import settings
from django.contrib.messages.storage import cookie, fallback, session
from django.http import HttpRequest, HttpResponse

from games.common.requests import set_lasting_cookie
from games.models.site import CookieSuffix
from games.server.https import Handler

# Django's names, which release 0.1.0 used. Another site may own these: they are only read.
OLD_SESSION, OLD_CSRF = "sessionid", "csrftoken"


def name_cookies() -> None:
    """Once, as a process starts: rate limits and streams read cookies without a query."""
    suffix = CookieSuffix.objects.get_or_create(pk=1)[0].text
    settings.SESSION_COOKIE_NAME = f"{OLD_SESSION}_{suffix}"
    settings.CSRF_COOKIE_NAME = f"{OLD_CSRF}_{suffix}"
    settings.MESSAGES_COOKIE_NAME = f"messages_{suffix}"
    settings.WORDS_COOKIE_NAME = f"words_{suffix}"
    settings.GUESTS_COOKIE_NAME = f"guests_{suffix}"


def carry_over_cookies(get_response: Handler) -> Handler:
    """An old cookie stands in for a missing one, and is copied once it proves to be ours."""

    def respond(request: HttpRequest) -> HttpResponse:
        old_session = _stand_in(request, OLD_SESSION, settings.SESSION_COOKIE_NAME)
        old_csrf = _stand_in(request, OLD_CSRF, settings.CSRF_COOKIE_NAME)
        response = get_response(request)
        if hasattr(request, "session") and request.session.accessed:
            if old_session:
                _copy_session(request, response, old_session)
            if old_csrf and settings.CSRF_COOKIE_NAME not in response.cookies:
                _copy_csrf(request, response)
        return response

    return respond


def _stand_in(request: HttpRequest, old_name: str, name: str) -> str:
    if name in request.COOKIES or old_name not in request.COOKIES:
        return ""
    request.COOKIES[name] = request.COOKIES[old_name]
    return request.COOKIES[name]


def _copy_session(request: HttpRequest, response: HttpResponse, key: str) -> None:
    name = settings.SESSION_COOKIE_NAME
    # Django forgets a key that the database does not hold.
    if request.session.session_key == key:
        set_lasting_cookie(response, name, key)
    elif request.session.session_key is None:
        # There is none of ours to delete, unless another tab has just been given one.
        response.cookies.pop(name, None)


def _copy_csrf(request: HttpRequest, response: HttpResponse) -> None:
    if token := request.META.get("CSRF_COOKIE"):
        age, secure = settings.CSRF_COOKIE_AGE, settings.CSRF_COOKIE_SECURE
        response.set_cookie(settings.CSRF_COOKIE_NAME, token, age, secure=secure, samesite="Lax")


class MessageCookie(cookie.CookieStorage):
    """Django has no setting for this cookie's name."""

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request)
        self.cookie_name = settings.MESSAGES_COOKIE_NAME


class MessageStorage(fallback.FallbackStorage):
    storage_classes = (MessageCookie, session.SessionStorage)
