"""The coach's reasons."""

from django.utils.translation import gettext as _

from games.coach.counts import ACE
from games.coach.indices.plays import IndexSource
from games.coach.indices.published import published_indices
from games.coach.odds import Values, best_move, chances
from games.coach.right import chart_move, index_move
from games.coach.situation import Situation
from games.rules.hand import Move
from games.wording.cards import a_card_of, total_name
from games.wording.moves import move_label
from games.wording.numbers import number, percent


def why(situation: Situation, values: Values) -> str:
    """The reason for the best of these moves."""
    best = best_move(values)
    if best in (Move.INSURE, Move.DECLINE):
        return _(
            "Insurance gains only if more than a third of the unseen cards count 10, "
            "and %(tens)s of the %(unseen)s do."
        ) % {"tens": situation.unseen[-1], "unseen": sum(situation.unseen)}
    if len(values) == 1:
        return _("%(move)s is the only move here.") % {"move": move_label(best)}
    if best in (Move.HOLD, Move.DRAW):
        reason = _why_hold(situation) if best is Move.HOLD else _why_draw(situation)
        return f"{reason} {_late_blackjack(situation, values)}".strip()
    second = best_move(values, values.keys() - {best})
    idea = {
        Move.DOUBLE: _("One card is enough to make you the favourite, so a doubled stake pays."),
        Move.SPLIT: _("These cards do better as two hands than as one."),
        Move.SURRENDER: _("This hand loses so often that it is best given up."),
    }[best]
    return f"{idea} {move_worth(best, values[best])} {move_worth(second, values[second])}"


def also_right(
    situation: Situation, values: Values, indices: IndexSource = published_indices
) -> str:
    """Says so where the chart or the index play is not the exact best. Otherwise empty."""
    best, by_chart = best_move(values), chart_move(situation, values)
    by_count = index_move(situation, values, indices)
    if by_count and by_count not in (best, by_chart):
        sentence = _("The index play is %(move)s, which counts as right too.")
        return sentence % {"move": move_label(by_count)}
    if by_chart is not best:
        sentence = _("The chart says %(move)s, which counts as right too.")
        return sentence % {"move": move_label(by_chart)}
    return ""


def share_right(right: int, decisions: int, digits: int) -> str:
    """The nearest percentage, but never 100% for flawed play or 0% for some right moves."""
    whole = 100 * 10**digits
    steps = (2 * whole * right + decisions) // (2 * decisions)
    if steps == whole and right < decisions:
        return _("over %(share)s") % {"share": percent(1 - 1 / whole, "g")}
    if right and not steps:
        return _("under %(share)s") % {"share": percent(1 / whole, "g")}
    return percent(steps / whole, "g")


def move_worth(move: Move, value: float) -> str:
    blanks = {"move": move_label(move), "cents": number(abs(value) * 100, ".1f")}
    if value < 0:
        return _("%(move)s loses %(cents)s cents a dollar.") % blanks
    return _("%(move)s gains %(cents)s cents a dollar.") % blanks


def deal_in_words(value: float) -> str:
    """For the hint before a Classic bet."""
    if value > 0:
        sentence = _(
            "Played well, this deal gains %(cents)s cents a dollar on average, "
            "so it rewards a larger bet."
        )
    else:
        sentence = _(
            "Played well, this deal loses %(cents)s cents a dollar on average, "
            "so the smallest bet is best."
        )
    return sentence % {"cents": number(abs(value) * 100, ".1f")}


def _late_blackjack(situation: Situation, values: Values) -> str:
    """Why a hand that would raise its stake after a check does not without one."""
    is_tempting = Move.SPLIT in values and situation.hand[0] in (ACE, 8)
    is_tempting |= Move.DOUBLE in values and situation.total == (11, False)
    if not (is_tempting and (risk := chances(situation).dealer_blackjack)):
        return ""
    sentence = _(
        "The dealer has blackjack %(risk)s of the time, and would take a second stake too."
    )
    return sentence % {"risk": percent(risk)}


def _why_hold(situation: Situation) -> str:
    odds, total = chances(situation), situation.total
    if total.points < 17 and odds.bust_on_next_card > 0:
        sentence = _(
            "Another card busts you %(risk)s of the time, so let the dealer take the risk: "
            "showing %(card)s, the dealer busts %(dealer_risk)s of the time."
        )
    elif odds.bust_on_next_card > 0:
        sentence = _(
            "Your %(total)s wins or ties %(safe)s of the time, "
            "and another card busts you %(risk)s of the time."
        )
    else:
        sentence = _(
            "Your %(total)s wins or ties %(safe)s of the time, "
            "and another card does more harm than good."
        )
    return sentence % {
        "total": total_name(total),
        "card": a_card_of(situation.up),
        "risk": percent(odds.bust_on_next_card),
        "dealer_risk": percent(odds.dealer_bust),
        "safe": percent(odds.win_by_holding + odds.tie_by_holding),
    }


def _why_draw(situation: Situation) -> str:
    odds = chances(situation)
    if odds.bust_on_next_card == 0:
        sentence = _(
            "Holding on %(total)s wins %(wins)s of the time, "
            "and another card cannot bust you and may do better."
        )
    else:
        sentence = _(
            "Holding on %(total)s wins %(wins)s of the time, "
            "so a card is worth the %(risk)s risk of a bust."
        )
    return sentence % {
        "total": total_name(situation.total),
        "wins": percent(odds.win_by_holding),
        "risk": percent(odds.bust_on_next_card),
    }
