import shutil
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

from django.conf import settings
from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.accounts import cleanup
from games.classes.ending import UNUSED_LIFE
from games.classes.joining import IDLE_LIMIT
from games.common.requests import ask_to_sign_in, viewer
from games.common.worker import in_worker
from games.models.moderation import REPORT_LIFE
from games.privacy.export import write_export

DAY_SECONDS = 24 * 60 * 60


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    context = {
        "cookies": {
            "session": settings.SESSION_COOKIE_NAME,
            "csrf": settings.CSRF_COOKIE_NAME,
            "messages": settings.MESSAGES_COOKIE_NAME,
            "words": settings.WORDS_COOKIE_NAME,
            "language": settings.LANGUAGE_COOKIE_NAME,
            "guests": settings.GUESTS_COOKIE_NAME,
        },
        "days": {
            "sign_in": settings.SESSION_COOKIE_AGE // DAY_SECONDS,
            "csrf": settings.CSRF_COOKIE_AGE // DAY_SECONDS,
            "language": settings.LANGUAGE_COOKIE_AGE // DAY_SECONDS,
            "chat": cleanup.CHAT_LIFE.days,
            "report": REPORT_LIFE.days,
            "failed_sign_in": cleanup.FAILED_SIGN_IN_LIFE.days,
            "idle_guest": cleanup.IDLE_GUEST_LIFE.days,
            "unused_class": UNUSED_LIFE.days,
        },
        "card_hours": IDLE_LIMIT // timedelta(hours=1),
        "sends_email": bool(settings.EMAIL_HOST),
    }
    return render(request, "privacy/page.html", context)


@require_safe
def export(request: HttpRequest) -> HttpResponseBase:
    player = viewer(request)
    if player is None:
        return ask_to_sign_in(request)
    with TemporaryDirectory(prefix="tenspot-") as folder:
        path = Path(folder, "export.json")
        in_worker(write_export, player, path)
        # This copy has no name, so it is gone once the response closes it.
        copy = TemporaryFile()  # noqa: SIM115
        with path.open("rb") as written:
            shutil.copyfileobj(written, copy)
    copy.seek(0)
    return FileResponse(copy, as_attachment=True, filename="tenspot-my-data.json")
