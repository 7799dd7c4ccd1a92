from games.rooms import selectors
from tests.support.cast import shared_table


def test_a_list_that_is_cut_says_so(ann, bob, as_ann, monkeypatch):
    monkeypatch.setattr(selectors, "ROOMS_SHOWN", 2)
    for _ in range(2):
        shared_table(ann, ann, bob, is_public=True)
    assert "newest" not in as_ann.open("/tables/").text("#lists")
    shared_table(bob, is_public=True)
    mine, public = as_ann.open("/tables/", htmx=True).soup.select("#lists section")
    assert "newest" not in mine.text
    assert "the newest 2 of 3." in public.text
