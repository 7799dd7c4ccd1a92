import json
from argparse import ArgumentParser
from collections.abc import Iterator
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.coach import question
from games.coach.counts import value_name
from games.coach.odds import best_move, chances, insurance_values, move_values
from games.coach.situation import Situation, situation
from games.management import questions
from games.management.files import read_file
from games.rules.errors import Refusal
from games.rules.hand import Move
from games.rules.ruleset import CLASSIC, Rules
from games.wording.cards import total_name
from games.wording.moves import move_label
from games.wording.reasons import why
from games.wording.rules import rules_in_words


class Command(BaseCommand):
    help = "Prints the exact expected value of each legal move, per unit of the first bet."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("hand", nargs="*", help="your cards, such as A,7")
        parser.add_argument("--up", help="the dealer's up card")
        parser.add_argument("--rules", help="classic (the default), casino, a preset or JSON")
        parser.add_argument("--unseen", help="ten counts, aces to tens, with the hole card")
        parser.add_argument("--batch", metavar="FILE", help="JSON Lines; - is standard input")

    def handle(self, *args: Any, **options: Any) -> None:
        hand, up, unseen = " ".join(options["hand"]), options["up"], options["unseen"]
        try:
            named = options["rules"]
            rules = None if named is None else question.read_typed_rules(named)
            if options["batch"] is not None:
                if hand or up or unseen:
                    raise Refusal("With --batch, the hand, up card and unseen go in the file.")
                return self._answer_file(options["batch"], rules)
            if not hand or not up:
                raise Refusal("Give a hand and the dealer's up card, as in: odds A,7 --up 9")
            counts = None if unseen is None else questions.read_counts(unseen)
            cards, up_card = question.read_hand(hand), question.read_value(up)
            self.stdout.write(
                "\n".join(_report(situation(rules or CLASSIC, cards, up_card, counts)))
            )
        except Refusal as refusal:
            raise CommandError(str(refusal)) from None

    def _answer_file(self, name: str, rules: Rules | None) -> None:
        asked = failed = 0
        for item in read_file(name):
            asked += 1
            try:
                if item.error:
                    raise Refusal(item.error)
                reply = questions.answer(questions.read_question(item.value, rules))
            except Refusal as refusal:
                failed += 1
                reply = {"error": f"Line {item.line}: {refusal}"}
            self.stdout.write(json.dumps(reply))
        if not asked:
            raise Refusal("The file holds no questions.")
        if failed:
            raise Refusal(f"{failed} of {asked} questions could not be answered.")


def _report(asked: Situation) -> Iterator[str]:
    values, odds, rules = move_values(asked), chances(asked), asked.rules
    best = best_move(values)
    cards = ",".join(map(value_name, asked.hand))
    yield f"{cards} ({total_name(asked.total)}) against {value_name(asked.up)}"
    yield f"{rules.name.capitalize()}: {'; '.join(rules_in_words(rules))}."
    yield ""
    checked = ", given that the dealer has no blackjack" if asked.dealer.checks else ""
    if asked.dealer.checks_late:
        checked = ", with the risk of a dealer's blackjack"
    yield f"Expected value per unit bet{checked}:"
    for move in sorted(values, key=values.__getitem__, reverse=True):
        yield f"  {move_label(move):<10} {values[move]:+.6f}{'  best' if move is best else ''}"
    yield ""
    yield why(asked, values) if len(values) > 1 else "A hand of 21 holds by itself."
    if asked.offers_insurance:
        when = ", before the dealer's check" if rules.peek else ""
        yield f"Insurance{when}: {insurance_values(asked)[Move.INSURE]:+.6f}"
    if Move.DRAW in values:
        yield f"Chance to bust on the next card: {odds.bust_on_next_card:.1%}"
    totals = "  ".join(f"{total}: {chance:.1%}" for total, chance in odds.dealer_totals.items())
    if asked.dealer.checks_late:
        totals += f"  blackjack: {odds.dealer_blackjack:.1%}"
    yield f"Dealer ends on  {totals}  bust: {odds.dealer_bust:.1%}"
