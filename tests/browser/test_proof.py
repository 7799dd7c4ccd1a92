import json
import random

import pytest
from playwright.sync_api import expect

from games.models import Round, Table
from games.rules import blackjack, record, shuffle
from games.rules.cards import DECK
from games.rules.hand import Move
from games.rules.round_log import BET, Action, RoundLog
from games.rules.ruleset import CLASSIC
from tests.rules.test_blackjack import EVERY_CASINO
from tests.support.browsing import become_guest, button, check_accessible, press


@pytest.fixture
def server(shared_server):
    return shared_server(TENSPOT_URL="http://school.test")


@pytest.fixture
def page(new_page, server):
    """Over plain HTTP, at a Classic table."""
    page = new_page(base_url=f"http://school.test:{server.port}")
    become_guest(page)
    assert page.evaluate("crypto.subtle") is None
    return page


def play_a_round(page):
    press(page, "Deal")
    press(page, "Bet")
    if button(page, "Hold").count():
        press(page, "Hold")


def test_a_true_round_verifies_for_its_player_and_for_a_stranger(page, new_page):
    play_a_round(page)
    expect(page.locator("#proof")).to_contain_text("it was fair")
    page.get_by_role("link", name="Last round").click()
    button(page, "Verify").click()
    expect(page.locator("#verdict")).to_contain_text("shown the same commitment")
    expect(page.locator("#verdict")).to_contain_text("Verified")
    button(page, "Copy link").click()
    expect(button(page, "Copied")).to_be_visible()

    stranger = new_page()
    stranger.goto(page.url)
    stranger.get_by_role("link", name="First").click()
    expect(stranger.locator("[data-card=back]")).to_have_count(1)
    stranger.keyboard.press("ArrowRight")
    expect(stranger.locator("#status")).to_have_text("Seat 1 bets $1.00.")
    button(stranger, "Verify").click()
    expect(stranger.locator("#verdict")).to_contain_text("Verified")
    check_accessible(stranger)


def test_a_tampered_round_is_caught(page):
    play_a_round(page)
    true = Round.objects.get()
    swapped = {**true.result, "dealer": true.result["dealer"][::-1]}
    for change, words in [
        ({"result": swapped}, "The dealer: the seeds give"),
        ({"server_seed": "ab" * 32}, "which is not the commitment"),
        ({"client_seed": "other"}, "is missing from the players' seeds"),
    ]:
        true.save()
        Round.objects.update(**change)
        page.goto(true.get_absolute_url())
        button(page, "Verify").click()
        expect(page.locator("#verdict")).to_contain_text(words)
        expect(page.locator("#verdict")).to_contain_text("Verification failed")


def test_the_table_flags_a_seed_swapped_after_the_commitment(page):
    Table.objects.update(next_seed="ab" * 32)
    play_a_round(page)
    expect(page.locator("#unfair")).to_contain_text("shown another commitment")


def random_record(chance):
    rules, seats = (
        chance.choice(EVERY_CASINO if chance.random() < 0.9 else [CLASSIC]),
        chance.randint(1, 5),
    )
    bets = [chance.choice([100, 100, 100 * rules.is_casino]) for _ in range(seats)]
    actions = [Action(seat, BET, 0, bet) for seat, bet in enumerate(bets)]
    seeds = ["s" * chance.randint(1, 64) for _ in bets]
    log = RoundLog(rules.to_json(), chance.randbytes(32).hex(), seeds, actions)
    if rules.penetration:
        # Often so few are left that they run out, and so many are aces that they split again.
        shoe = sorted(
            chance.sample(DECK * rules.decks, rules.shoe_size), key=lambda card: card[0] == "A"
        )
        log.shuffle_version, log.discards = 2, shoe[: -chance.choice([10, 20, 40])]
    while (game := log.game()).turn is not None:
        legal = blackjack.legal_moves(game, game.turn)
        actions.append(
            Action(game.turn, Move.SPLIT if Move.SPLIT in legal else chance.choice(legal), 0)
        )
    played = log.record(shuffle.commitment(log.server_seed))
    return {**played, "result": record.replay(played)}


def test_the_browsers_verifier_agrees_with_the_server(page):
    chance = random.Random(3)
    records = json.dumps([random_record(chance) for _ in range(600)])
    verdicts = page.evaluate(
        """async (records) => {
            const { checkRecord } = await import("/static/js/history/verify.js");
            return JSON.parse(records).map((one) => checkRecord(one).filter((c) => !c.passed));
        }""",
        records,
    )
    assert verdicts == [[]] * 600


def test_a_round_played_on_another_device_raises_no_alarm(page, new_page, server):
    other = new_page(
        base_url=f"http://school.test:{server.port}",
        storage_state={"cookies": page.context.cookies()},
    )
    other.goto("/blackjack/")
    play_a_round(other)
    press(page, "Deal")
    expect(page.locator("#proof")).to_contain_text("could not confirm")
    expect(page.locator("#unfair")).to_be_hidden()
    page.get_by_role("link", name="Last round").click()
    button(page, "Verify").click()
    expect(page.locator("#verdict")).to_contain_text("could not confirm")

    # The first is as 0.1.0 noted a round. The second was accepted for a seat since given up.
    played = Round.objects.get()
    noted = {"round": played.code, "commitment": played.commitment, "seeds": ["mine"]}
    for change, words in [
        ({}, "could not confirm"),
        ({"accepted": {"seed": "mine", "seat": "999"}}, "could not confirm"),
        ({"seeds": [played.client_seed]}, "this round was fair"),
        ({"commitment": "ab"}, "Verification failed"),
    ]:
        page.evaluate("noted => localStorage.promises = JSON.stringify([noted])", noted | change)
        page.evaluate("verdict.replaceChildren()")
        button(page, "Verify").click()
        expect(page.locator("#verdict")).to_contain_text(words)
