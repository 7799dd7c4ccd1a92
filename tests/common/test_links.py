from urllib.parse import quote

import pytest

from tests.support.cast import shared_table
from tests.support.visitor import Visitor

pytestmark = pytest.mark.sqlite

CODE = "abcdefghijklmnopqrstuv27"
MANGLED = [
    *(CODE + end for end in ("", ".", "/.", "/),", "/]", ">", "/…", "/。", "//")),
    *(CODE + end for end in ("/ join us", "/\n")),
    *(f"{CODE[:9]}{gap}{CODE[9:]}/" for gap in ("\u200b", "\xad", " ", "%20", "-\r\n", "\u2060")),
    *(CODE.upper() + "/", f"\u200e{CODE}/\ufeff", f"/{CODE}/", f"({CODE})", f"{CODE}/_"),
]


@pytest.mark.parametrize("start", ["/t/", "/T/", "/rounds/", "/Rounds/"])
def test_a_mangled_link_leads_to_the_clean_one(client, start):
    leads_to = {end: client.get(start + quote(end)).get("Location") for end in MANGLED}
    assert leads_to == dict.fromkeys(MANGLED, f"{start.lower()}{CODE}/")


@pytest.mark.parametrize(
    ("link", "clean"),
    [
        (f"/rounds/{CODE.upper()}.JSON).", f"/rounds/{CODE}.json"),
        (f"/rounds/{CODE.upper()}?step=2", f"/rounds/{CODE}/?step=2"),
        ("/tables", "/tables/"),
    ],
)
def test_a_link_keeps_its_meaning(db, client, link, clean):
    assert client.get(link)["Location"] == clean


def test_only_a_whole_code_is_a_link(ann):
    code, visitor = shared_table(ann).code, Visitor()
    assert (visitor.open(f"/t/{code.upper()}").status, visitor.page.path) == (200, f"/t/{code}/")
    for wrong in (code[:-1], code + "a", code[:-1] + "0", CODE.upper()):
        assert visitor.open(f"/t/{wrong}/").status == 404
    assert visitor.client.post(f"/t/{code.upper()}/").status_code == 404
