"""The site works on iOS 15.0, which by MDN's compatibility data has none of these.

What only decorates may be newer: `accent-color`, `scrollbar-color` and `text-wrap: balance`.
"""

import re
from pathlib import Path

import pytest

STATIC = Path(__file__).parents[2] / "static"
NEWER_CSS = (
    r"light-dark\(|color-mix\(|:has\(|\d[dsl]v[hw]\b|\dcq[whib]\b|@container|@layer|@property"
    r"|oklch\(|subgrid|overflow[-xy]*: clip|(?<!-)\bappearance(?=:)|&|\(\w+ [<>]"
    r"|overflow-wrap: anywhere|(?:align-content|align-self|justify-content): (?:start|end)"
    r"|(?<!-)\b(?:user-select|print-color-adjust|backdrop-filter|hyphens|mask[-a-z]*)(?=:)"
    r"|\b(?:contain|content-visibility|overscroll-behavior[-a-z]*|scroll-behavior|field-sizing):"
    r"|text-wrap: nowrap|text-decoration: [-\w]+ |\dr?lh\b|:user-(?:in)?valid|:modal|::backdrop"
    r"|:dir\(|:popover-open|@starting-style|@scope"
    # A selector that is not known spoils the whole list that it is in.
    r"|:focus-visible[^{]*,|,[^{};]*:focus-visible"
)
NEWER_SCRIPT = (
    r"\.(?:at|findLast|findLastIndex|toSorted|toReversed|requestSubmit|showModal|randomUUID)\("
    r"|Object\.(?:hasOwn|groupBy)|structuredClone|BroadcastChannel|\.submitter|:has\(|\(\?<[=!]"
)


def without_fallbacks(css):
    """Leaves out what an older browser may skip, since something else stands in for it."""
    css = re.sub(r"(?s)/\*.*?\*/", "", css)
    css = re.sub(r"(?ms)^( *)@supports .*?^\1}", "", css)
    css = re.sub(r"-webkit-([-\w]+): [^;]+;\s+\1:", "", css)
    return re.sub(r'content: (.*);\s+content: \1 / "";', "", css)


@pytest.mark.parametrize("path", sorted(STATIC.glob("css/*/*.css")), ids=lambda path: path.name)
def test_newer_css_has_a_fallback(path):
    assert re.findall(rf'{NEWER_CSS}|content: .* / "', without_fallbacks(path.read_text())) == []


def test_a_hidden_control_shows_its_focus_without_focus_visible():
    """The browser's own ring stands in for the site's, but cannot be seen on a hidden input."""
    css = "".join(path.read_text() for path in STATIC.glob("css/*/*.css"))
    selectors = re.findall(r"(?m)^(.*:focus-visible [+~] .*?) \{", css)
    assert selectors
    for selector in selectors:
        assert selector.replace(":focus-visible", ":focus") in css


def test_pages_need_nothing_newer():
    pages = "".join(path.read_text() for path in STATIC.with_name("templates").rglob("*.html"))
    assert re.findall(r"<dialog|<search|<[^>]*\s(?:popover|inert)[\s=>]", pages) == []


def test_scripts_need_nothing_newer():
    found = {path.name: re.findall(NEWER_SCRIPT, path.read_text()) for path in STATIC.rglob("*.js")}
    assert found
    assert {name: uses for name, uses in found.items() if uses} == {}
