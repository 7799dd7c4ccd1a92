import pytest
from django.contrib.staticfiles import finders

from games.models import Round, Table
from tests.classes.school import School
from tests.matches.play import known_match
from tests.support.cast import new_player, play_a_round, shared_table
from tests.support.visitor import Visitor

pytestmark = pytest.mark.sqlite

ROOM = "Zelda's birthday"


def table(host, **terms):
    return Table.objects.get(code=shared_table(host, host, name=ROOM, **terms).code)


def finished_round(player):
    play_a_round(player)
    return Round.objects.get()


def preview(page):
    return {tag["property"]: tag["content"] for tag in page.soup.select("meta[property]")}


@pytest.mark.parametrize(
    ("make", "title"),
    [
        (table, "A blackjack table"),
        (lambda host: table(host, rules=100), "A race to guess a number"),
        (lambda host: known_match(host, name=ROOM), "A blackjack match"),
        (finished_round, "A round to replay"),
    ],
)
def test_a_private_link_has_a_title_a_line_and_a_picture_but_no_name(db, settings, make, title):
    settings.SITE_URL = "http://cards.example.org"
    page = Visitor().open(make(new_player("Zelda")).get_absolute_url())
    shown = preview(page)
    assert shown["og:title"] == title
    assert len(shown["og:description"]) > 40
    assert shown["og:image"].startswith("http://cards.example.org/static/icons/preview.")
    assert finders.find("icons/preview.png")
    assert "Zelda" not in str(page.soup.head)


def test_a_screens_link_gives_no_name_either(db):
    host = new_player("Zelda")
    for room in (table(host, rules=100), known_match(host, name=ROOM)):
        page = Visitor.signed_in_as(host).open(f"{room.get_absolute_url()}screen/")
        assert page.path.endswith("/screen/")
        assert "Zelda" not in str(page.soup.head)


def test_a_classs_links_give_no_name(as_ann):
    school = School(as_ann, names="Zelda", name=ROOM)
    card = f"/join/?code={school.cards['Zelda']}"
    for path in (school.url, school.set_match(name=ROOM).get_absolute_url(), card):
        page = Visitor().open(path)
        assert preview(page)["og:title"]
        assert "Zelda" not in page.html


def test_a_tab_keeps_the_rooms_name_for_a_player_and_for_a_public_room(ann, as_ann):
    assert as_ann.open(table(ann).get_absolute_url()).text("title").startswith(ROOM)
    public = table(ann, is_public=True)
    assert Visitor().open(public.get_absolute_url()).text("title").startswith(ROOM)


def test_other_pages_have_one_too(db):
    assert preview(Visitor().open("/"))["og:title"] == "Blackjack for play money"
    assert preview(Visitor().open("/daily/"))["og:title"] == "The daily hands"
