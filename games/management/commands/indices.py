import json
from argparse import ArgumentParser
from collections.abc import Iterator
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.coach.count import HI_LO, SYSTEMS, CountSystem, read_system
from games.coach.counts import value_name
from games.coach.indices.ranking import index_list, other_plays
from games.coach.indices.search import Crossing, crossings
from games.coach.question import read_typed_rules
from games.rules.errors import Refusal
from games.rules.hand import Move
from games.rules.ruleset import Rules
from games.wording.cards import play_name
from games.wording.moves import move_label
from games.wording.rules import rules_title


class Command(BaseCommand):
    help = "Computes the true counts at which a counter should leave the chart."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--rules", default="casino", help="casino, classic, a preset, or a JSON object"
        )
        parser.add_argument("--count", default=HI_LO.key, help=f"one of {', '.join(SYSTEMS)}")
        parser.add_argument("--json", action="store_true", help="print every play, to a tenth")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            rules, system = read_typed_rules(options["rules"]), read_system(options["count"])
        except Refusal as refusal:
            raise CommandError(str(refusal)) from None
        if options["json"]:
            self.stdout.write(json.dumps(_as_json(crossings(rules, system))))
        else:
            self.stdout.write("\n".join(_report(rules, system)))


def _as_json(found: tuple[Crossing, ...]) -> dict[str, Any]:
    plays = [
        {"hand": hand, "up": value_name(up), "move": move, "below": below, "at": at}
        for move, hand, up, at, below, _ in found
        if move is not Move.INSURE
    ]
    insurance = next((crossing.at for crossing in found if crossing.move is Move.INSURE), None)
    return {"insurance": insurance, "plays": plays}


def _report(rules: Rules, system: CountSystem) -> Iterator[str]:
    listed = index_list(rules, system)
    yield f"{system.title} indices for {rules_title(rules)}"
    yield "Make each play at its true count or above. Surrender is decided first."
    first = "The published plays" if listed.is_published else "The plays that gain most"
    for title, plays in ((first, listed.plays), ("The rest", other_plays(rules, system))):
        yield f"\n{title:<28}Index  Below it"
        for play in plays:
            index = f"{play.from_count:+}" if play.from_count else "0"
            yield f"{play_name(play):<28}{index:>5}  {move_label(play.below)}"
