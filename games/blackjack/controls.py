from games.bank.services import take_loan
from games.blackjack import services
from games.blackjack.forms import CasinoRulesForm
from games.models import GameKind
from games.rules.errors import Refusal
from games.rules.hand import Move
from games.tables import host
from games.tables.services import refresh
from games.tables.showing import Control, SubmittedForm
from games.tables.state import TableState


def controls_at(kind: str, is_shared: bool) -> dict[str, Control]:
    offered: dict[str, Control] = {
        "bet": lambda form: services.bet(*form.at, form["amount"], form["seed"], form["rules"]),
        **{move.value: _move(move) for move in Move},
        "loan": _take_loan,
    }
    if kind == GameKind.CLASSIC:
        offered["deal"] = lambda form: services.deal(*form.at, form["seed"])
    elif not is_shared:
        offered["rules"] = _change_rules
    if is_shared:
        offered["rematch"] = lambda form: services.rematch(*form.at)
        offered["hints-on"] = lambda form: host.set_hints(form.table_key, form.player, True)
        offered["hints-off"] = lambda form: host.set_hints(form.table_key, form.player, False)
    return offered


def _move(move: Move) -> Control:
    return lambda form: services.make_move(*form.at, move)


def _take_loan(form: SubmittedForm) -> TableState:
    take_loan(form.player, form["key"])
    return refresh(form.table_key)


def _change_rules(form: SubmittedForm) -> TableState:
    chosen = CasinoRulesForm(form.data)
    if not chosen.is_valid():
        raise Refusal("Those are not rules that this table offers.")
    return services.change_rules(form.table_key, chosen.casino_rules())
