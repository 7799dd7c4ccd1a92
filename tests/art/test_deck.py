import re
from xml.etree import ElementTree

import pytest

from games.art.__main__ import STATIC, write_artwork
from games.art.deck import artwork

FILES = artwork()
PIP_COUNTS = dict(zip("23456789T", range(2, 11), strict=True))


def faces(ranks):
    return [f"cards/{rank}{suit}.svg" for rank in ranks for suit in "CDHS"]


def part(name, element_id):
    return ElementTree.fromstring(FILES[name]).find(f".//*[@id='{element_id}']")


def test_the_deck_is_complete_with_no_strays():
    expected = {*faces("A23456789TJQK"), "cards/back.svg"}
    assert set(FILES) == expected | {"favicon.svg"}
    assert {f"cards/{path.name}" for path in (STATIC / "cards").iterdir()} == expected


def test_committed_files_match_the_generator(tmp_path):
    write_artwork(tmp_path)
    stale = [n for n in FILES if (STATIC / n).read_bytes() != (tmp_path / n).read_bytes()]
    assert not stale, "run `python -m games.art`"


@pytest.mark.parametrize("name", FILES)
def test_is_well_formed_and_self_contained(name):
    root = ElementTree.fromstring(FILES[name])
    assert root.tag == "{http://www.w3.org/2000/svg}svg"
    assert root.get("viewBox") == ("0 0 64 64" if name == "favicon.svg" else "0 0 200 280")
    assert not re.search(r"<(style|script|text|image)| (style|on\w+)=", FILES[name])
    ids = [element.get("id") for element in root.iterfind(".//*[@id]")]
    assert len(ids) == len(set(ids))
    references = re.findall(r'(?:href="|url\()([^")]*)', FILES[name])
    assert set(references) <= {f"#{element_id}" for element_id in ids}


@pytest.mark.parametrize("rank", PIP_COUNTS)
def test_number_cards_show_their_count(rank):
    for name in faces(rank):
        places = [pip.get("transform") for pip in part(name, "pips")]
        assert len(places) == len(set(places)) == PIP_COUNTS[rank]


def test_courts_differ_in_more_than_the_index():
    assert len({ElementTree.tostring(part(name, "half")) for name in faces("JQK")}) == 12


@pytest.mark.parametrize("name", FILES)
def test_is_small(name):
    assert len(FILES[name].encode()) < (5000 if name in faces("JQK") else 2000)
