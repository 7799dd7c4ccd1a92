"""Plays matches through their pages."""

from games.coach.set_hands import BEST_PLAY, SetHand, house_moves
from games.matches import services
from games.matches.selectors import entry_of
from games.models import Match
from games.models.tokens import new_code
from games.rules.ruleset import CASINO
from games.wording.moves import move_label
from tests.support.visitor import Visitor

# Yours, the dealer's, and the pile. In turn the best first moves are Draw Card (then Hold), Hold,
# Double, Split and Surrender.
HANDS = [
    "TS 2D/2H 9C 8S/7D 5C 6H TD TH TC KD KH KC QD",
    "TH 3C/5D KS 4H/9D 8C 7H 6S TD TC KD KH KC QD",
    "6C 5H/6D QS 5S/9H 8D 7C 6H TD TC KD KH KC QD",
    "8C 8D/7S JH/JC JS 3D 4C TD TC KD KH KC QD",
    "9S 7C/AS 4D 2C/QH 2S 3H 4S TD TC KD KH KC QD",
]


def known_match(host, **terms):
    hands = [SetHand.from_text(CASINO, text) for text in HANDS]
    return services.open_match(host, new_code(), hands=hands, **terms)


def known_hand(number):
    return SetHand.from_text(CASINO, HANDS[number - 1])


def pupil(match, name, url=None):
    visitor = Visitor(url)
    visitor.open(match.get_absolute_url())
    visitor.press("Join", nickname=name)
    return visitor


def look(visitor):
    return visitor.open(visitor.page.path)


def press(visitor, *labels):
    """After a look, as a stream would give. Only the last press asks for the whole page."""
    page = visitor.open(visitor.page.path, htmx=bool(labels))
    for number, label in enumerate(labels, 1):
        if address := page.headers.get("HX-Redirect"):
            visitor.open(address)
        page = visitor.press(label, htmx=number < len(labels))
    return page


def best_labels(hand):
    return [move_label(move) for move in house_moves(hand, BEST_PLAY)]


def play_well(visitor, hand):
    return press(visitor, *best_labels(hand))


def move(match, player, *moves):
    """Straight through the services."""
    for one in moves:
        match = Match.objects.get(pk=match.pk)
        services.make_move(match, player, match.step_of(entry_of(match, player)), one)


def rows(page, selector="#standings"):
    found = page.soup.select(f"{selector} tbody tr")
    return [[" ".join(cell.text.split()) for cell in row.select("th, td")] for row in found]
