"""A made-up language in which every translated letter is circled, so plain ones are unmarked."""

import re
from contextlib import contextmanager
from pathlib import Path
from string import ascii_letters
from unittest.mock import patch

from bs4 import BeautifulSoup
from django.conf import settings
from django.template import Template
from django.test import override_settings
from django.utils.translation import trans_real

from tests.support import visitor

LANGUAGE = "en-xa"
TEMPLATES = Path(__file__).parents[2] / "templates"
_CIRCLED = "".join(chr(start + n) for start in (0x24D0, 0x24B6) for n in range(26))
CIRCLE, UNCIRCLE = str.maketrans(ascii_letters, _CIRCLED), str.maketrans(_CIRCLED, ascii_letters)
_KEPT = re.compile(r"(%\(\w+\)[sd]|%[sd]|\{[^{}]*\}|<[^<>]+>|&#?\w+;)")
_SPOKEN = ("title", "alt", "aria-label", "placeholder", "hx-confirm", "data-confirm-choice")
_NOT_WORDS = "script, style, code, textarea, [translate=no]"
# The site's name, links, codes and seeds.
_NAMES = re.compile(r"Tenspot|https?://\S+|\b(?=\w*\d)\w{16,}|\b[a-z]{24}\b|\bUTC\b")


def _circled(text):
    parts = _KEPT.split(text.rpartition("\x04")[2])
    return "".join(part if odd % 2 else part.translate(CIRCLE) for odd, part in enumerate(parts))


def _is_in_a_catalogue(key):
    """A marked text that no translator was ever shown counts as unmarked."""
    catalogue = trans_real.translation("de")._catalog
    return key in catalogue or (key, 0) in catalogue


class PseudoTranslation(trans_real.DjangoTranslation):
    def gettext(self, message):
        is_format = re.fullmatch(r"[jDlMFYHinT ,.:]+", message) and len(message) > 2
        return message if is_format or not _is_in_a_catalogue(message) else _circled(message)

    def ngettext(self, one, many, count):
        message = one if count == 1 else many
        return _circled(message) if _is_in_a_catalogue((one, 0)) else message


def unmarked_in(html, names=()):
    """Each text that holds a plain word of two letters or more."""
    soup = BeautifulSoup(html, "html.parser")
    for element in soup.select(_NOT_WORDS):
        element.extract()
    spoken = [element[name] for name in _SPOKEN for element in soup.select(f"[{name}]")]
    spoken += [element["content"] for element in soup.select("meta[name=description]")]
    for text in (*soup.stripped_strings, *spoken):
        rest = _NAMES.sub("", text)
        for name in sorted(names, key=len, reverse=True):
            rest = rest.replace(name, "")
        if re.search("[A-Za-z]{2}", rest):
            yield " ".join(text.translate(UNCIRCLE).split())


class Walk:
    """What the visitors in a `walking` block were shown."""

    def __init__(self, names):
        self.names, self.unmarked, self.templates = set(names), set(), set()

    def read(self, html):
        """Notes the unmarked text, and gives the page in English for the test to go on with."""
        self.unmarked.update(unmarked_in(html, self.names))
        return html.translate(UNCIRCLE)

    def unseen(self, *folders):
        paths = (path for folder in folders for path in (TEMPLATES / folder).rglob("*.html"))
        return {str(path.relative_to(TEMPLATES)) for path in paths} - self.templates


@contextmanager
def pseudo_language(*names):
    """Every Visitor asks for it. `names` are what people have typed, which is never translated."""
    walk, render, page = Walk(names), Template._render, visitor.Page

    def noting(template, context):
        walk.templates.add(template.name)
        return render(template, context)

    def read(html, path="", status=200, headers=None):
        is_shown = (headers or {}).get("Content-Language") == LANGUAGE and not (
            path.endswith((".csv", ".json", ".webmanifest", ".js")) and status == 200
        )
        return page(walk.read(html) if is_shown else html, path, status, headers)

    with (
        override_settings(LANGUAGES=[*settings.LANGUAGES, (LANGUAGE, "Pseudo")]),
        patch.object(trans_real, "check_for_language", lambda code: True),
        patch.object(visitor, "Page", read),
        patch.object(visitor.Visitor, "language", LANGUAGE),
        patch.object(Template, "_render", noting),
    ):
        trans_real._translations[LANGUAGE] = PseudoTranslation(LANGUAGE)
        yield walk


@contextmanager
def walking(*folders, names=()):
    """Fails on unmarked text, and on a template of these folders that the walk never reached."""
    with pseudo_language("Ann", "Bob", *names) as walk:
        yield walk
    assert not walk.unmarked, sorted(walk.unmarked)
    assert not walk.unseen(*folders), sorted(walk.unseen(*folders))
