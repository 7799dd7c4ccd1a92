"""A perfect pupil of the counting course, who knows only what its pages show."""

import re
from fractions import Fraction
from math import floor

from games.coach.count import HI_LO
from games.coach.indices.ranking import index_list
from games.rules.cards import points
from games.rules.hand import Move
from games.rules.ruleset import CASINO
from games.wording.moves import move_label


def number(text):
    return Fraction(text.replace("\N{MINUS SIGN}", "-").replace("½", ".5"))


def cards_in(page, selector):
    names = (one["data-card"] for one in page.soup.select(f"{selector} [data-card]"))
    return [name for name in names if name != "back"]


def hi_lo(cards):
    return sum((card[0] in "23456") - (card[0] in "TJQKA") for card in cards)


def zen(cards):
    tags = {"23": 1, "456": 2, "7": 1, "TJQK": -2, "A": -1}
    return sum(tag for card in cards for ranks, tag in tags.items() if card[0] in ranks)


def halves_left(page, decks=6):
    return round(2 * decks * (1 - int(page.soup.select_one(".tray .stack")["height"]) / 1000))


def true_count_asked(page):
    running, decks = (number(one.text) for one in page.soup.select("#shown dd"))
    return floor(running / decks)


def move_at(page, count, rules=CASINO, system=HI_LO):
    offered = [Move(one["value"]) for one in page.soup.select("#controls [name=do]")]
    hand = cards_in(page, ".mine [aria-current]") or cards_in(page, ".mine")
    up = points(cards_in(page, "#dealer")[0])
    return index_list(rules, system).move_for(list(map(points, hand)), up, offered, count)


def index_play_asked(page, rules=CASINO, system=HI_LO):
    count = int(number(re.search(r"count is (\S+)\.", page.text(".status"))[1]))
    return move_at(page, count, rules, system)


class ShoePlayer:
    def __init__(self, rules=CASINO, system=HI_LO):
        self.rules, self.system, self.discards = rules, system, []

    def next_press(self, page):
        """A button's label, and what to send as `answer`."""
        seen = self.discards + cards_in(page, ".cloth")
        running = {"hi-lo": hi_lo, "zen": zen}[self.system.key](seen)
        count = running * 52 // (self.rules.shoe_size - len(seen))
        if page.offers("Send"):
            return "Send", running
        if page.offers("Bet"):
            self.discards = seen
            units = (1, 1, 4, 7, 10)[min(max(count // self.system.level, 0), 4)]
            return f"Bet ${5 * units}", units
        return move_label(move_at(page, count, self.rules, self.system)), ""
