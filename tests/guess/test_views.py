import pytest

from games.guess import dealer
from games.models import GameSession, Round, Table

pytestmark = pytest.mark.sqlite

AGAIN = 'Would you like to play again? ("YES" or "NO")'


@pytest.fixture(params=[False, True], ids=["plain", "htmx"])
def say(as_ann, request):
    """Sends an answer, and gives the game's last line. Up to 100, the secret is 14."""
    as_ann.open("/guess/")
    Table.objects.update(next_seed="00" * 32)

    def send(text):
        lines = as_ann.press("Send", request.param, answer=text).soup.select("#talk p")
        return lines[-1].text if lines else ""

    return send


def question(visitor):
    return visitor.page.text("label[for=answer]")


def test_the_whole_conversation(say, as_ann):
    assert "*** GUESS A NUMBER : PYTHON ***" in as_ann.page.text()
    assert question(as_ann) == "Please enter the maximum number you wish to use"
    for text in ("", "abc", "4.5"):
        assert say(text) == "Your entry was not a number."
        assert as_ann.page.value("answer") == text
    assert say("0") == say("-3") == "The maximum number should be greater than zero."
    assert "at most 1,000,000,000,000" in say("1000000000001")
    assert say("100") == "Ok, I am thinking of a number between 1 and 100."
    assert question(as_ann) == "Guess a number between 1 and 100"
    assert say("1e3") == "Your entry was not a number."
    assert "64 characters" in say("1" * 65)
    assert [say(text) for text in ("50", "50", "-3", "10")] == ["Too high."] * 2 + ["Too low."] * 2
    assert "Still possible: 11 to 49" in as_ann.page.text("#progress")
    assert "4 tries · par 7" in as_ann.page.text("#progress")
    assert say("１４") == "You got it in 5 tries!"
    assert question(as_ann) == AGAIN
    assert say(" ") == "Your entry seems empty."
    assert say("maybe") == 'Please respond with "YES" or "NO"'
    say("y")
    say("1")
    assert say("1") == "You got it in 1 try!"
    assert say("No") == "*** GAME OVER ***"
    assert "Thanks for playing!" in as_ann.page.text("#talk")
    assert not GameSession.objects.get(rounds=2).is_open
    as_ann.press("Start afresh")
    assert question(as_ann) == "Please enter the maximum number you wish to use"


def test_the_game_so_far_survives_a_reload_oldest_first(say, as_ann):
    for text in ("100", "<i>x\x00", "50"):
        say(text)
    assert [line.text for line in as_ann.open("/guess/").soup.select("#talk p")][2:] == [
        "Ok, I am thinking of a number between 1 and 100.",
        "Guess a number between 1 and 100",
        "<i>x",
        "Your entry was not a number.",
        "50",
        "Too high.",
    ]


def test_giving_up_and_the_buttons(say, as_ann):
    say("100")
    assert "You gave up. The number was 14." in as_ann.press("Give up").text("#talk")
    assert Round.objects.get().record["seats"] == [{"guesses": [], "ended": "gave_up"}]
    assert as_ann.page.offers("Yes")
    assert "Thanks for playing!" in as_ann.press("No").text()


def test_a_repeat_counts_no_second_try(say, as_ann):
    say("100")
    form = as_ann.page.form("Send")
    for _ in range(2):
        page = as_ann.send(form, answer="50")
    assert "1 try" in page.text("#progress")


def test_the_secret_is_in_no_response(say, as_ann):
    say("1,000,000,000,000")
    say("5")
    for page in (as_ann.page, as_ann.open("/guess/")):
        assert "00" * 32 not in page.html
    secret = as_ann.press("Give up").text("#talk").rstrip(".").split()[-1]
    assert len(secret) > 9
    assert secret not in page.html.replace(",", "")


def test_a_game_with_no_room_left_can_still_be_given_up(say, as_ann, monkeypatch):
    monkeypatch.setattr(dealer, "MAX_TRIES_A_SEAT", 1)
    say("100")
    say("1")
    assert "Give up" in say("2")
    assert as_ann.press("Give up").offers("Yes")
