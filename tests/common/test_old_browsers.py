"""The site works on iOS 15.0, which has none of these."""

import re
from pathlib import Path

import pytest

STATIC = Path(__file__).parents[2] / "static"
NEWER_CSS = (
    r"light-dark\(|color-mix\(|:has\(|\d[dsl]v[hw]\b|\dcq[whib]\b|@container|@layer|@property"
    r"|oklch\(|subgrid|overflow[-xy]*: clip|(?<!-)\bappearance(?=:)|&|\(\w+ [<>]"
)
NEWER_SCRIPT = (
    r"\.(?:at|findLast|findLastIndex|toSorted|toReversed|requestSubmit|showModal|randomUUID)\("
    r"|Object\.(?:hasOwn|groupBy)|structuredClone|BroadcastChannel|\.submitter|:has\(|\(\?<[=!]"
)


def without_fallbacks(css):
    """Leaves out what an older browser may skip, since something else stands in for it."""
    css = re.sub(r"(?s)/\*.*?\*/", "", css)
    css = re.sub(r"(?ms)^( *)@supports .*?^\1}", "", css)
    css = re.sub(r"-webkit-appearance: \w+;\s+appearance:", "", css)
    return re.sub(r'content: (".*");\s+content: \1 / "";', "", css)


@pytest.mark.parametrize("path", sorted(STATIC.glob("css/*/*.css")), ids=lambda path: path.name)
def test_newer_css_has_a_fallback(path):
    assert re.findall(rf'{NEWER_CSS}|content: .* / "', without_fallbacks(path.read_text())) == []


def test_scripts_need_nothing_newer():
    found = {path.name: re.findall(NEWER_SCRIPT, path.read_text()) for path in STATIC.rglob("*.js")}
    assert found
    assert {name: uses for name, uses in found.items() if uses} == {}
