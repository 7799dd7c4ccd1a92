"""Sets a class up through its pages."""

from datetime import timedelta

from django.utils import timezone

from games.models import Match
from games.models.classes import Classroom, Pupil
from tests.matches.play import HANDS, press
from tests.support.visitor import Visitor


def cards_on(page):
    found = page.soup.select("[data-card-code]")
    return {card["data-pupil"]: card["data-card-code"] for card in found}


def sign_in(code, visitor=None):
    visitor = visitor or Visitor()
    visitor.open("/join/")
    visitor.press("Join", code=code)
    return visitor


def in_days(days):
    return f"{timezone.localtime() + timedelta(days):%Y-%m-%dT%H:%M}"


def play_homework(visitor, match, *hands):
    """Each hand is its buttons' labels, with commas between them."""
    if visitor.open(match.get_absolute_url()).offers("Join"):
        visitor.press("Join")
    for labels in hands:
        press(visitor, "Deal", *labels.split(","))
    return visitor.page


class School:
    def __init__(self, teacher, names="Pia\nRaj", name="Year 8"):
        self.teacher = teacher
        teacher.open("/classes/")
        self.url = teacher.press("Open a class", name=name).path
        self.cards = self.add(names) if names else {}

    @property
    def row(self):
        return Classroom.objects.get(code=self.url.split("/")[2])

    def press(self, label, **typed):
        self.teacher.open(self.url)
        return self.teacher.press(label, **typed)

    def add(self, names, **typed):
        self.press("Add pupils", names=names)
        return cards_on(self.teacher.press("Confirm", **typed))

    def pupil(self, name):
        return Pupil.objects.get(classroom=self.row, name=name)

    def act_on(self, name, label):
        button = self.teacher.open(self.url).soup.select_one(f"[aria-label='{label}: {name}']")
        return self.teacher.send(self.teacher.page.form_of(button))

    def sign_in(self, name):
        return sign_in(self.cards[name])

    def set_match(self, **typed):
        """With the hands that tests.matches.play knows."""
        code = self.press("Set a match", rounds="5", **typed).path.split("/")[2]
        Match.objects.filter(code=code).update(cards=HANDS)
        return Match.objects.get(code=code)

    def sheet(self):
        return self.teacher.open(self.url[:-1] + ".csv").html.splitlines()

    def marks(self):
        rows = self.teacher.open(self.url + "gradebook/").soup.select("#marks tbody tr")
        cells = ([" ".join(cell.text.split()) for cell in row.select("th, td")] for row in rows)
        return {name: marks for name, *marks in cells}
