from django.utils.translation import override

from games.common.language import CASINO_ENGLISH
from games.common.regions import fill_marks, render_afresh, render_region

TEMPLATE = "tables/commitment.html"


def test_a_context_is_rendered_once_for_each_language(templates_rendered):
    for _ in range(2):
        assert "<code>once</code>" in render_region(TEMPLATE, commitment="once")
        with override(CASINO_ENGLISH):
            render_region(TEMPLATE, commitment="once")
    assert templates_rendered == [TEMPLATE] * 2


def test_a_region_is_one_line_and_an_empty_one_is_empty():
    assert "\n" not in render_afresh(TEMPLATE, commitment="a\r\nb")
    assert render_afresh("guess/coach.html").endswith("data-region></div>")


def test_only_marks_are_filled_with_tokens():
    filled = fill_marks("75% &lt;step&gt; <step> <csrf_token> <version>", "token", "1.2", 3)
    assert filled == "75% &lt;step&gt; 1.2 token 3"
