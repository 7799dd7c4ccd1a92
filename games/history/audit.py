"""Checks the books. It reads only what was stored, never today's settings."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice

from django.db import connection
from django.db.models import Count, Exists, F, Func, IntegerField, OuterRef, Sum, TextField

from games.blackjack.dealer import blackjack_parts
from games.common.transactions import snapshot
from games.guess.dealer import guess_parts
from games.history.audit_ledger import unaccounted_rows
from games.history.audit_shoes import broken_chain, rounds_of_lasting_shoes
from games.models import GameSession, LedgerEntry, Loan, Part, Player, Reason, Round, Seat
from games.rules import record
from games.rules.errors import Refusal
from games.rules.money import dollars
from games.tables.state import TableState

BATCH = 500
# What reading a damaged row can raise, besides a refusal.
DAMAGE = (Refusal, LookupError, TypeError, ValueError, AttributeError)
_PART_FIGURES = ("bet", "staked", "net", "tries", "outcome")


def mismatches() -> list[str]:
    """One line for each thing that does not add up. Safe while the site is serving."""
    checks = {
        "the stored figures": _figures,
        "the balances": _balances,
        "the ledger's rows": _causes,
        "the loans": _loans,
        "the rounds": _finished_rounds,
        "the shoes": _shoes,
        "the stakes on tables": _open_stakes,
        "the game sessions": _sessions,
    }
    return run_checks(checks)


def run_checks(checks: Mapping[str, Callable[[], Iterable[str]]]) -> list[str]:
    """They all see one instant. A damaged value stops only the check that meets it."""
    found: list[str] = []
    with snapshot():
        for what, check in checks.items():
            try:
                found += check()
            except DAMAGE as error:
                found.append(f"The check of {what} stopped at a damaged value: {error}")
    return found


def _figures() -> Iterator[str]:
    """SQLite keeps whatever is typed into a column of numbers, such as '12,50'."""
    if connection.vendor != "sqlite":
        return
    for model in (Player, LedgerEntry, Loan, Round, Part, GameSession, Seat):
        for field in model._meta.concrete_fields:
            if isinstance(field, IntegerField) and not field.primary_key:
                kind = Func(field.name, function="typeof", output_field=TextField())
                rows = model._base_manager.alias(kind=kind).exclude(kind__in=["integer", "null"])
                for pk, value in rows.values_list("pk", field.name):
                    row = _who(pk) if model is Player else f"{model.__name__} {pk}"
                    yield f"{row}: {field.name} is stored as {value!r}, not as a whole number."


def _causes() -> Iterator[str]:
    return (f"{_who(player)}: {line}" for player, line in unaccounted_rows())


def _balances() -> Iterator[str]:
    balances: Counter[int] = Counter()
    debts: Counter[int] = Counter()
    drift: dict[int, tuple[int, int]] = {}
    rows = LedgerEntry.objects.order_by("id").values_list(
        "id", "player_id", "amount", "debt_change", "balance_after", "debt_after"
    )
    for row_id, player, amount, debt_change, balance, debt in rows.iterator(BATCH):
        if not _are_whole(amount, debt_change, balance, debt):
            continue
        balances[player] += amount
        debts[player] += debt_change
        # Only where the drift changes: one lost row is one mismatch.
        off_by = (balance - balances[player], debt - debts[player])
        if off_by != drift.get(player, (0, 0)):
            drift[player] = off_by
            yield f"{_who(player)}: ledger row {row_id} does not follow from the rows before it."
    for player, balance, debt in Player.objects.values_list("id", "balance", "debt").iterator():
        yield from _compare(player, "the balance is", balance, "the ledger", balances[player])
        yield from _compare(player, "the debt is", debt, "the ledger", debts[player])


def _loans() -> Iterator[str]:
    for field, reasons in (
        ("amount", [Reason.LOAN]),
        ("repaid", [Reason.REPAYMENT]),
        ("forgiven", [Reason.FORGIVEN, Reason.RESET, Reason.AFRESH]),
    ):
        rows = LedgerEntry.objects.filter(reason__in=reasons)
        booked = dict(rows.values_list("player").annotate(Sum("debt_change")))
        stored = dict(Loan.objects.values_list("player").annotate(Sum(field)))
        for player in sorted({*booked, *stored}):
            what = f'the loans\' total "{field}" is'
            expected = abs(booked.get(player, 0))
            yield from _compare(player, what, stored.get(player, 0), "the ledger", expected)


def _finished_rounds() -> Iterator[str]:
    rounds = Round.objects.order_by("id").iterator(BATCH)
    while batch := list(islice(rounds, BATCH)):
        parts: defaultdict[int, list[Part]] = defaultdict(list)
        for part in Part.objects.filter(round__in=batch).order_by("seat"):
            parts[part.round_id].append(part)
        booked: defaultdict[str, Counter[tuple[int, bool]]] = defaultdict(Counter)
        rows = LedgerEntry.objects.filter(round_code__in=[one.code for one in batch])
        for code, player, reason, amount in rows.values_list(
            "round_code", "player_id", "reason", "amount"
        ):
            booked[code][player, reason == Reason.PAYOUT] += amount
        for one in batch:
            try:
                yield from _round(one, parts[one.pk], booked[one.code])
            except DAMAGE as error:
                yield f"{one} does not replay: {error}"


def _round(one: Round, parts: list[Part], booked: Counter[tuple[int, bool]]) -> Iterator[str]:
    record.replay(one.record)
    log = one.log
    every_seat = guess_parts(log) if log.is_guess else blackjack_parts(log.game())
    replayed = [every_seat[index] for index in log.people]
    if len(parts) != len(replayed):
        yield f"{one} has {len(replayed)} seats, but {len(parts)} are stored."
    elif [part.seat for part in parts] != log.people:
        yield f"{one}: the stored seats are not the ones that people played."
    game = log.rules["name"]
    for name, kept in {str(one): one.game, **{f"{one}, {at}": at.game for at in parts}}.items():
        if kept != game:
            yield f"{name}: the game is stored as {kept}, but it was played as {game}."
    due: Counter[tuple[int, bool]] = Counter()
    for stored, true in zip(parts, replayed, strict=False):
        for name in _PART_FIGURES:
            if (kept := getattr(stored, name)) != (right := getattr(true, name)):
                yield f"{one}, {stored}: {name} is stored as {kept}, but the replay gives {right}."
        if true.bet > one.max_bet:
            yield f"{one}, {stored}: the bet is over the round's limit of {dollars(one.max_bet)}."
        due[stored.player_id, False] = -true.staked
        due[stored.player_id, True] = true.staked + true.net
    for key in sorted({*due, *booked}):
        player, is_payout = key
        what = f"the ledger's {'payout' if is_payout else 'stake'} for round {one.code} is"
        sign = 1 if is_payout else -1
        yield from _compare(player, what, sign * booked[key], "the replay", sign * due[key])


def _shoes() -> Iterator[str]:
    for one, before in rounds_of_lasting_shoes(BATCH):
        try:
            yield from broken_chain(one, before)
        except DAMAGE as error:
            yield f"The discards of round {one.code} cannot be checked: {error}"


def _open_stakes() -> Iterator[str]:
    """Money in the ledger for a round that has no row must be lying on a table."""
    on_tables: Counter[tuple[int, str]] = Counter()
    for seat in Seat.objects.select_related("table").iterator(BATCH):
        try:
            state = TableState(seat.table)
            on_tables[seat.player_id, state.round_code] += state.stake_of(seat)
        except DAMAGE as error:
            yield f"The round in play at table {seat.table_id} does not replay: {error}"
    unfinished = LedgerEntry.objects.exclude(round_code="").filter(
        ~Exists(Round.objects.filter(code=OuterRef("round_code")))
    )
    sums = unfinished.values_list("player", "round_code").annotate(Sum("amount"))
    booked = {(player, code): -amount for player, code, amount in sums}
    for player, code in sorted({*booked, *on_tables}):
        what = f"the ledger's stake for unfinished round {code} is"
        stake = booked.get((player, code), 0)
        yield from _compare(player, what, stake, "the table", on_tables[player, code])


def _sessions() -> Iterator[str]:
    counted = GameSession.objects.annotate(played=Count("parts"), won=Sum("parts__net", default=0))
    for session in counted.exclude(rounds=F("played"), net=F("won")):
        yield f"{_who(session.player_id)}: the totals of {session} differ from its rounds."
    astray = Part.objects.exclude(session__player=F("player"), session__game=F("game"))
    for player, session_id in astray.values_list("player", "session").distinct():
        yield f"{_who(player)}: game session {session_id} is of another game or player."


def _compare(player: int, what: str, found: int, source: str, expected: int) -> Iterator[str]:
    if found != expected and _are_whole(found, expected):
        yield f"{_who(player)}: {what} {dollars(found)}, but {source} gives {dollars(expected)}."


def _are_whole(*figures: object) -> bool:
    """Any that is not has been named by `_figures`."""
    return all(isinstance(figure, int) for figure in figures)


def _who(player_id: int) -> str:
    name = Player.objects.filter(pk=player_id).values_list("name", flat=True).first()
    return f"Player {player_id} ({name})" if name else f"Player {player_id}"
