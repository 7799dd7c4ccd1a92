"""A player's review of one round: in full for its page, and in a line for the table."""

from dataclasses import dataclass, field
from typing import NamedTuple

from games.blackjack.hints import cost_in_words
from games.coach.guess_review import Guess, GuessReview, tries_given_up
from games.coach.hint import per_dollar
from games.coach.puzzles import INSURANCE
from games.coach.review import BetReview, Decision, RoundReview
from games.learning.bars import LabelledBar, bars, move_bars
from games.learning.reviews.selectors import blackjack_review, guess_review
from games.models import GameKind, Part
from games.rules.errors import Refusal
from games.rules.money import MIN_BET, dollars, short_dollars, signed_dollars
from games.wording.guess import tries_in_words


class DecisionPicture(NamedTuple):
    decision: Decision
    grade: str
    bars: list[LabelledBar]


@dataclass(slots=True)
class ReviewPicture:
    verdict: str
    is_flawless: bool = True
    bet: str = ""
    bet_is_called_out: bool = False
    decisions: list[DecisionPicture] = field(default_factory=list)
    parts: list[LabelledBar] = field(default_factory=list)
    has_no_worth: bool = False
    guesses: tuple[Guess, ...] = ()
    tries_in_parts: list[LabelledBar] = field(default_factory=list)


def review_picture(part: Part, *, with_worth: bool = True) -> ReviewPicture:
    try:
        return _picture(part, with_worth)
    except Refusal as refusal:
        return ReviewPicture(f"This round cannot be reviewed. {refusal}", is_flawless=False)


def _picture(part: Part, with_worth: bool) -> ReviewPicture:
    if part.game == GameKind.GUESS:
        guesser = guess_review(part)
        is_flawless = guesser.solved and not guesser.given_up
        return ReviewPicture(
            _guess_verdict(guesser),
            is_flawless,
            guesses=guesser.guesses,
            tries_in_parts=_tries_in_parts(guesser),
        )
    if not part.bet:
        return ReviewPicture("You sat this round out, so there is nothing to review.")
    review = blackjack_review(part, with_worth=with_worth)
    called_out = bool(review.bet and review.bet.is_called_out)
    picture = ReviewPicture(
        " ".join(filter(None, [_verdict(review), _unjudged_in_words(review.unjudged)])),
        is_flawless=not called_out and all(decision.is_right for decision in review.decisions),
        bet=_bet_in_words(review.bet) if review.bet else "",
        bet_is_called_out=called_out,
        decisions=[
            DecisionPicture(decision, _grade(decision), move_bars(decision.values, decision.chosen))
            for decision in review.decisions
        ],
    )
    if review.worth is None:
        picture.has_no_worth = with_worth
    else:
        picture.parts = winnings_bars(review.net, review.worth, review.mistakes)
    return picture


def winnings_bars(
    net: int, worth: float, mistakes: float, unpriced: float = 0
) -> list[LabelledBar]:
    parts = {"Worth": worth, "Mistakes": mistakes, "Luck": net - worth - mistakes - unpriced}
    if unpriced:
        parts["Not priced"] = unpriced
    return bars({**parts, "Result": net}, signed_dollars)


def _verdict(review: RoundReview) -> str:
    mistakes = [decision for decision in review.decisions if not decision.is_right]
    faults = []
    if review.bet and review.bet.is_called_out:
        bet, loss = short_dollars(review.bet.bet), dollars(review.bet.avoidable_loss)
        faults.append(f"Betting {bet} on a poor deal cost {loss}.")
    if len(mistakes) == 1:
        [decision] = mistakes
        on = "" if decision.key == INSURANCE else f" on {decision.situation.total}"
        cost = cost_in_words(decision.cost)
        faults.append(f"{decision.chosen.label}{on} cost {cost}: {decision.best.label} was best.")
    elif mistakes:
        cost = cost_in_words(sum(decision.cost for decision in mistakes))
        faults.append(f"{len(mistakes)} mistakes cost {cost}.")
    if faults:
        return " ".join(faults)
    if not review.decisions:
        return "" if review.unjudged else "You had no move to choose."
    if review.unjudged:
        return "No mistake found."
    if not all(decision.is_best for decision in review.decisions):
        cost = cost_in_words(sum(decision.cost for decision in review.decisions))
        return f"Right throughout. Playing these exact cards was worth {cost} more."
    return "Best play. The cards were against you." if review.net < 0 else "Best play throughout."


def _unjudged_in_words(moves: int) -> str:
    if not moves:
        return ""
    are = "move is" if moves == 1 else "moves are"
    return f"{moves} {are} not judged: the shoe could have run out."


def _grade(decision: Decision) -> str:
    if decision.is_best:
        return "the best move"
    cost, best = cost_in_words(decision.cost), decision.best.label
    if not decision.is_right:
        return f"cost {cost}; {best} was best"
    source = "the chart's move" if decision.follows_chart else "the index play"
    return f"right, as {source}. For these exact cards {best} was better by {cost}"


def _bet_in_words(bet: BetReview) -> str:
    words = f"You bet {dollars(bet.bet)} on a deal that {per_dollar(bet.deal_value)}."
    if bet.is_called_out:
        saving = dollars(bet.avoidable_loss)
        return f"{words} The smallest bet would have saved {saving} on average."
    if bet.deal_value > 0:
        return f"{words} Deals like this are the ones to bet more on."
    if bet.bet > MIN_BET:
        return f"{words} The smallest bet would have been slightly better."
    return f"{words} The smallest bet was right."


def _guess_verdict(review: GuessReview) -> str:
    tries = tries_in_words(review.tries)
    if review.over_par is None:
        words = f"Not found after {tries}; par is {review.par}."
    elif review.over_par == 0:
        words = f"{tries}: exactly par."
    else:
        words = f"{tries}: {abs(review.over_par)} {'over' if review.over_par > 0 else 'under'} par."
    if wasted := review.wasted:
        words += f" {wasted} {'guess was' if wasted == 1 else 'guesses were'} wasted."
    skill = (
        f"You gave up {tries_given_up(review.given_up)} tries"
        if review.given_up
        else "Best play throughout"
    )
    if not review.solved:
        return f"{words} {skill}." if review.tries else words
    luck = float(review.luck)
    by_luck = (
        f"; luck {'saved' if luck < 0 else 'added'} {abs(luck):.2f}" if abs(luck) >= 0.005 else ""
    )
    return f"{words} {skill}{by_luck}."


def _tries_in_parts(review: GuessReview) -> list[LabelledBar]:
    if not review.solved:
        return []
    parts = {"Best play": review.average, "Given up": review.given_up, "Luck": review.luck}
    amounts = {**{name: float(tries) for name, tries in parts.items()}, "Your tries": review.tries}
    # Here it is more that is worse.
    return [
        bar._replace(is_negative=bar.label in ("Given up", "Luck") and amounts[bar.label] > 0)
        for bar in bars(amounts, "{:,.2f}".format)
    ]
