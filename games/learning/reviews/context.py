"""A player's review of one round: in full for its page, and in a line for the table."""

from dataclasses import dataclass, field
from typing import NamedTuple

from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from games.blackjack.hints import cost_in_words
from games.coach.guess_review import Guess, GuessReview
from games.coach.puzzles import INSURANCE
from games.coach.review import BetReview, Decision, RoundReview
from games.coach.set_hands import Choice
from games.learning.bars import LabelledBar, bars, move_bars
from games.learning.reviews.selectors import blackjack_review, guess_review
from games.models import GameKind, Part
from games.rules.errors import Refusal
from games.rules.money import MIN_BET
from games.wording.cards import total_name
from games.wording.moves import move_label
from games.wording.numbers import (
    dollars,
    number,
    percent,
    short_dollars,
    signed_dollars,
    tries_given_up,
    tries_in_words,
)
from games.wording.reasons import why
from games.wording.refusals import explain


class DecisionContext(NamedTuple):
    decision: Decision | Choice
    grade: str
    why: str
    bars: list[LabelledBar]


@dataclass(slots=True)
class ReviewContext:
    verdict: str
    is_flawless: bool = True
    bet: str = ""
    bet_is_called_out: bool = False
    decisions: list[DecisionContext] = field(default_factory=list)
    parts: list[LabelledBar] = field(default_factory=list)
    has_no_worth: bool = False
    # Each with the share that it ruled out.
    guesses: list[tuple[Guess, str]] = field(default_factory=list)
    tries_in_parts: list[LabelledBar] = field(default_factory=list)


def review_context(part: Part, *, with_worth: bool = True) -> ReviewContext:
    try:
        return _context(part, with_worth)
    except Refusal as refusal:
        verdict = _("This round cannot be reviewed.") + " " + explain(refusal)
        return ReviewContext(verdict, is_flawless=False)


def _context(part: Part, with_worth: bool) -> ReviewContext:
    if part.game == GameKind.GUESS:
        guesser = guess_review(part)
        is_flawless = guesser.solved and not guesser.given_up
        return ReviewContext(
            _guess_verdict(guesser),
            is_flawless,
            guesses=[(guess, _ruled_out(guess)) for guess in guesser.guesses],
            tries_in_parts=_tries_in_parts(guesser),
        )
    if not part.bet:
        return ReviewContext(_("You sat this round out, so there is nothing to review."))
    review = blackjack_review(part, with_worth=with_worth)
    called_out = bool(review.bet and review.bet.is_called_out)
    shown = ReviewContext(
        " ".join(filter(None, [_verdict(review), _unjudged_in_words(review.unjudged)])),
        is_flawless=not called_out and all(decision.is_right for decision in review.decisions),
        bet=_bet_in_words(review.bet) if review.bet else "",
        bet_is_called_out=called_out,
        decisions=[
            DecisionContext(
                decision,
                _grade(decision),
                why(decision.situation, decision.values),
                move_bars(decision.values, decision.chosen),
            )
            for decision in review.decisions
        ],
    )
    if review.worth is None:
        shown.has_no_worth = with_worth
    else:
        shown.parts = winnings_bars(review.net, review.worth, review.mistakes)
    return shown


def winnings_bars(
    net: int, worth: float, mistakes: float, unpriced: float = 0
) -> list[LabelledBar]:
    luck = net - worth - mistakes - unpriced
    parts = {
        pgettext("what a bet makes on average", "Worth"): worth,
        _("Mistakes"): mistakes,
        _("Luck"): luck,
    }
    if unpriced:
        parts[_("Not priced")] = unpriced
    return bars({**parts, _("Result"): net}, signed_dollars)


def _verdict(review: RoundReview) -> str:
    if faults := _faults(review):
        return " ".join(faults)
    if not review.decisions:
        return "" if review.unjudged else _("You had no move to choose.")
    if review.unjudged:
        return _("No mistake found.")
    if not all(decision.is_best for decision in review.decisions):
        cost = cost_in_words(sum(decision.cost for decision in review.decisions))
        sentence = _("Right throughout. Playing these exact cards was worth %(cost)s more.")
        return sentence % {"cost": cost}
    if review.net < 0:
        return _("Best play. The cards were against you.")
    return _("Best play throughout.")


def _faults(review: RoundReview) -> list[str]:
    mistakes = [decision for decision in review.decisions if not decision.is_right]
    faults = []
    if review.bet and review.bet.is_called_out:
        blanks = {"bet": short_dollars(review.bet.bet), "cost": dollars(review.bet.avoidable_loss)}
        faults.append(_("Betting %(bet)s on a poor deal cost %(cost)s.") % blanks)
    if len(mistakes) == 1:
        [decision] = mistakes
        if decision.key == INSURANCE:
            sentence = _("%(move)s cost %(cost)s: %(best)s was best.")
        else:
            sentence = _("%(move)s on %(total)s cost %(cost)s: %(best)s was best.")
        faults.append(sentence % _blanks(decision))
    elif count := len(mistakes):
        cost = cost_in_words(sum(decision.cost for decision in mistakes))
        sentence = ngettext(
            "%(count)s mistake cost %(cost)s.", "%(count)s mistakes cost %(cost)s.", count
        )
        faults.append(sentence % {"count": count, "cost": cost})
    return faults


def _blanks(decision: Decision) -> dict[str, str]:
    return {
        "move": move_label(decision.chosen),
        "best": move_label(decision.best),
        "total": total_name(decision.situation.total),
        "cost": cost_in_words(decision.cost),
    }


def _unjudged_in_words(moves: int) -> str:
    if not moves:
        return ""
    return ngettext(
        "%(count)s move is not judged: the shoe could have run out.",
        "%(count)s moves are not judged: the shoe could have run out.",
        moves,
    ) % {"count": moves}


def _grade(decision: Decision) -> str:
    if decision.is_best:
        sentence = _("<b>{move}</b>: the best move.")
    elif not decision.is_right:
        sentence = _("<b>{move}</b>: cost {cost}; {best} was best.")
    elif decision.follows_chart:
        sentence = _(
            "<b>{move}</b>: right, as the chart's move. "
            "For these exact cards {best} was better by {cost}."
        )
    else:
        sentence = _(
            "<b>{move}</b>: right, as the index play. "
            "For these exact cards {best} was better by {cost}."
        )
    return format_html(sentence, **_blanks(decision))


def _bet_in_words(bet: BetReview) -> str:
    if bet.deal_value < 0:
        deal = _("You bet %(bet)s on a deal that loses %(cents)s cents a dollar.")
    else:
        deal = _("You bet %(bet)s on a deal that gains %(cents)s cents a dollar.")
    if bet.is_called_out:
        advice = _("The smallest bet would have saved %(amount)s on average.")
        advice %= {"amount": dollars(bet.avoidable_loss)}
    elif bet.deal_value > 0:
        advice = _("Deals like this are the ones to bet more on.")
    elif bet.bet > MIN_BET:
        advice = _("The smallest bet would have been slightly better.")
    else:
        advice = _("The smallest bet was right.")
    deal %= {"bet": dollars(bet.bet), "cents": number(abs(bet.deal_value) * 100, ".1f")}
    return f"{deal} {advice}"


def _guess_verdict(review: GuessReview) -> str:
    sentences = [_against_par(review)]
    if wasted := review.wasted:
        sentence = ngettext("%(count)s guess was wasted.", "%(count)s guesses were wasted.", wasted)
        sentences.append(sentence % {"count": wasted})
    if review.given_up:
        # Translators: the blank has decimals. It is what poor guesses added, on average.
        sentence = _("You gave up %(tries)s tries.")
        sentences.append(sentence % {"tries": tries_given_up(review.given_up)})
    elif review.tries:
        sentences.append(_("Best play throughout."))
    if review.solved and abs(luck := float(review.luck)) >= 0.005:
        # Translators: the blank is a number of tries, with decimals.
        sentence = _("Luck saved %(tries)s.") if luck < 0 else _("Luck added %(tries)s.")
        sentences.append(sentence % {"tries": number(abs(luck), ".2f")})
    return " ".join(sentences)


def _against_par(review: GuessReview) -> str:
    if review.over_par is None:
        return ngettext(
            "Not found after %(count)s try; par is %(par)s.",
            "Not found after %(count)s tries; par is %(par)s.",
            review.tries,
        ) % {"count": review.tries, "par": review.par}
    if review.over_par == 0:
        # Translators: "tries" is such as "7 tries".
        sentence = _("%(tries)s: exactly par.")
    elif review.over_par > 0:
        # Translators: such as "9 tries: 2 over par."
        sentence = _("%(tries)s: %(gap)s over par.")
    else:
        # Translators: such as "5 tries: 2 under par."
        sentence = _("%(tries)s: %(gap)s under par.")
    return sentence % {"tries": tries_in_words(review.tries), "gap": abs(review.over_par)}


def _ruled_out(guess: Guess) -> str:
    """Never rounded to all or nothing, which mean a right guess and a wasted one."""
    if 0 < guess.ruled_out < 0.01:
        return _("under %(share)s") % {"share": percent(0.01)}
    if 0.99 < guess.ruled_out < 1:
        return _("over %(share)s") % {"share": percent(0.99)}
    return percent(guess.ruled_out)


def _tries_in_parts(review: GuessReview) -> list[LabelledBar]:
    if not review.solved:
        return []
    added = {
        pgettext("tries that poor guesses added", "Given up"): float(review.given_up),
        _("Luck"): float(review.luck),
    }
    amounts = {_("Best play"): float(review.average), **added, _("Your tries"): review.tries}
    # Here it is more that is worse.
    return [
        bar._replace(is_negative=added.get(bar.label, 0) > 0)
        for bar in bars(amounts, lambda tries: number(tries, ",.2f"))
    ]
