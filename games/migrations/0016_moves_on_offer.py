from collections import defaultdict, deque
from collections.abc import Iterator
from typing import Any

from django.db import migrations

TENS = "TJQK"


def note_withheld_moves(apps: Any, schema_editor: Any) -> None:
    """Release 0.1.0 kept a missed hand without saying which moves were not on offer."""
    weaknesses = apps.get_model("games", "Weakness").objects.all()
    open_drills = apps.get_model("games", "Drill").objects.filter(chosen="").exclude(weakness="")
    by_player = defaultdict(list)
    for rows in (weaknesses, open_drills):
        for row in rows.filter(game="casino").exclude(puzzle__has_key="withheld"):
            by_player[row.player_id].append(row)

    parts = apps.get_model("games", "Part").objects.filter(game="casino").order_by("id")
    for player, rows in by_player.items():
        played = parts.filter(player=player).values_list("seat", "round__actions", "round__result")
        offers = dict(offer for part in played.iterator() for offer in _offers(*part))
        for row in rows:
            puzzle = row.puzzle
            offered = offers.get((puzzle["up"], *puzzle["cards"]))
            if offered and not puzzle["is_insurance"]:
                puzzle["withheld"] = [move for move in _extra_moves(puzzle) if move not in offered]
                row.save(update_fields=["puzzle"])


def _offers(seat: int, actions: Any, result: Any) -> Iterator[tuple[tuple[str, ...], Any]]:
    """The moves offered on each two-card hand, by the up card and those cards."""
    up, hands = result["dealer"][0], result["seats"][seat]["hands"]
    own = (action for action in actions if action["seat"] == seat)
    moves = deque(action for action in own if action["move"] not in ("bet", "insure", "decline"))
    splits = []
    for index, hand in enumerate(hands):
        while moves and moves[0]["move"] == "split":
            splits.append((index, moves.popleft().get("offered")))
        # A hand takes a move for each card drawn, and one more unless it ends at 21 or over.
        count = len(hand["cards"]) - 2 + (hand["total"] < 21)
        if count and moves:
            yield (up, *hand["cards"][:2]), moves[0].get("offered")
            for _ in range(1 if moves[0]["move"] == "double" else min(count, len(moves))):
                moves.popleft()
    # Undoing each split, last first, brings its two cards together again.
    first_cards = [hand["cards"][0] for hand in hands]
    for index, offered in reversed(splits):
        yield (up, first_cards[index], first_cards.pop(index + 1)), offered


def _extra_moves(puzzle: dict[str, Any]) -> list[str]:
    """What the first two cards allowed in that release, besides drawing and holding."""
    first, second = (card[0] for card in puzzle["cards"])
    is_pair = first == second or (first in TENS and second in TENS)
    allowed = {"double": True, "split": is_pair, "surrender": puzzle["rules"]["surrender"]}
    return [move for move, is_allowed in allowed.items() if is_allowed]


class Migration(migrations.Migration):
    dependencies = [("games", "0015_exact_reviews")]

    operations = [migrations.RunPython(note_withheld_moves, migrations.RunPython.noop)]
