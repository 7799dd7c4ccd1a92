"""Draws the parts of a live page, each from a picture alone, and keeps the drawings.

So that viewers can share one, a drawing has marks in place of its forms' tokens and the version.
No typed text can pass for a mark, since its "<" is escaped.
"""

from collections.abc import Hashable, Mapping
from functools import cache, lru_cache

from django.template import Context, Engine, Template
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from games.rules.words import Words, words

# By name. Each is one or more elements marked data-region.
Regions = dict[str, SafeString]

KEPT_DRAWINGS = 2048

_MARKS = {name: mark_safe(f"<{name}>") for name in ("csrf_token", "step", "new_key", "version")}
_FIELDS = [(f"<{name}>".encode(), f"%({name})b".encode()) for name in _MARKS]


def draw_afresh(template: str, **picture: object) -> SafeString:
    """On one line, as an event stream needs it."""
    html = _template(template).render(Context(_MARKS | picture, use_l10n=False)).strip()
    return SafeString(html.replace("\r", " ").replace("\n", " "))


def draw(template: str, **picture: Hashable) -> SafeString:
    return draw_in(words(), template, **picture)


@lru_cache(maxsize=KEPT_DRAWINGS)
def draw_in(_words: Words, template: str, /, **picture: Hashable) -> SafeString:
    """Kept by the viewer's words too, since a template may name a move."""
    return draw_afresh(template, **picture)


def draw_around(blanks: Mapping[str, str], template: str, **picture: Hashable) -> SafeString:
    """For values that seldom repeat, such as cards or a round's code: all but these is kept.

    The template may print a blank, or ask whether it is empty, and do nothing else with it.
    """
    marks = {name: SafeString(f"<blank {name}>") for name, text in blanks.items() if text}
    html: str = draw(template, **picture, **marks)
    for name, mark in marks.items():
        text = blanks[name]
        html = html.replace(mark, text if isinstance(text, SafeString) else escape(text))
    return SafeString(html)


def as_pattern(html: str) -> bytes:
    """For `with_tokens`, which may then fill it in for many viewers."""
    pattern = html.encode().replace(b"%", b"%%")
    for mark, field in _FIELDS:
        pattern = pattern.replace(mark, field)
    return pattern


def with_tokens(
    pattern: bytes, csrf_token: str, step: str, new_key: str = "", version: int = 0
) -> bytes:
    return pattern % {
        b"csrf_token": csrf_token.encode(),
        b"step": step.encode(),
        b"new_key": new_key.encode(),
        b"version": b"%d" % version,
    }


@cache
def _template(name: str) -> Template:
    return Engine.get_default().get_template(name)
