"""What `make lint` finds in a catalogue."""

import polib
import pytest

from tests.languages.catalogues import faults


def catalogue(*entries):
    made = polib.POFile()
    made.extend(polib.POEntry(msgid=english, msgstr=translated) for english, translated in entries)
    return made


def stored(path, *entries):
    catalogue(*entries).save(str(path))
    polib.pofile(str(path)).save_as_mofile(str(path.with_suffix(".mo")))
    return path


@pytest.mark.parametrize(
    ("english", "translated", "fault"),
    [
        ("%(name)s wins", "%(name)s gewinnt", None),
        ("%(name)s wins", "", "lacks"),
        ("%(name)s wins", "%(Name)s gewinnt", "other blanks"),
        ("%(name)s wins", "%(name)s gewinnt 5 %", "other blanks"),
        ("You have {hand.total}", "Du hast {total}", "other blanks"),
        ("A <b>bust</b>", "<script>Überkauft</b>", "other blanks or tags"),
        ("You *bust*", "Du bist überkauft", "other blanks"),
    ],
)
def test_a_missing_or_altered_sentence(tmp_path, english, translated, fault):
    entry = english, translated
    found = list(faults(stored(tmp_path / "django.po", entry), catalogue(entry)))
    assert [fault in line for line in found] == [True] * bool(fault)


def test_a_catalogue_that_is_behind_the_sources_or_not_compiled(tmp_path):
    path = stored(tmp_path / "django.po", ("Hold", "Halten"))
    assert "out of date" in next(faults(path, catalogue(("Stay", "Halten"))))
    catalogue(("Hold", "Stehen")).save(str(path))
    assert "not compiled" in next(faults(path, catalogue(("Hold", "Stehen"))))
