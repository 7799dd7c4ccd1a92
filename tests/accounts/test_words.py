"""Hit and Stand, in place of Draw Card and Hold."""

import json
import re

import pytest

from games.common.language import CASINO_ENGLISH, ENGLISH
from games.matches import host, services
from games.models import LedgerEntry, Round
from games.rooms import host as room_host
from games.rooms import streams
from games.rooms.kinds import Identity, kind_of
from games.rules.hand import Move
from games.server.streams.endpoint import identity_of
from tests.learning.play import SIXTEEN, play, review_all
from tests.matches.play import known_match, move
from tests.support.cast import act, new_player, shared_table
from tests.support.visitor import Form, Page, Visitor

pytestmark = [pytest.mark.django_db, pytest.mark.sqlite]

PLAIN = re.compile(r"\b(draws?|drew|hold(?:s|ing)?|held)\b", re.IGNORECASE)
CASINO = re.compile(r"\b(hits?|stand(?:s|ing)?|stood)\b", re.IGNORECASE)
SPOKEN = ("title", "aria-label", "hx-confirm", "placeholder")


def switch_form(page):
    form = Form(page.soup.select_one("form#words"), page.path)
    form.fields["words"] = page.soup.select_one(".menu button[form=words]")["value"]
    return form


def switch(visitor):
    return visitor.send(switch_form(visitor.open("/rules/")))


def wording(page):
    """All that a player sees or hears, but for the offer of the other words."""
    for offer in page.soup.select("button[form=words]"):
        offer.decompose()
    spoken = [one[name] for name in SPOKEN for one in page.soup.select(f"[{name}]")]
    return " ".join([page.soup.get_text(" "), *spoken])


def keys(page):
    buttons = page.soup.select("#controls button[aria-keyshortcuts]")
    return {one.text.split()[0]: one["aria-keyshortcuts"] for one in buttons}


def test_the_choice_needs_no_account_and_outlasts_signing_in():
    visitor = Visitor()
    assert "Draw Card gives you one more card. Hold keeps" in visitor.open("/rules/").text("main")
    assert "Hit gives you one more card. Stand keeps" in switch(visitor).text("main")
    assert visitor.client.cookies["words"]["max-age"] == 365 * 24 * 3600
    visitor.open("/")
    assert "Dealer stands on every 17" in visitor.press("Play as guest").text("main")
    assert "Draw Card gives you" in switch(visitor).text("main")


@pytest.mark.parametrize(
    ("referer", "back"),
    [
        ("http://testserver/odds/?up=9", "http://testserver/odds/?up=9"),
        ("http://elsewhere.test/", "/rules/"),
        ("http://[", "/rules/"),
        ("", "/rules/"),
    ],
)
def test_choosing_leads_back_to_a_page_of_ours(client, referer, back):
    answer = client.post("/words/", {"words": " Casino"}, headers={"Referer": referer})
    assert (answer.url, answer.cookies["words"].value) == (back, "casino")


def test_unknown_words_are_refused_in_a_form_and_plain_in_a_cookie():
    visitor = Visitor()
    page = visitor.send(switch_form(visitor.open("/")), words="pirate")
    assert (page.status, "Choose plain or casino." in page.text("main")) == (400, True)
    visitor.client.cookies["words"] = "pirate"
    assert "Draw Card gives you" in visitor.open("/rules/").text("main")


@pytest.mark.slow
def test_every_page_names_moves_in_the_chosen_words_alone(ann, bob, as_ann, stack_deck):
    for game, moves in (("classic", ["hold"]), ("casino", ["draw"])):
        stack_deck(SIXTEEN)
        play(ann, game, 1, *moves)
    review_all()
    rounds = [f"/rounds/{one.code}/" for one in Round.objects.all()]
    table = shared_table(ann, ann, bob, rules={"name": "casino", "h17": True})
    stack_deck("TS 9S TD 6H 9H KC")
    act(table, ann, 1)
    act(table, bob, 1)
    stack_deck(SIXTEEN)
    play(ann, "casino", 1)
    as_ann.open("/blackjack/casino/")
    as_ann.press("Hint")
    matches = [known_match(ann) for _ in range(3)]
    for match in matches:
        services.join(match, ann)
        host.go_on(match, ann, match.step)
    for match in matches[1:]:
        move(match, ann, Move.HOLD)
    room_host.close(matches[2], ann)
    naming_moves = [
        *(match.get_absolute_url() for match in matches),
        f"/m/{matches[1].code}/screen/",
        *("/rules/", "/tables/", "/stats/", "/practice/", "/accounts/delete/"),
        *("/odds/", "/odds/?rules=casino&h17=true", "/blackjack/", "/blackjack/casino/?hint"),
        *("/odds/?rules=casino&penetration=75", "/practice/counting/index-plays/"),
        f"/t/{table.code}/",
        *rounds,
    ]

    # Plain first and last: whatever is kept must be kept by its words.
    for wanted, unwanted in ((PLAIN, CASINO), (CASINO, PLAIN), (PLAIN, CASINO)):
        for path in [*naming_moves, "/", "/matches/", "/daily/", "/history/", "/bank/", "/guess/"]:
            page = as_ann.open(path)
            if wanted is PLAIN and path.startswith("/odds/"):
                # It spells out what H and S stand for.
                page.soup.select_one("[aria-label=Legend]").decompose()
            text = wording(page)
            assert (page.status, unwanted.findall(text)) == (200, []), path
            assert wanted.search(text) or path not in naming_moves, path
        switch(as_ann)


def test_a_round_in_casino_words_is_stored_in_plain_ones(ann, as_ann, stack_deck):
    switch(as_ann)
    stack_deck("5S TD 6H KC 2S")
    play(ann, "classic", 1)
    page = as_ann.open("/blackjack/")
    assert keys(page) == {"Hit": "H", "Stand": "S"}
    refused = as_ann.send(page.form("Hit"), True, do="double")
    assert refused.text("#notice") == "Double is not allowed now, only Hit, Stand."
    as_ann.press("Hit", True)
    path = as_ann.press("Stand", True).round_path
    assert "Hit was best" in as_ann.open(path).text("main")
    record = json.loads(as_ann.open(f"{path[:-1]}.json").html)
    assert record["seats"][0]["moves"] == ["draw", "hold"]
    assert not CASINO.search(str(list(LedgerEntry.objects.values())))


def test_sit_down_gives_its_key_up_to_stand(ann, as_bob):
    path = f"/t/{shared_table(ann).code}/"
    assert keys(as_bob.open(path)) == {"Sit": "S"}
    switch(as_bob)
    assert keys(as_bob.open(path)) == {"Sit": "T"}


def test_a_push_reaches_each_browser_in_its_own_words(ann, as_ann, stack_deck):
    table = shared_table(ann, ann, rules="casino")
    stack_deck(SIXTEEN)
    state = act(table, ann, 1)
    cookie = f"sessionid={as_ann.client.session.session_key}"
    plain, casino = (
        identity_of({"headers": [(b"cookie", f"{cookie}; words={name}".encode())]})
        for name in ("plain", "casino")
    )
    html = streams.render(kind_of(state.table), table.code, {plain, casino}).html
    assert keys(Page(html[plain])).items() >= {"Draw": "C", "Hold": "H"}.items()
    assert keys(Page(html[casino])).items() >= {"Hit": "H", "Stand": "S"}.items()
    assert CASINO.findall(wording(Page(html[plain]))) == []
    assert PLAIN.findall(wording(Page(html[casino]))) == []


def test_watchers_who_share_words_share_their_regions(db, templates_rendered, monkeypatch):
    monkeypatch.setattr("games.tables.regions.suggested_name", lambda: "Bold Fox")
    state = act(table := shared_table(host := new_player("Host"), host), host, "deal")

    def renderings_for(watchers):
        both = (ENGLISH, CASINO_ENGLISH)
        identities = {Identity("", str(n), words) for n in range(watchers) for words in both}
        templates_rendered.clear()
        push = streams.render(kind_of(state.table), table.code, identities)
        assert len(push.html) == 2 * watchers
        return len(templates_rendered)

    renderings_for(1)
    assert renderings_for(50) == renderings_for(1)
