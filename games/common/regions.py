"""Renders the parts of a live page, each from its own context alone, so that viewers share them.

A shared region has marks in place of its forms' tokens and of the room's version. No typed text
can pass for a mark, since its "<" is escaped.
"""

import re
from collections.abc import Hashable
from functools import lru_cache

from django.template import Context, Engine
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from games.models.tokens import new_code

# By name. Each is one or more elements marked data-region.
Regions = dict[str, SafeString]

_MARKS = {name: SafeString(f"<{name}>") for name in ("csrf_token", "step", "new_key", "version")}
_LINE_BREAK = re.compile(r"[\r\n][\r\n ]*")


def render_afresh(template: str, **context: object) -> SafeString:
    """An event stream needs it on one line, and the styles need an empty region to be `:empty`."""
    # Numbers in regions go into attributes, where a locale's separators would spoil them.
    values = Context(_MARKS | context, use_l10n=False)
    html = Engine.get_default().get_template(template).render(values).strip()
    return SafeString(_LINE_BREAK.sub(" ", html).replace("> </", "></"))


def render_region(template: str, **context: Hashable) -> SafeString:
    """The same context is rendered once for each language."""
    return _render_once(get_language(), template, **context)


@lru_cache(maxsize=4096)
def _render_once(_language: str, template: str, /, **context: Hashable) -> SafeString:
    return render_afresh(template, **context)


def empty_region(element_id: str) -> SafeString:
    return SafeString(f'<div id="{element_id}" data-region hidden></div>')


def fill_marks(html: str, csrf_token: str, step: str, version: int) -> SafeString:
    values = {"csrf_token": csrf_token, "step": step, "new_key": new_code(), "version": version}
    for name, value in values.items():
        html = html.replace(_MARKS[name], str(value))
    return SafeString(html)
