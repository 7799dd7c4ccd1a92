"""Round records, format 1: checks one and plays it through the rules. See docs/records.md."""

import re
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from games.rules import blackjack, guess, settlement, shuffle
from games.rules.cards import DECK, Card, read_card
from games.rules.errors import Refusal
from games.rules.hand import Move
from games.rules.ruleset import read_rules
from games.rules.shuffle import FairShoe
from games.rules.typed import quoted

FORMAT = 1

Record = dict[str, Any]
T = TypeVar("T")

_HEX_32_BYTES = re.compile(r"[0-9a-fA-F]{64}")
_KINDS = {dict: "an object", list: "a list", str: "text", int: "a whole number"}


def replay(record: object) -> dict[str, Any]:
    """The record's result. Refuses one that is malformed, illegal, unfinished or untrue."""
    fields = _as(dict, record, "A record")
    if _field(fields, "format", int) != FORMAT:
        raise Refusal(f"Format {quoted(fields['format'])} is not known; this reads {FORMAT}.")
    game = _field(fields, "game", str)
    if game == "blackjack":
        result = settlement.result(blackjack_positions(fields)[-1])
    elif game == "guess":
        result = guess.result(guessers(fields))
    else:
        raise Refusal(f'"game" must be "blackjack" or "guess", not {quoted(game)}.')
    if "result" in fields:
        _compare(fields["result"], result, "result")
    return result


def blackjack_positions(record: Record) -> list[blackjack.Game]:
    """The game once the bets are down, and again after each listed move."""
    if "rules" not in record:
        raise Refusal('"rules" is missing.')
    rules = read_rules(record["rules"])
    bets, moves = [], []
    for index, seat in enumerate(_field(record, "seats", list)):
        with _blaming(index):
            bets.append(_field(_as(dict, seat, "A seat"), "bet", int))
            moves.append(deque(_move(move) for move in _field(seat, "moves", list)))

    positions = [game := blackjack.deal(rules, _shoe(record, rules.decks), bets)]
    while (turn := game.turn) is not None:
        with _blaming(turn):
            if not moves[turn]:
                choices = ", ".join(blackjack.legal_moves(game, turn))
                raise Refusal(f"The record stops early: one of {choices} is needed.")
            positions.append(game := blackjack.play(game, turn, moves[turn].popleft()))
    for index, unused in enumerate(moves):
        if unused:
            raise Refusal(f'Seat {index + 1}: "{unused[0]}" comes after the seat has finished.')
    return positions


def guessers(record: Record) -> list[guess.GuessState]:
    """Each seat's finished game."""
    seats = _field(record, "seats", list)
    maximum = _field(record, "maximum", int)
    found = guess.start(maximum, _stream(record, (shuffle.FULL_SHOE_VERSION,)), len(seats))
    for index, seat in enumerate(seats):
        with _blaming(index):
            numbers = _field(_as(dict, seat, "A seat"), "guesses", list)
            guesser = guess.guess(found[index], *(_as(int, one, "A guess") for one in numbers))
            if (ending := seat.get("ended")) is not None:
                if ending not in list(guess.Ending):
                    raise Refusal(f'"ended" must be "gave_up" or "time", not {quoted(ending)}.')
                guesser = guess.stop(guesser, guess.Ending(ending))
            if not guesser.is_over:
                raise Refusal('The record stops early: no guess is right, and "ended" is missing.')
            found[index] = guesser
    return found


def _shoe(record: Record, decks: int) -> shuffle.Shoe:
    if ("cards" in record) == ("fairness" in record):
        raise Refusal('A blackjack record needs either "fairness" or "cards", and not both.')
    if "fairness" in record:
        stream = _stream(record, (shuffle.FULL_SHOE_VERSION, shuffle.DISCARDS_VERSION))
        return FairShoe(stream, decks, _discards(record["fairness"], decks))
    return shuffle.ListedShoe([_card(card) for card in _field(record, "cards", list)], decks)


def _discards(fairness: dict[str, Any], decks: int) -> list[Card]:
    if fairness["version"] == shuffle.FULL_SHOE_VERSION:
        if fairness.get("discards"):
            raise Refusal('Shuffle version 1 deals from a full shoe: "discards" needs version 2.')
        return []
    discards, most = _field(fairness, "discards", list), decks * len(DECK)
    if len(discards) > most:
        raise Refusal(f"There are {len(discards)} discards, but the shoe holds {most} cards.")
    return [_card(card) for card in discards]


def _stream(record: Record, versions: tuple[int, ...]) -> shuffle.Stream:
    fairness = _field(record, "fairness", dict)
    if _field(fairness, "version", int) not in versions:
        raise Refusal(f"Shuffle version {quoted(fairness['version'])} is not known for this game.")
    for key in ("server_seed", "commitment"):
        if not _HEX_32_BYTES.fullmatch(_field(fairness, key, str)):
            raise Refusal(f'"{key}" must be 64 hexadecimal digits.')
    if shuffle.commitment(fairness["server_seed"]) != fairness["commitment"].lower():
        raise Refusal("The server seed does not match the commitment.")
    client_seed = _field(fairness, "client_seed", str)
    if not all(shuffle.PLAYER_SEED.fullmatch(part) for part in client_seed.split(":")):
        raise Refusal('"client_seed" must be player seeds (1 to 64 of A-Za-z0-9_-) joined by ":".')
    return shuffle.Stream(fairness["server_seed"], client_seed)


def _card(value: object) -> Card:
    card = read_card(value) if isinstance(value, str) else None
    if card is None:
        raise Refusal(f'{quoted(value)} is not a card. Write the rank and the suit, as in "QH".')
    return card


def _move(value: object) -> Move:
    name = value.strip().lower() if isinstance(value, str) else None
    if name is None or name not in list(Move):
        raise Refusal(f"{quoted(value)} is not a move. The moves are {', '.join(Move)}.")
    return Move(name)


def _compare(claimed: object, actual: object, path: str) -> None:
    if isinstance(claimed, dict) and isinstance(actual, dict):
        for key, value in actual.items():
            _compare(claimed.get(key), value, f"{path}.{key}")
    elif isinstance(claimed, list) and isinstance(actual, list) and len(claimed) == len(actual):
        for index, value in enumerate(actual):
            _compare(claimed[index], value, f"{path}[{index}]")
    elif not _same(claimed, actual):
        raise Refusal(f"{path} is {quoted(claimed)}, but the replay gives {quoted(actual)}.")


def _same(claimed: object, actual: object) -> bool:
    if isinstance(claimed, str):
        return (read_card(claimed) or claimed) == actual
    return claimed == actual and isinstance(claimed, bool) == isinstance(actual, bool)


def _field(fields: dict[str, Any], key: str, kind: type[T]) -> T:
    if key not in fields:
        raise Refusal(f'"{key}" is missing.')
    return _as(kind, fields[key], f'"{key}"')


def _as(kind: type[T], value: object, what: str) -> T:
    if not isinstance(value, kind) or isinstance(value, bool):
        raise Refusal(f"{what} must be {_KINDS[kind]}, not {quoted(value)}.")
    return value


@contextmanager
def _blaming(seat: int) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"Seat {seat + 1}: {refusal}") from None
