"""The stats as CSV: a header and a source of rows for each file. Money is in dollars."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from games.admin.stats import games, house, players, site
from games.admin.stats.period import Period
from games.common.spreadsheet import in_dollars
from games.models.kinds import BLACKJACK_GAMES
from games.wording.rules import rules_title

Rows = Iterator[list[object]]

_DAYS = ("first_day", "last_day")
_SITE_COLUMNS = ("new", "active", *site.LOAN_COLUMNS, "outstanding")
_MONEY = {"staked", "take", "lent", "repaid", "forgiven", "outstanding"}
_COMPARISON = ("actual", "expected", "low", "high")


def _cells(figures: Counter[str], columns: Sequence[str]) -> list[object]:
    return [in_dollars(figures[name]) if name in _MONEY else figures[name] for name in columns]


def _compared(take: house.Take) -> list[object]:
    return [in_dollars(getattr(take, name)) for name in _COMPARISON]


def _games(period: Period) -> Rows:
    found = games.game_figures(period)
    for start in period.starts():
        for one in found:
            yield [*period.days_of(start), one.game.value, *_cells(one.steps[start], games.COLUMNS)]


def _site(period: Period) -> Rows:
    for start, figures in site.site_figures(period).steps.items():
        yield [*period.days_of(start), *_cells(figures, _SITE_COLUMNS)]


def _rule_sets(period: Period) -> Rows:
    for rules, take in house.takes_by_rules(period).items():
        yield [rules_title(rules), take.bets, in_dollars(take.wagered), *_compared(take)]


def _running_take(period: Period) -> Rows:
    for game, steps in house.running_takes(period).items():
        for start, take in steps.items():
            yield [period.first, period.days_of(start)[1], game.value, *_compared(take)]


def _players(period: Period) -> Rows:
    for one, accuracy in players.all_players(period, "name"):
        money = one.balance, one.debt, one.net_worth, one.staked, one.classic_net, one.casino_net
        row = [
            *(one.pk, str(one), "yes" if one.is_guest else "no"),
            *(one.created_at.date(), one.last_played),
            *(one.rounds, one.classic_rounds, one.casino_rounds, one.guess_rounds),
            *map(in_dollars, money),
        ]
        for game in BLACKJACK_GAMES:
            decisions, best = accuracy.get(game, (0, 0))
            row += [decisions, round(best / decisions, 4) if decisions else None]
        yield row


SHEETS: dict[str, tuple[Sequence[str], Callable[[Period], Rows]]] = {
    "games": ([*_DAYS, "game", *games.COLUMNS], _games),
    "site": ([*_DAYS, "new_players", "active_players", *_SITE_COLUMNS[2:]], _site),
    "rule-sets": (["rules", "bets", "wagered", *_COMPARISON], _rule_sets),
    "running-take": ([*_DAYS, "game", *_COMPARISON], _running_take),
    "players": (
        [
            *("id", "name", "guest", "joined", "last_played"),
            *("rounds", "classic_rounds", "casino_rounds", "guess_rounds"),
            *("balance", "debt", "net_worth", "staked", "classic_net", "casino_net"),
            *("classic_decisions", "classic_accuracy", "casino_decisions", "casino_accuracy"),
        ],
        _players,
    ),
}
