"""A round as it is stored: its seeds and everything that was done in it, in order."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

import msgspec

from games.rules import blackjack, guess, record, shuffle
from games.rules.cards import Card
from games.rules.hand import Move
from games.rules.ruleset import read_rules
from games.rules.shuffle import FairShoe

BET = "bet"
GUESS = "guess"


class Actor(StrEnum):
    PLAYER = "player"
    CLOCK = "clock"
    HOST = "host"
    NO_MONEY = "no_money"
    LEAVING = "leaving"
    # The host removed the player, the table was closed, or the host stopped a race.
    REMOVED = "removed"
    CLOSED = "closed"
    STOPPED = "stopped"
    # The site's staff freed the seat.
    STAFF = "staff"
    COMPUTER = "computer"


class Action(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    seat: int
    # BET, a blackjack Move, GUESS or a guess Ending.
    move: str
    # Seconds since 1970.
    at: float
    # The bet or the guess.
    value: int = 0
    by: str = Actor.PLAYER
    offered: tuple[str, ...] = ()
    hinted: bool = False

    def to_json(self) -> dict[str, Any]:
        fields: dict[str, Any] = msgspec.to_builtins(self)
        return fields


def read_actions(stored: list[dict[str, Any]]) -> list[Action]:
    return msgspec.convert(stored, list[Action])


@dataclass
class RoundLog:
    # A blackjack rule set, or {"name": "guess", "maximum": ...}.
    rules: dict[str, Any]
    server_seed: str
    # A computer player adds none.
    player_seeds: list[str]
    actions: list[Action] = field(default_factory=list)
    shuffle_version: int = shuffle.FULL_SHOE_VERSION
    # The cards of this shoe's earlier rounds.
    discards: list[Card] = field(default_factory=list)
    # Each seat's computer Style, or "" for a person's. It is empty if only people played.
    computers: list[str] = field(default_factory=list)

    @property
    def seat_count(self) -> int:
        return len(self.computers or self.player_seeds)

    @property
    def people(self) -> list[int]:
        """The seats that people played."""
        return [seat for seat in range(self.seat_count) if not self.style_at(seat)]

    def style_at(self, seat: int) -> str:
        """It is empty for a person's seat."""
        return self.computers[seat] if self.computers else ""

    @property
    def is_guess(self) -> bool:
        return bool(self.rules["name"] == GUESS)

    @property
    def client_seed(self) -> str:
        return shuffle.client_seed(self.player_seeds)

    def actions_of(self, seat: int) -> list[Action]:
        return [action for action in self.actions if action.seat == seat]

    def game(self, upto: int | None = None) -> blackjack.Game:
        """The blackjack game after the first `upto` actions, or all of them."""
        rules = read_rules(self.rules)
        shoe = FairShoe(self._stream(), rules.decks, self.discards)
        actions, seats = self.actions[:upto], range(self.seat_count)
        bets = {action.seat: action.value for action in actions if action.move == BET}
        game = blackjack.deal(rules, shoe, [bets.get(seat) for seat in seats])
        for action in actions:
            if action.move != BET:
                game = blackjack.play(game, action.seat, Move(action.move))
        return game

    def guessers(self, upto: int | None = None) -> list[guess.GuessState]:
        """Each seat's guess game after the first `upto` actions, or all of them."""
        guessers = guess.start(self.rules["maximum"], self._stream(), self.seat_count)
        for index, actions in enumerate(self.by_seat(upto)):
            numbers = [one.value for one in actions if one.move == GUESS]
            guessers[index] = guess.guess(guessers[index], *numbers)
            if len(numbers) < len(actions):
                guessers[index] = apply_to_guesser(guessers[index], actions[-1])
        return guessers

    def by_seat(self, upto: int | None = None) -> list[list[Action]]:
        seats: list[list[Action]] = [[] for _ in range(self.seat_count)]
        for action in self.actions[:upto]:
            seats[action.seat].append(action)
        return seats

    def record(self, commitment: str) -> record.Record:
        """The round in the public format, without its result."""
        seats = list(map(_guess_seat if self.is_guess else _blackjack_seat, self.by_seat()))
        for index, style in enumerate(self.computers):
            if style:
                seats[index]["computer"] = str(style)
        if self.is_guess:
            head = {
                "game": "guess",
                **{key: one for key, one in self.rules.items() if key != "name"},
            }
        else:
            head = {"game": "blackjack", "rules": self.rules}
        return {
            "format": record.FORMAT,
            **head,
            "fairness": {
                "version": self.shuffle_version,
                "commitment": commitment,
                "server_seed": self.server_seed,
                "client_seed": self.client_seed,
                **({"discards": self.discards} if self.discards else {}),
            },
            "seats": seats,
        }

    def _stream(self) -> shuffle.Stream:
        return shuffle.Stream(self.server_seed, self.client_seed)


def apply_to_guesser(guesser: guess.GuessState, action: Action) -> guess.GuessState:
    if action.move == GUESS:
        return guess.guess(guesser, action.value)
    return guess.stop(guesser, guess.Ending(action.move))


def _blackjack_seat(actions: list[Action]) -> dict[str, Any]:
    return {
        "bet": sum(action.value for action in actions if action.move == BET),
        "moves": [str(action.move) for action in actions if action.move != BET],
    }


def _guess_seat(actions: list[Action]) -> dict[str, Any]:
    seat: dict[str, Any] = {"guesses": [one.value for one in actions if one.move == GUESS]}
    if actions and actions[-1].move != GUESS:
        seat["ended"] = str(actions[-1].move)
        if actions[-1].by == Actor.STAFF:
            seat["cause"] = str(Actor.REMOVED)
        elif actions[-1].by in (Actor.REMOVED, Actor.CLOSED, Actor.STOPPED):
            seat["cause"] = str(actions[-1].by)
    return seat
