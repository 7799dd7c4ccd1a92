"""A blackjack table's regions."""

from functools import lru_cache

from django.http import QueryDict
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games.blackjack import context, hands, podium
from games.blackjack.buttons import Controls, controls_of, is_first_hand
from games.blackjack.card_regions import card_regions, seats_region
from games.blackjack.explanations import explanations_for
from games.blackjack.forms import CasinoRulesForm
from games.blackjack.hints import recorded_hint
from games.blackjack.shoe import shoe_regions
from games.blackjack.state import blackjack_of, rules_mark
from games.coach.count import HI_LO, SYSTEMS
from games.common.regions import Regions, render_afresh, render_region
from games.rooms.regions import Reply, status_region
from games.rules.hand import Move
from games.rules.ruleset import Rules, read_rules
from games.tables import scores
from games.tables.showing import SHOWINGS, PrivateView, TablePage, Viewer
from games.tables.state import TableState
from games.wording.numbers import short_dollars
from games.wording.rules import rules_in_words


def public_view(state: TableState) -> Regions:
    dealer = hands.dealer_hand(blackjack_of(state)) if state.round else None
    rules = read_rules(state.table.rules)
    seats = context.seat_contexts(state, None) if state.table.is_shared else []
    regions = card_regions(dealer, _printed(get_language(), rules), seats, is_live=True)
    if rules.penetration or _has_rules_form(state):
        regions |= shoe_regions(state, rules)
    if not state.table.is_shared:
        return regions
    is_final = scores.has_final_scores(state)
    return {
        **regions,
        "scores": render_region(
            "blackjack/scores.html", rows=() if is_final else podium.running_score(state)
        ),
        "winners": render_region(
            "blackjack/winners.html", podium=podium.podium(state) if is_final else None
        ),
    }


def private_view(state: TableState, viewer: Viewer, reply: Reply) -> PrivateView:
    table, seat = state.table, viewer.seat
    controls = controls_of(state, seat) if seat and not viewer.arrival else Controls()
    can_ask_hint = controls.is_choosing and table.hints_allowed
    regions = {
        "status": status_region(context.status_of(state, viewer, controls)),
        "coach": _coach(state, viewer, can_ask_hint),
        "controls": render_region(
            "blackjack/controls.html",
            url=state.url,
            arrival=viewer.arrival,
            controls=controls,
            says_goal=bool(seat and is_first_hand(state, seat)),
            typed=reply.typed("amount"),
        ),
    }
    if seat or viewer.deal_index is not None:
        regions["seats"] = seats_region(context.seat_contexts(state, viewer), is_live=True)
    # Everyone else is shown the default count, which the public view has.
    if (system := SYSTEMS.get(viewer.count_system, HI_LO)) != HI_LO and table.rules.get(
        "penetration"
    ):
        regions |= state.once(system, lambda: shoe_regions(state, read_rules(table.rules), system))
    # The form is large, so the answer to an ordinary move goes without: rules_form.js locks it.
    is_ordinary = reply.control in ("bet", *Move) and not (reply.error or reply.notice)
    if _has_rules_form(state) and not is_ordinary:
        rules, mark = read_rules(table.rules), rules_mark(state)
        regions["rules_form"] = _rules_form(
            get_language(), state.url, rules, mark, state.live is not None
        )
    others_wait = table.deadline and not state.live and seat and not seat.seed
    return PrivateView(
        regions,
        bool(controls.is_choosing or others_wait),
        explanations_for(state, viewer) if table.is_shared else (),
    )


def page(state: TableState, viewer: Viewer, query: QueryDict) -> TablePage:
    terms = _("Bets up to %(amount)s, %(seconds)s s a turn.") % {
        "amount": short_dollars(state.max_bet),
        "seconds": state.table.clock_seconds,
    }
    regions = {}
    # Where Hint leads without a script. Only a hint that is on record is shown.
    if "hint" in query and (hint := recorded_hint(state, viewer.seat)):
        regions["coach"] = render_afresh("blackjack/coach.html", url=_hint_url(state), hint=hint)
    return TablePage("blackjack/page.html", {"terms": terms}, regions)


@lru_cache(maxsize=256)
def _printed(_language: str, rules: Rules) -> tuple[str, ...]:
    return tuple(rules_in_words(rules))


def _coach(state: TableState, viewer: Viewer, can_ask_hint: bool) -> SafeString:
    if can_ask_hint:
        return render_region("blackjack/coach.html", url=_hint_url(state))
    last_round = state.last.code if state.last and viewer.deal_index is not None else ""
    return render_region("blackjack/coach.html", last_round=last_round)


def _hint_url(state: TableState) -> str:
    table = state.table
    if table.is_shared:
        return reverse("table-hint", args=[table.code])
    return reverse(f"{table.game}-hint")


def _has_rules_form(state: TableState) -> bool:
    table = state.table
    return "rules" in SHOWINGS[table.game].controls(table.game, table.is_shared)


@lru_cache(maxsize=256)
def _rules_form(_language: str, url: str, rules: Rules, mark: str, is_live: bool) -> SafeString:
    """It is kept, as its lists take longer to render than all the rest of the table."""
    # The page keeps a choice for as long as its field's id lasts, so an unsaved one goes.
    form = CasinoRulesForm.showing(rules, auto_id=f"%s_{mark}_{is_live:d}")
    return render_afresh("blackjack/rules_form.html", url=url, rules_form=form, is_live=is_live)
