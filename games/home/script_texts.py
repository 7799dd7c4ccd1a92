from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponseBase
from django.utils import translation
from django.views.decorators.cache import cache_control
from django.views.i18n import JavaScriptCatalog


@cache_control(public=True, max_age=3600)
def script_texts(request: HttpRequest, language: str) -> HttpResponseBase:
    """The language is in the address, so that a browser can keep each one."""
    if language not in dict(settings.LANGUAGES):
        raise Http404
    with translation.override(language):
        return JavaScriptCatalog.as_view(packages=["games"])(request)
