from datetime import timedelta

import pytest
from django.utils import timezone

from games.admin.actions.rooms import end_match
from games.admin.actions.staff_action import StaffAction
from games.rooms import clock
from tests.matches.play import known_hand, look, play_well, press, pupil, rows


def choose(host, label, match, name, **typed):
    look(host)
    return host.press(label, member=match.entries.get(name=name).pk, **typed)


def in_days(days):
    return f"{timezone.localtime() + timedelta(days=days):%Y-%m-%dT%H:%M}"


@pytest.mark.parametrize("is_ended", [False, True])
def test_let_back_in_restores_a_player_and_their_work(homework, as_ann, is_ended):
    pia = pupil(homework, "Pia")
    press(pia, "Deal")
    play_well(pia, known_hand(1))
    press(pia, "Deal")
    assert not rows(choose(as_ann, "Remove", homework, "Pia"), "#grid")
    assert pupil(homework, "Pia").page.text("#playing-as b") == "Pia (2)"
    if is_ended:
        press(as_ann, "End the match")
    assert rows(press(as_ann, "Let back in"), "#grid")[0][:2] == ["Pia", "1"]
    assert look(pia).offers("Hold") is not is_ended
    second_hand = "out of time" if is_ended else "not played"
    assert f"right,{second_hand}," in as_ann.open(f"/m/{homework.code}.csv").html


@pytest.mark.parametrize("presses", [[], ["Next round"], ["Next round", "Reveal"]])
def test_let_back_in_while_the_others_play_on(match, as_ann, pia, raj, presses):
    press(as_ann, "Start")
    play_well(pia, known_hand(1))
    choose(as_ann, "Remove", match, "Pia")
    press(as_ann, "Reveal", *presses, "Let back in")
    assert look(pia).offers("Hold") is (presses == ["Next round"])
    assert match.entries.get(name="Pia").right == 1


def test_a_full_match_lets_nobody_back_in(match, as_ann, pia, raj, monkeypatch):
    choose(as_ann, "Remove", match, "Pia")
    monkeypatch.setattr("games.matches.state.MAX_PLAYERS", 1)
    assert "full" in press(as_ann, "Let back in").text("#notice")


def test_a_name_is_changed_or_hidden_after_the_end(match, as_ann, pia, raj):
    press(as_ann, "Start", "End the match")
    choose(as_ann, "Rename", match, "Pia", new_name="Pia K")
    choose(as_ann, "Hide the name", match, "Raj")
    assert "Pia K" in look(pia).text("#standings")
    assert not pia.page.mentions("Raj")
    assert not as_ann.open(f"/m/{match.code}/screen/").mentions("Raj")
    assert "Raj" in as_ann.open(f"/m/{match.code}.csv").html
    as_ann.open(match.get_absolute_url())
    as_ann.press("Rematch")
    assert "Raj" not in press(raj, "Join the rematch").text("#stage")
    as_ann.open(match.get_absolute_url())
    as_ann.press("Show the name")
    assert "Raj" in look(pia).text("#standings")


def test_pupils_always_see_the_closing_time_and_the_host_moves_it(homework, as_ann):
    pia = pupil(homework, "Pia")
    press(pia, "Deal", "Hold", "Deal")
    look(as_ann)
    as_ann.press("Change", closes=in_days(20))
    assert look(pia).soup.select_one("#closing time")["datetime"].startswith(in_days(20))
    for typed, error in [(in_days(-1), "passed"), (in_days(91), "90 days"), ("", "a date")]:
        assert error in as_ann.press("Change", closes=typed).text("#notice")


def test_a_closed_match_opens_again(wait, homework, as_ann):
    pia = pupil(homework, "Pia")
    press(pia, "Deal", "Hold", "Deal")
    wait(timedelta(days=8))
    clock.meet_deadlines()
    assert look(pia).text("#closing").startswith("Closed")
    look(as_ann)
    assert as_ann.press("Change", closes=in_days(1)).attribute("data-join-code")
    assert press(pia, "Deal").text("#banner") == "Hand 3 of 5"
    assert pupil(homework, "Raj").page.offers("Deal")
    wait(timedelta(days=2))
    assert not look(pia).offers("Hold")


def test_a_match_that_staff_ended_stays_closed(homework, as_ann, root):
    form = as_ann.page.form("Change")
    end_match(StaffAction(root.user, "Rude"), homework)
    assert "staff ended" in as_ann.send(form, closes=in_days(1)).text("#notice")
    assert not as_ann.page.offers("Change")
