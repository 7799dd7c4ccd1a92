from argparse import ArgumentParser
from random import Random
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from games.admin.totals import services as totals
from games.learning.reviews import services as reviews
from games.learning.totals import reviews_are_waiting
from games.management import preparation
from games.management.demo import arrivals
from games.management.numbers import counted, read_count
from games.models import Part

MOST = {"players": 100_000, "rounds": 100_000_000}


class Command(BaseCommand):
    help = "Fills an empty site with made-up players, who play real rounds over the past six weeks."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--players", default="30", metavar="N")
        parser.add_argument("--rounds", default="3,000", metavar="N", help="in all, not each")

    def handle(self, *args: Any, **options: Any) -> None:
        players, rounds = (read_count(name, options[name], MOST[name]) for name in MOST)
        preparation.migrate()
        if arrivals.has_real_players():
            raise CommandError(
                "This site has real players, and demo rounds can never be removed. "
                "Set TENSPOT_DATA to an empty folder, or DATABASE_URL to an empty database."
            )
        with _progress("Playing", rounds) as bar:
            for length in arrivals.play(players, rounds, Random()):
                bar.update(length)
        while totals.tally_waiting():
            pass
        _review()
        added = f"{counted(players, 'player')} and {counted(rounds, 'round')}"
        self.stdout.write(f"Added {added}. See /admin/stats/.")


def _review() -> None:
    waiting = Part.objects.filter(is_reviewed=False).order_by("id").values_list("round", flat=True)
    first, last = waiting.first() or 0, waiting.last() or 0
    with _progress("Reviewing", last - first + 1) as bar:
        while reviews_are_waiting():
            reviews.review_waiting()
            bar.update((waiting.first() or last + 1) - first - bar.n)


def _progress(doing: str, rounds: int) -> "tqdm[Any]":
    # With disable=None, tqdm draws only on a terminal.
    return tqdm(desc=doing, total=rounds, unit=" rounds", disable=None)
