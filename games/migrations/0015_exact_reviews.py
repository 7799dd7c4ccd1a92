import json
from collections import defaultdict
from datetime import date
from itertools import groupby
from math import sqrt
from typing import Any

from django.db import migrations, models

POINTS_IN_A_DECK = 340
POINTS = {"A": 1, **{str(rank): rank for rank in range(2, 10)}}
# With this many points left for each seat, and for the dealer, no figure depended on the next shoe.
SAFE_FOR_A_SEAT, SAFE_FOR_THE_DEALER = 120, 60
ALWAYS_NAMED = {"name", "decks", "h17", "das", "surrender", "max_hands", "blackjack_pays"}


def review_again(apps: Any, schema_editor: Any) -> None:
    """Sends back the Casino rounds of each player who has a review that may hold padded figures.

    It takes all their rounds, as what one round added to a player's mistakes is not stored.
    """

    def rows(name: str) -> Any:
        return apps.get_model("games", name).objects

    reviews = rows("Review").filter(game="casino", is_damaged=False)
    shoes = reviews.values_list(
        "player_id", "part__round__rules", "part__round__discards", "part__round__client_seed"
    )
    players = {player for player, *shoe in shoes.iterator() if _could_run_out(*shoe)}
    if not players:
        return

    for (day, rules), figures in _added_to_house_days(reviews, players).items():
        less = {name: models.F(name) - figure for name, figure in figures.items()}
        rows("HouseDay").filter(day=day, rules=rules).update(**less)
    rows("HouseDay").filter(bets=0).delete()
    for player in players:
        rows("BlackjackTotal").filter(player=player).exclude(rules__contains="classic").delete()
        for name in ("Standing", "Mistake"):
            rows(name).filter(player=player, game="casino").delete()
        # Each review stays until it is replaced, to show that practice has had its mistakes.
        theirs = reviews.filter(player=player).values("part_id")
        rows("Part").filter(pk__in=theirs).update(is_reviewed=False)


def _could_run_out(rules: dict[str, Any], discards: str, client_seed: str) -> bool:
    gone = sum(POINTS.get(card[0], 10) for card in discards.split())
    seats = len(client_seed.split(":"))
    left = POINTS_IN_A_DECK * rules["decks"] - gone
    return bool(left < SAFE_FOR_A_SEAT * seats + SAFE_FOR_THE_DEALER)


def _added_to_house_days(reviews: Any, players: set[int]) -> dict[tuple[date, str], dict[str, Any]]:
    added: dict[tuple[date, str], dict[str, Any]] = defaultdict(lambda: defaultdict(int))
    listed = reviews.order_by("part__round_id").values(
        *("player_id", "net", "worth", "mistakes", "unpriced", "variance", "part__bet"),
        *("part__round_id", "part__round__rules", "part__round__finished_at"),
    )
    for _, group in groupby(listed.iterator(), key=lambda one: one["part__round_id"]):
        seats = list(group)
        spread = sum(sqrt(one["variance"]) for one in seats)
        for one in seats:
            if one["player_id"] in players:
                key = one["part__round__finished_at"].date(), _key(one["part__round__rules"])
                figures = {name: one[name] for name in ("net", "worth", "mistakes", "unpriced")}
                share = spread * sqrt(one["variance"])
                figures.update(bets=1, wagered=one["part__bet"], variance=share)
                for name, figure in figures.items():
                    added[key][name] += figure
    return added


def _key(rules: dict[str, Any]) -> str:
    if rules.keys() - ALWAYS_NAMED:
        rules = {name: choice for name, choice in rules.items() if name != "name"}
    return json.dumps(rules, separators=(",", ":"), sort_keys=True)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0014_drop_regulars"),
    ]

    operations = [
        migrations.AddField(
            model_name="blackjacktotal",
            name="unpriced",
            field=models.FloatField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="houseday",
            name="unpriced",
            field=models.FloatField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="review",
            name="unpriced",
            field=models.FloatField(db_default=0, default=0),
        ),
        migrations.AlterField(
            model_name="blackjacktotal",
            name="avoidable_loss",
            field=models.FloatField(default=0),
        ),
        migrations.AlterField(
            model_name="blackjacktotal",
            name="mistakes",
            field=models.FloatField(default=0),
        ),
        migrations.AlterField(
            model_name="blackjacktotal",
            name="worth",
            field=models.FloatField(default=0),
        ),
        migrations.AlterField(
            model_name="houseday",
            name="mistakes",
            field=models.FloatField(default=0),
        ),
        migrations.AlterField(
            model_name="houseday",
            name="worth",
            field=models.FloatField(default=0),
        ),
        migrations.AlterField(
            model_name="mistake",
            name="cost",
            field=models.FloatField(default=0),
        ),
        migrations.AlterField(
            model_name="review",
            name="mistakes",
            field=models.FloatField(default=0),
        ),
        migrations.AlterField(
            model_name="review",
            name="worth",
            field=models.FloatField(default=0),
        ),
        migrations.RunPython(review_again, migrations.RunPython.noop),
    ]
