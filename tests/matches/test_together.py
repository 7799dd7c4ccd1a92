import csv
import json

import pytest

from games.matches import services
from games.models import LedgerEntry, Match, MatchEntry, Round
from games.models.reviews import Weakness
from games.rooms import clock
from games.rooms.join_codes import join_code_of
from games.rules.hand import Move
from games.rules.record import replay
from tests.matches.play import known_hand, look, move, play_well, press, pupil, rows
from tests.support.cast import at_once, new_player
from tests.support.visitor import Visitor


def phase(match):
    match.refresh_from_db()
    return match.phase, match.number


def test_a_match_opens_with_nothing_filled_in_and_only_once(as_ann):
    form = as_ann.open("/matches/").form("Open a match")
    assert as_ann.send(form).path == as_ann.send(form).path
    match = Match.objects.get()
    assert (match.hand_count, match.pace, match.clock_seconds) == (10, "together", 30)
    assert match.rules["name"] == "casino"
    assert "Nobody has joined" in as_ann.press("Start").text("#notice")
    assert match.get_absolute_url() in as_ann.open("/matches/").html
    assert match.get_absolute_url() not in Visitor().open("/matches/").html


def test_from_the_start_to_the_podium_and_the_results(match, as_ann, pia, raj):
    twin, idle = pupil(match, "=Twin<b>"), pupil(match, "Idle")
    path = match.get_absolute_url()
    press(as_ann, "Start")
    for number in range(1, 6):
        assert Visitor().open(f"/m/{match.code}.json").status == 404
        for visitor in (pia, twin):
            play_well(visitor, known_hand(number))
        press(raj, *["Hold"])
        if number <= 2:
            press(as_ann, "Reveal")
        # After two misses, nobody waits for Idle.
        assert phase(match) == ("reveal", number)
        press(as_ann, "Next round")

    assert "You came joint 1st of 4, with 5 of 5" in look(pia).text("#status")
    assert pia.page.text(".step-1 .step-names") == "Pia=Twin<b>"
    assert look(idle).text("#standings [aria-current] th") == "Idle"
    assert not idle.page.soup.select("#grid table")
    names = [row[1] for row in rows(idle.page)]
    assert names[:5] == ["Pia", "=Twin<b>", "Raj", "Idle", "Best play house"]
    assert "1 of 3 went wrong" in idle.page.text("#hardest")

    sheet = list(csv.reader(as_ann.open(f"/m/{match.code}.csv").html.splitlines()))
    assert sheet[0][:6] == ["name", "place", "right", "played", "given_up", "hand_1"]
    assert sheet[2][:11] == ["'=Twin<b>", "1", "5", "5", "0.0000", *["right"] * 5, "10,2 v 2"]
    assert sheet[3][:4] + sheet[3][5:7] == ["Raj", "3", "1", "5", "wrong", "right"]
    assert sheet[4][:10] == ["Idle", "4", "0", "0", "0.0000", *["out of time"] * 5]
    assert [one.open(f"/m/{match.code}.csv").status for one in (pia, Visitor())] == [404, 404]

    text = as_ann.open(f"/m/{match.code}.json").html
    players = json.loads(text)["players"]
    assert "Pia" not in text
    assert [one["place"] for one in players] == [1, 1, 3, 4]
    nets = [[replay(r)["seats"][0]["net"] for r in one["rounds"]] for one in players]
    assert nets[0] == [0, -1000, -2000, 2000, -500]
    assert nets[2] == nets[3] == [-1000] * 5

    assert Weakness.objects.filter(player__name="Raj").count() == Weakness.objects.count() == 4
    assert not Round.objects.exists()
    assert not LedgerEntry.objects.exclude(reason="opening").exists()
    assert path in raj.open("/matches/").html


def test_nothing_is_given_away_before_the_reveal(match, as_ann, as_root, pia, raj):
    press(as_ann, "Start")
    # Double on 12 is wrong, and finishes the hand.
    page = press(pia, "Double")
    assert (page.cards("mine"), page.cards("dealer")) == (["TS", "2D", "7D"], ["2H", "back"])
    assert page.text("#progress") == "1 of 2 finished"
    path = match.get_absolute_url()
    others = [look(raj), look(as_ann), as_ann.open(f"{path}screen/"), Visitor().open(path)]
    admin = as_root.open(f"/admin/games/match/{match.pk}/change/")
    assert admin.status == 200
    for seen in (page, *others, admin):
        cards = {card["data-card"] for card in seen.soup.select("[data-card]")}
        assert cards <= {"TS", "2D", "2H", "back", *["7D"] * (seen is page)}
        assert not seen.soup.select("[data-outcome], .wrong, .right, .ranking, .votes")
        assert "9C" not in seen.text().replace(join_code_of(match), "")
    assert "wrong" not in as_ann.open(f"/m/{match.code}.csv").html
    assert not Weakness.objects.exists()

    page = press(raj, "Draw Card", "Hold")
    assert page.cards("dealer") == ["2H", "9C", "8S"]
    assert page.text("#status").endswith("Right! You are 1st of 2.")
    assert [row[:2] for row in rows(page, "#votes")][:3] == [
        ["Draw Card best you", "1"],
        ["Hold", "0"],
        ["Surrender", "0"],
    ]
    assert "Draw Card was best on 12: Double would give up" in look(pia).text("#status")


def test_the_standings_show_who_rose_and_fell(match, as_ann, pia, raj):
    press(as_ann, "Start")
    press(pia, "Hold")
    press(raj, "Draw Card", "Hold")
    press(as_ann, "Next round")
    press(pia, "Hold")
    press(raj, "Double")
    people = [row[:2] for row in rows(look(pia)) if row[0]]
    assert pia.page.text(".news") == "Top climber: Pia, up 1."
    assert people == [["1 ▲up 1", "Pia"], ["2 ▼down 1", "Raj"]]


def test_a_repeated_or_stale_form_counts_once(match, as_ann, pia, raj):
    start = look(as_ann).form("Start")
    as_ann.send(start)
    assert "already done" in as_ann.send(start, htmx=True).text("#notice")
    draw, unused = look(pia).form("Draw Card"), look(raj).form("Hold")
    pia.send(draw)
    assert pia.send(draw, htmx=True).cards("mine") == ["TS", "2D", "7D"]
    assert "not allowed now" in pia.send(pia.open(draw.path).form("Hold"), do="split").text()
    press(as_ann, "Reveal", "Next round")
    raj.send(unused)
    assert raj.page.offers("Hold")
    assert phase(match) == ("play", 2)
    assert (
        "Only the host" in raj.send(start, **raj.page.form("Hold").fields | {"do": "close"}).text()
    )


def test_the_clock_holds_a_hand_and_the_match_waits_only_for_a_host_who_is_there(
    wait, match, as_ann, pia
):
    press(as_ann, "Start")
    wait(30)
    assert "Out of time" in look(pia).text("#status")
    for _ in range(3):
        look(as_ann)
        wait(100)
        clock.meet_deadlines()
    assert phase(match) == ("reveal", 1)
    wait(20)
    clock.meet_deadlines()
    assert phase(match) == ("play", 2)
    assert "goes on by itself" in press(pia, "Hold").text("#status")
    wait(15)
    clock.meet_deadlines()
    assert phase(match) == ("play", 3)


def test_a_latecomer_may_join_until_the_last_hand_starts(match, as_ann, pia):
    press(as_ann, "Start", "Reveal")
    late = pupil(match, "Late")
    assert "from the next hand" in late.page.text("#status")
    press(as_ann, "Next round")
    assert pupil(match, "Later").page.cards("mine") == ["TH", "3C"]
    press(as_ann, *["Reveal", "Next round"] * 3)
    assert "too late" in Visitor().open(match.get_absolute_url()).text("#controls")
    press(as_ann, "End the match")
    assert "Late,1,0,0,0.0000,not played,out of time" in as_ann.open(f"/m/{match.code}.csv").html
    record = json.loads(as_ann.open(f"/m/{match.code}.json").html)
    assert [one["rounds"][0] is None for one in record["players"]] == [False, True, True]


def test_ending_early_shows_no_later_hand(match, as_ann, pia):
    press(as_ann, "Start")
    press(pia, "Hold")
    page = press(as_ann, "End the match")
    assert {card["data-card"] for card in page.soup.select("[data-card]")} == {"TS", "2D", "2H"}
    [player] = json.loads(as_ann.open(f"/m/{match.code}.json").html)["players"]
    assert player["rounds"][1:] == [None] * 4


def test_the_host_renames_removes_and_locks(match, as_ann, pia, raj):
    ids = dict(match.entries.values_list("name", "pk"))
    look(as_ann)
    assert "already called" in as_ann.press("Rename", member=ids["Pia"], new_name="RAJ").text()
    as_ann.press("Rename", member=ids["Pia"], new_name="Pia K")
    press(as_ann, "Lock", "Start")
    assert "locked" in Visitor().open(match.get_absolute_url()).text("#controls")
    hold = look(raj).form("Hold")
    press(pia, "Hold")
    look(as_ann)
    as_ann.press("Remove", member=ids["Raj"])
    assert phase(match) == ("reveal", 1)
    assert "removed you" in raj.send(hold).text("#controls")
    assert [row[1] for row in rows(look(pia)) if row[0]] == ["Pia K"]


def test_a_rematch_has_the_same_terms_and_new_hands(match, as_ann, pia):
    press(as_ann, "Join", "Start", "End the match")
    form = as_ann.page.form("Rematch")
    assert as_ann.send(form).path == as_ann.send(form).path != match.get_absolute_url()
    assert press(pia, "Join the rematch").path == as_ann.page.path
    again = Match.objects.get(rematch_of=match)
    assert (again.hand_count, again.rules, again.phase) == (5, match.rules, "lobby")
    assert again.cards != match.cards
    assert sorted(again.entries.values_list("name", flat=True)) == ["Ann", "Pia"]


def test_a_name_in_use_gets_a_number(match, pia):
    twin = pupil(match, "PIA")
    assert "You are in, as PIA (2)." in twin.page.text("#status")
    assert twin.page.text("#playing-as") == "Playing as PIA (2) · Not you?"


def test_moves_are_named_in_the_viewers_words(match, as_ann, pia):
    press(as_ann, "Start")
    pia.client.post("/words/", {**look(pia).form("Hold").fields, "words": "casino"})
    assert "Hit was best on 12: Stand would give up" in press(pia, "Stand").text("#status")
    assert "Draw Card was best" in look(as_ann).text("#status")


@pytest.mark.django_db(transaction=True)
def test_players_who_finish_at_once_bring_one_reveal(match, as_ann):
    players = [new_player(f"P{number}") for number in range(4)]
    at_once(*(lambda one=one: services.join(match, one) for one in players))
    press(as_ann, "Start")
    at_once(*(lambda one=one: move(match, one, Move.HOLD) for one in players))
    assert phase(match) == ("reveal", 1)
    assert list(MatchEntry.objects.values_list("played", flat=True)) == [1] * 4
