import json
import secrets
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from games.coach.question import read_typed_rules
from games.coach.simulation import Strategy, exact_return, play_rounds, summarise
from games.rules.errors import Refusal
from games.rules.typed import read_integer


class Command(BaseCommand):
    help = "Plays flat-bet rounds through the real rules, and sets the exact return beside them."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--rules", default="classic", help="classic, casino, or a JSON object")
        parser.add_argument("--strategy", default="optimal", help="optimal or dealer")
        parser.add_argument("--rounds", default="100,000", metavar="N")
        parser.add_argument("--seed", metavar="S", help="any text; random if not given")
        parser.add_argument("--json", action="store_true", help="print one JSON object")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            rules = read_typed_rules(options["rules"])
        except Refusal as refusal:
            raise CommandError(str(refusal)) from None
        strategy, rounds = _strategy(options["strategy"]), _rounds(str(options["rounds"]))
        seed = secrets.token_hex(4) if options["seed"] is None else str(options["seed"])

        results = play_rounds(rules, strategy, rounds, seed)
        # With disable=None, tqdm draws only on a terminal.
        summary = summarise(tqdm(results, total=rounds, unit=" rounds", leave=False, disable=None))
        exact = exact_return(rules, strategy)

        if options["json"]:
            self.stdout.write(json.dumps({**summary._asdict(), "exact": exact, "seed": seed}))
            return
        self.stdout.write(f"{rules.name.capitalize()} rules, {strategy} strategy, seed {seed}")
        self.stdout.write(f"Rounds          {rounds:>10,}")
        self.stdout.write(f"Mean return     {summary.mean:>+10.4%}")
        distance = ""
        if error := summary.std_error:
            self.stdout.write(f"Standard error  {error:>10.4%}")
            distance = f"  ({abs(summary.mean - exact) / error:.2f} standard errors away)"
        self.stdout.write(f"Exact return    {exact:>+10.4%}{distance}")


def _strategy(text: str) -> Strategy:
    try:
        return Strategy(text.strip().lower())
    except ValueError:
        raise CommandError(f"--strategy must be {' or '.join(Strategy)}.") from None


def _rounds(text: str) -> int:
    try:
        rounds = read_integer(text)
    except Refusal:
        rounds = 0
    if rounds < 1:
        raise CommandError("--rounds must be a whole number, 1 or more.")
    return rounds
