import pytest
from django.utils.safestring import mark_safe

from games.common.regions import as_pattern, draw_afresh, draw_around, draw_in, with_tokens

TEMPLATE = "tables/commitment.html"


@pytest.mark.parametrize("text", ["", "abc", "<blank round_number>", '"&', mark_safe("<b>1</b>")])
def test_drawing_around_blanks_gives_what_drawing_afresh_does(text):
    values = {"commitment": text, "round_number": "7"}
    assert draw_around(values, TEMPLATE) == draw_afresh(TEMPLATE, **values)


def test_a_new_value_for_a_blank_costs_no_drawing():
    draw_around({"commitment": "first"}, TEMPLATE)
    drawn_before = draw_in.cache_info().misses
    assert "<code>second</code>" in draw_around({"commitment": "second"}, TEMPLATE)
    assert draw_in.cache_info().misses == drawn_before


def test_only_marks_are_filled_with_tokens():
    pattern = as_pattern("75% é %s %(step)b <step> <csrf_token> <new_key> <version>")
    filled = with_tokens(pattern, "token", "%d", "key", 3)
    assert filled.decode() == "75% é %s %(step)b %d token key 3"
