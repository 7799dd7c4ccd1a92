"""Grades a shoe's chart play, index plays, bets and counts apart.

Only a count is corrected on the spot: any other verdict would give the count away.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext_lazy

from games.coach.count import CountSystem, true_count
from games.coach.indices.ranking import index_source
from games.coach.odds import TIE
from games.coach.puzzles import INSURANCE
from games.coach.right import chart_move, is_right
from games.coach.table import has_values, situation_of, values_now
from games.learning.counting.decks_left import HALF_DECK
from games.learning.counting.exercise import Grade, Result, Run, Summary, score
from games.learning.counting.forms import system_in
from games.rules.blackjack import Game
from games.rules.cards import Card, points
from games.rules.hand import Move
from games.rules.ruleset import Rules
from games.wording.cards import decision_name
from games.wording.moves import move_label
from games.wording.numbers import short_dollars, signed_count, signed_dollars

# In cents of practice chips.
UNIT = 500
GOOD_SHARE = 0.9
# Each skill's title, and where it is learnt.
SKILLS = {
    "chart": (gettext_lazy("Chart play"), gettext_lazy("Go back to the Casino drills.")),
    "index": (gettext_lazy("Index plays"), gettext_lazy("Go back to Index plays.")),
    "bet": (gettext_lazy("Bets"), gettext_lazy("Go back to Read the tray and True count.")),
    "count": (
        pgettext_lazy("running counts that were asked for", "Counts"),
        gettext_lazy("Go back to Count a deck."),
    ),
}


def blank() -> dict[str, Any]:
    """Each skill's right answers and questions, and what went wrong."""
    return {"marks": {skill: [0, 0] for skill in SKILLS}, "mistakes": []}


def terms(system: CountSystem, spread: Sequence[int]) -> str:
    raises = ", ".join(
        # Translators: a bet, and the true count at which it starts, such as "$20 from +2".
        _("%(amount)s from %(count)s")
        % {"amount": short_dollars(units * UNIT), "count": signed_count(count)}
        for count, (before, units) in enumerate(pairwise(spread), 1)
        if units != before
    )
    # Translators: "Your spread, by the Hi-Lo true count: $5, and then $20 from +2, $35 from +3."
    sentence = _("Your spread, by the %(system)s true count: %(least)s, and then %(raises)s.")
    return sentence % {
        "system": system.title,
        "least": short_dollars(spread[0] * UNIT),
        "raises": raises,
    }


def mark_count(run: Run, seen: Sequence[Card], said: int) -> tuple[int, int]:
    count = system_in(run["settings"]).running_count(map(points, seen))
    _mark(run, {"count": said == count}, chosen=said, right=count)
    return said, count


def mark_bet(
    run: Run, rules: Rules, seen: Sequence[Card], spread: Sequence[int], units: int
) -> None:
    count, fair = _true_counts(run, rules, seen)

    def bet_at(count: int) -> int:
        return spread[min(max(count, 0), len(spread) - 1)]

    _mark(run, {"bet": units in map(bet_at, fair)}, chosen=units, right=bet_at(count), count=count)


def mark_move(run: Run, game: Game, index: int, seen: Sequence[Card], move: Move) -> None:
    """Keeping to the chart is always right as chart play, but can miss an index play."""
    if not has_values(game, index):
        return
    situation, values = situation_of(game, index), values_now(game, index)
    count, fair = _true_counts(run, game.rules, seen)
    indices, right = index_source(system_in(run["settings"])), chart_move(situation, values)
    marks = {"chart": is_right(situation, values, move, indices)}
    if play := indices(game.rules).play_for(situation.hand, situation.up, values):
        marks["index"] = move in map(play.at, fair) or values[move] >= max(values.values()) - TIE
        marks["chart"] |= marks["index"]
        right = play.at(count)
    key = INSURANCE if Move.INSURE in values else situation.key
    _mark(run, marks, chosen=move.value, right=right.value, count=count, key=key)


def result(run: Run) -> Result:
    right, asked = map(sum, zip(*run["marks"].values(), strict=True))
    return Result(right, asked)


def summary(run: Run) -> Summary:
    grades = [_grade(skill, *run["marks"][skill]) for skill in SKILLS]
    chips = ngettext(
        "Your practice chips ended at %(amount)s after %(rounds)s round. "
        "Over one shoe that is nearly all luck, so it is not graded.",
        "Your practice chips ended at %(amount)s after %(rounds)s rounds. "
        "Over one shoe that is nearly all luck, so it is not graded.",
        run["round"],
    ) % {"amount": signed_dollars(run["net"]), "rounds": run["round"]}
    mistakes = list(map(_in_words, run["mistakes"]))
    return Summary(_("Your report"), [chips], grades=grades, mistakes=mistakes)


def _true_counts(run: Run, rules: Rules, seen: Sequence[Card]) -> tuple[int, range]:
    """The exact one, and all that a tray read within half a deck could give."""
    running = system_in(run["settings"]).running_count(map(points, seen))
    # Cards that run out are followed by a full shoe.
    unseen = rules.shoe_size - len(seen) % rules.shoe_size
    fewest, most = max(unseen - HALF_DECK, min(unseen, HALF_DECK)), unseen + HALF_DECK
    low, high = sorted(true_count(running, left) for left in (fewest, most))
    return true_count(running, unseen), range(low, high + 1)


def _mark(run: Run, marks: dict[str, bool], **facts: object) -> None:
    for skill, is_good in marks.items():
        run["marks"][skill][0] += is_good
        run["marks"][skill][1] += 1
    if missed := [skill for skill, is_good in marks.items() if not is_good]:
        run["mistakes"].append({"skill": missed[-1], "round": run["round"], **facts})


def _grade(skill: str, right: int, asked: int) -> Grade:
    title, go_back = map(str, SKILLS[skill])
    if not asked:
        return Grade(title, _("Not graded"), _("None came up."))
    return Grade(title, score(right, asked), _("Good.") if right >= GOOD_SHARE * asked else go_back)


def _in_words(mistake: dict[str, Any]) -> str:
    write: Callable[[Any], str] = move_label
    if mistake["skill"] == "count":
        sentence = _("Round %(round)s: the running count was %(right)s, not %(chosen)s.")
        write = signed_count
    elif mistake["skill"] == "bet":
        sentence = _(
            "Round %(round)s: at a true count of %(count)s, bet %(right)s, not %(chosen)s."
        )
        write = _bet
    elif mistake["skill"] == "index":
        # Translators: the decision is such as "hard 16 against 10". Two buttons' labels follow.
        sentence = _(
            "Round %(round)s: %(decision)s at a true count of %(count)s "
            "is %(right)s, not %(chosen)s."
        )
    else:
        # Translators: the decision is such as "hard 16 against 10". Two buttons' labels follow.
        sentence = _("Round %(round)s: %(decision)s is %(right)s, not %(chosen)s.")
    return sentence % {
        "round": mistake["round"],
        "decision": decision_name(mistake["key"]) if "key" in mistake else "",
        "count": signed_count(mistake.get("count", 0)),
        "right": write(mistake["right"]),
        "chosen": write(mistake["chosen"]),
    }


def _bet(units: int) -> str:
    return short_dollars(units * UNIT)
