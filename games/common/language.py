"""Which language someone is answered in.

Hit and Stand, in place of Draw Card and Hold, are a variant of English with a small catalogue.
"""

from collections.abc import Mapping

from django.conf import settings
from django.http import HttpRequest
from django.utils import translation
from django.utils.translation.trans_real import parse_accept_lang_header

ENGLISH, CASINO_ENGLISH = "en", "en-casino"


def language_for(cookies: Mapping[str, str], accept_language: str) -> str:
    language = _chosen(cookies) or _of_browser(accept_language)
    wants_casino_words = cookies.get(settings.WORDS_COOKIE_NAME) == "casino"
    return CASINO_ENGLISH if language == ENGLISH and wants_casino_words else language


def page_language() -> str:
    return without_variant(translation.get_language() or ENGLISH)


def without_variant(language: str) -> str:
    return ENGLISH if language == CASINO_ENGLISH else language


def in_class(asked: str, fixed: str) -> str:
    """`fixed` is what the teacher has chosen, or empty."""
    is_overruled = fixed in dict(settings.LANGUAGES) and fixed != without_variant(asked)
    return fixed if is_overruled else asked


def speak_to_class(request: HttpRequest, fixed: str) -> None:
    """For the rest of this request."""
    translation.activate(in_class(translation.get_language() or ENGLISH, fixed))
    if fixed:
        request.has_fixed_language = True  # type: ignore[attr-defined]


def languages_offered(request: HttpRequest) -> list[tuple[str, str]]:
    return [] if hasattr(request, "has_fixed_language") else settings.LANGUAGES


def _chosen(cookies: Mapping[str, str]) -> str:
    return _supported(cookies.get(settings.LANGUAGE_COOKIE_NAME, ""))


def _of_browser(accept_language: str) -> str:
    """A script names no language, and must go on getting English."""
    weighed = parse_accept_lang_header(accept_language)
    asked = [code for code, weight in weighed if weight and code != "*"]
    usual: str = settings.USUAL_LANGUAGE if asked else ENGLISH
    return next(filter(None, map(_supported, asked)), usual)


def _supported(code: str) -> str:
    try:
        return translation.get_supported_language_variant(code)
    except LookupError:
        return ""
