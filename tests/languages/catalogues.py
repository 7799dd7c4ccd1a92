"""Brings the catalogues up to date, or checks them. It needs GNU gettext.

python -m tests.languages.catalogues update [NEW_LANGUAGE]
python -m tests.languages.catalogues check
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import polib
from django.utils.translation import to_locale

ROOT = Path(__file__).parents[2]
LOCALE = Path("games/locale")
CASINO = "en_Casino"
# Only a sentence with one of these has a casino variant.
PLAIN_WORDS = re.compile(r"\b(draws?|drawn|drawing|drew|hold(?:s|ing)?|held)\b", re.IGNORECASE)
BLANKS = re.compile(r"%\(\w+\)[sd]|%[%sd]|\{[^{}]*\}")
TAGS = re.compile(r"<[^<>]+>")
IN_ENGLISH = ["games/admin", "games/management", "games/migrations", "templates/admin"]
IN_ENGLISH += ["games/rules/record.py", "games/rules/json_file.py"]

MAKE_MESSAGES = """
import django
from django.conf import settings
from django.core.management import call_command
from django.core.management.commands.makemessages import Command

settings.configure(LOCALE_PATHS=["games/locale"])
django.setup()
for domain in ("django", "djangojs"):
    command = Command()
    command.xgettext_options = [*Command.xgettext_options, *{keywords}]
    command.msgmerge_options = [*Command.msgmerge_options, "--no-fuzzy-matching"]
    call_command(
        command, locale={locales}, domain=domain, ignore={ignored}, add_location="file",
        no_obsolete=True, verbosity=0,
    )
"""
KEYWORDS = [f"--keyword={name}" for name in ("Refusal", "Stale", "WrongCode", "BadSeed")]


def catalogues(root):
    return sorted((root / LOCALE).glob("*/LC_MESSAGES/*.po"))


def extract(folder, new=()):
    """Into a copy, which holds nothing but the sources."""
    for name in ("games", "templates", "static/js"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    locales = sorted({path.parents[1].name for path in catalogues(folder)} | {*map(to_locale, new)})
    script = MAKE_MESSAGES.format(keywords=KEYWORDS, locales=locales, ignored=IN_ENGLISH)
    environment = {**os.environ, "DJANGO_SETTINGS_MODULE": ""}
    subprocess.run([sys.executable, "-c", script], cwd=folder, env=environment, check=True)
    for path in catalogues(folder):
        catalogue = polib.pofile(str(path), wrapwidth=100)
        catalogue.metadata.pop("POT-Creation-Date", None)
        if CASINO in path.parts:
            catalogue[:] = [entry for entry in catalogue if has_casino_variant(entry)]
        yield path.relative_to(folder), catalogue


def has_casino_variant(entry):
    words = BLANKS.sub("", TAGS.sub("", entry.msgid))
    return bool(PLAIN_WORDS.search(words)) or "the key for" in (entry.msgctxt or "")


def update(*new):
    with tempfile.TemporaryDirectory() as folder:
        for path, catalogue in extract(Path(folder), new):
            if catalogue:
                (ROOT / path).parent.mkdir(parents=True, exist_ok=True)
                catalogue.save(str(ROOT / path))
                catalogue.save_as_mofile(str((ROOT / path).with_suffix(".mo")))


def faults_in(catalogue):
    for entry in catalogue:
        sources = [entry.msgid_plural or entry.msgid, entry.msgid]
        texts = list(entry.msgstr_plural.values()) or [entry.msgstr]
        if not entry.translated():
            yield f"lacks {entry.msgid!r}"
        elif any(marks(text) not in map(marks, sources) for text in texts):
            yield f"has other blanks or tags in {entry.msgid!r}"


def marks(text):
    """A lone % would break the sentence's formatting, and so counts as a blank."""
    lone_signs = BLANKS.sub("", text).count("%") if "%(" in text else 0
    return set(BLANKS.findall(text)), sorted(TAGS.findall(text)), text.count("*"), lone_signs


def faults(path, catalogue):
    """`catalogue` is the one at `path`, brought up to date."""
    if not path.exists():
        yield from ["is missing"] if catalogue else []
        return
    stored, compiled = polib.pofile(str(path)), path.with_suffix(".mo")
    if {entry.msgid_with_context for entry in stored} != {e.msgid_with_context for e in catalogue}:
        yield "is out of date: run `make translations`"
    elif not compiled.exists() or compiled.read_bytes() != stored.to_binary():
        yield "is not compiled: run `make translations`"
    yield from faults_in(catalogue)


def check():
    with tempfile.TemporaryDirectory() as folder:
        found = [
            f"{path} {fault}"
            for path, catalogue in extract(Path(folder))
            for fault in faults(ROOT / path, catalogue)
        ]
    sys.exit("\n".join(found) or None)


if __name__ == "__main__":
    {"update": update, "check": check}[sys.argv[1]](*sys.argv[2:])
