import pytest

from games.models import Player
from games.models.tokens import new_code
from games.tables import chat
from tests.matches.play import known_match, pupil
from tests.support.cast import act, new_player, shared_table
from tests.support.visitor import PASSWORD, Visitor


@pytest.mark.parametrize(
    "name", ["pia@school.example", "PIA@school.example ", "pia＠school.example"]
)
def test_an_email_address_is_no_name(bob, name):
    visitor = Visitor()
    assert "This name is public" in visitor.open("/accounts/signup/").text()
    page = visitor.press("Sign up", username=name, password1=PASSWORD, password2=PASSWORD)
    assert "email address" in page.text(".error")
    assert "email address" in pupil(known_match(bob), name).page.text("#notice")
    assert Player.objects.count() == 1


def test_an_old_one_is_shown_to_others_up_to_the_at_sign(bob, as_bob, stack_deck):
    pia, raj = new_player("pia@school.example"), new_player("raj@school.example")
    match, table = known_match(bob), shared_table(bob, pia)
    as_pia = Visitor.signed_in_as(pia)
    as_pia.open(match.get_absolute_url())
    as_pia.press("Join")
    stack_deck("TS 9D TH 8C")
    state = act(table, pia, "deal", 1, "hold")
    chat.say(table, raj, "Hello", new_code())
    paths = ["/leaderboard/", match.get_absolute_url(), f"/m/{match.code}.csv", state.url]
    for path in [*paths, f"/rounds/{state.last.code}/"]:
        html = as_bob.open(path).html
        assert "pia" in html
        assert "school.example" not in html


def test_only_pages_about_nobody_may_be_indexed(ann, as_ann, stack_deck):
    stack_deck("TS 9D TH 8C")
    state, match = act(shared_table(ann, ann), ann, "deal", 1, "hold"), known_match(ann)
    rooms = [state.url, match.get_absolute_url(), f"/m/{match.code}/screen/", "/daily/"]
    lists = ["/leaderboard/", "/tables/", "/matches/", f"/rounds/{state.last.code}/"]
    for path in [*rooms, *lists]:
        assert as_ann.open(path).headers["X-Robots-Tag"] == "noindex"
    for path in ("/", "/rules/"):
        assert "X-Robots-Tag" not in Visitor().open(path).headers
