from games.models import Player
from games.models.tokens import new_code
from games.tables import chat
from tests.support.visitor import PASSWORD, Form, Visitor

QUEUE = "/admin/games/report/"


def form_beside(visitor, table, words, label):
    """On the page for muting and reporting, the button in the row that holds these words."""
    page = visitor.open(f"/t/{table.code}/report/")
    rows = (row for row in page.soup.select("main li") if words in row.text)
    button = next(
        button for row in rows for button in row.select("button") if button.text.strip() == label
    )
    return Form(button.find_parent("form"), page.path)


def press_beside(visitor, table, words, label):
    return visitor.send(form_beside(visitor, table, words, label))


def settle(moderator, outcome, **typed):
    moderator.open(QUEUE)
    return moderator.press("Dismiss", **{"outcome": outcome, "reason": "Be kind", **typed})


def sign_in(name, password=PASSWORD, visitor=None):
    visitor = visitor or Visitor()
    visitor.open("/accounts/login/")
    return visitor.press("Sign in", username=name, password=password)


def rude_guest(table):
    visitor = Visitor()
    visitor.open(f"/t/{table.code}/")
    visitor.press("Sit", nickname="Nasty")
    guest = Player.objects.get(name="Nasty")
    chat.say(table, guest, "Boo", new_code())
    return visitor, guest
