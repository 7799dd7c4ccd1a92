import gzip

import pytest
from django.template.loader import render_to_string

pytestmark = pytest.mark.sqlite


@pytest.mark.django_db
def test_a_page_is_compressed_for_those_who_ask(client):
    packed = client.get("/rules/", headers={"Accept-Encoding": "gzip"})
    assert b"</html>" in gzip.decompress(packed.content)
    assert b"</html>" in client.get("/rules/").content


def test_a_notice_with_nothing_to_say_is_empty_for_css():
    assert "></p>" in render_to_string("common/notice.html")
