import json
import secrets
from argparse import ArgumentParser
from collections.abc import Iterable, Iterator
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from games.coach.count import HI_LO, SYSTEMS, read_system
from games.coach.question import read_typed_rules
from games.coach.simulation import long_run
from games.coach.simulation.by_count import AtCount, CountTally
from games.coach.simulation.results import Batch, Summary, summarise
from games.coach.simulation.run import exact_return, play_rounds
from games.coach.simulation.strategies import Strategy, as_played
from games.coach.spread import FLAT, Spread, check_spread, read_spread, spelled
from games.management.numbers import read_count
from games.rules.errors import Refusal
from games.rules.ruleset import Rules
from games.rules.typed import quoted, read_money

STRATEGIES = ", ".join(Strategy)
HOW_TO_LAST = """Give the rules a penetration, as in --rules '{"name":"casino","penetration":75}'"""
LARGEST_BANKROLL = 1_000_000_000


class Command(BaseCommand):
    help = "Plays one seat's rounds by a strategy, and sets the exact return beside their mean."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--rules", default="classic", help="classic, casino, a preset, or a JSON object"
        )
        parser.add_argument("--strategy", default="optimal", help=f"one of {STRATEGIES}")
        parser.add_argument(
            "--spread",
            nargs="+",
            metavar="UNITS",
            help="the bets at a true count of 0 or less, 1, 2 and so on, such as 1,1,4,7,10",
        )
        parser.add_argument("--count", default=HI_LO.key, help=f"one of {', '.join(SYSTEMS)}")
        parser.add_argument("--bankroll", metavar="UNITS", help="for the risk of ruin")
        parser.add_argument("--rounds", default="100,000", metavar="N")
        parser.add_argument("--seed", metavar="S", help="any text; random if not given")
        parser.add_argument("--json", action="store_true", help="print one JSON object")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            rules = read_typed_rules(options["rules"])
            spread, system = _spread(options["spread"], rules), read_system(options["count"])
        except Refusal as refusal:
            raise CommandError(str(refusal)) from None
        strategy, rounds = _strategy(options["strategy"]), read_count("rounds", options["rounds"])
        bankroll = None if options["bankroll"] is None else _bankroll(str(options["bankroll"]))
        seed = secrets.token_hex(4) if options["seed"] is None else str(options["seed"])
        if as_played(rules, strategy) is not strategy:
            self.stderr.write(
                "The index plays need a shoe that lasts, and this one is shuffled every round. "
                "The chart is played without them."
            )

        batches, tally = (
            play_rounds(rules, strategy, system, spread, seed, rounds),
            CountTally(system),
        )
        summary = summarise(_with_progress(tally.watch(batches), rounds))
        exact = exact_return(rules, strategy, spread)
        by_count = tally.rows() if rules.penetration else []

        if options["json"]:
            figures = {**summary._asdict(), "exact": exact, "seed": seed}
            self.stdout.write(json.dumps(figures | _counters_json(summary, bankroll, by_count)))
            return
        bets = "" if spread == FLAT else f", spread {spelled(spread)}"
        count = f", {system.title} count" if rules.penetration else ""
        self.stdout.write(
            f"{rules.name.capitalize()} rules, {strategy} strategy{bets}{count}, seed {seed}"
        )
        self.stdout.write("\n".join(_report(summary, exact, spread)))
        if by_count or bankroll:
            self.stdout.write("\n".join(["", *_counters_report(summary, bankroll)]))
        if by_count:
            self.stdout.write("\n".join(["", *_count_table(by_count)]))


def _with_progress(batches: Iterable[Batch], rounds: int) -> Iterator[Batch]:
    # With disable=None, tqdm draws only on a terminal.
    with tqdm(total=rounds, unit=" rounds", unit_scale=True, leave=False, disable=None) as bar:
        for batch in batches:
            bar.update(len(batch.nets))
            yield batch


def _report(summary: Summary, exact: float | None, spread: Spread) -> Iterator[str]:
    yield f"Rounds          {summary.rounds:>10,}"
    yield f"Mean return     {summary.mean:>+10.4%}"
    if error := summary.std_error:
        yield f"Standard error  {error:>10.4%}"
    if exact is None:
        yield f"Exact return    {'not known':>10}"
    else:
        away = f"  ({abs(summary.mean - exact) / error:.2f} standard errors away)" if error else ""
        yield f"Exact return    {exact:>+10.4%}{away}"
    if spread != FLAT:
        yield f"Mean bet        {summary.mean_bet:>10.4f}  (units; the returns are of one unit)"


def _counters_json(
    summary: Summary, bankroll: float | None, by_count: list[AtCount]
) -> dict[str, Any]:
    mean, std_dev = summary.mean, summary.std_dev
    figures: dict[str, Any] = {
        "n0": long_run.n0(mean, std_dev),
        "score": long_run.score(mean, std_dev),
        "risk_of_ruin": long_run.risk_of_ruin(mean, std_dev, bankroll) if bankroll else None,
    }
    if by_count:
        figures["by_true_count"] = [
            {"count": row.true_count, "share": row.share, "edge": row.edge} for row in by_count
        ]
    return figures


def _counters_report(summary: Summary, bankroll: float | None) -> Iterator[str]:
    mean, std_dev = summary.mean, summary.std_dev
    error = f"; standard error {100 * summary.std_error:.3f}" if summary.std_error else ""
    yield f"Win per 100     {100 * mean:>+10.3f}  (units in 100 rounds{error})"
    if not (summary.is_clear and std_dev):
        yield "This run is too short to tell a win from a loss, so it gives no N0, SCORE or risk."
        return
    if mean < 0:
        yield "This player loses, so there is no N0 or SCORE, and the risk of ruin is 100%."
        return
    n0, score = long_run.n0(mean, std_dev), long_run.score(mean, std_dev)
    yield f"N0              {n0:>10,.0f}  (rounds until the win is one standard deviation)"
    yield f"SCORE           {score:>10,.1f}  (dollars in 100 rounds, from $10,000 bet best)"
    if bankroll:
        risk = long_run.risk_of_ruin(mean, std_dev, bankroll)
        yield f"Risk of ruin    {risk:>10.2%}  (of ever losing {bankroll:,.10g} units)"
    for risk in long_run.USUAL_RISKS:
        units = long_run.bankroll_for(risk, mean, std_dev)
        yield f"Bankroll for {risk:.0%} {units:>10,.0f}  (units, for that risk of ruin)"


def _count_table(by_count: list[AtCount]) -> Iterator[str]:
    yield "True count   Share      Edge  Standard error  (each end takes in all beyond it)"
    for row in by_count:
        edge = f"{row.edge:>+9.2%} {row.std_error:>15.2%}" if row.is_clear else "  too few rounds"
        yield f"{row.true_count:>10} {row.share:>7.2%} {edge}"


def _bankroll(text: str) -> float:
    try:
        units = 0 if "$" in text else read_money(text) / 100
    except Refusal:
        units = 0
    if not 0 < units <= LARGEST_BANKROLL:
        raise CommandError(
            f"--bankroll must be a number of units, above 0 and up to {LARGEST_BANKROLL:,}, "
            f"such as 400. It is {quoted(text)}."
        )
    return units


def _spread(typed: list[str] | str | None, rules: Rules) -> Spread:
    """The shell splits "1, 2, 4" into words. `call_command` may pass it whole."""
    if typed is None:
        return FLAT
    spread = read_spread(typed if isinstance(typed, str) else " ".join(map(str, typed)))
    try:
        check_spread(rules, spread)
    except Refusal as refusal:
        raise CommandError(f"{refusal} {HOW_TO_LAST}") from None
    return spread


def _strategy(text: str) -> Strategy:
    try:
        return Strategy("-".join(text.lower().replace("_", " ").split()))
    except ValueError:
        raise CommandError(f"--strategy must be one of {STRATEGIES}.") from None
