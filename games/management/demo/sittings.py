"""A demo sitting: some players come to a table, play some rounds, and leave."""

from collections.abc import Sequence

from games.bank import services as bank
from games.blackjack import services as blackjack
from games.blackjack.state import blackjack_of
from games.guess import services as conversation
from games.guess.race import services as races
from games.guess.state import conversation_step, guessers_of, stage_of
from games.management.demo.clock import DemoClock
from games.management.demo.habits import DemoPlayer
from games.models import GameKind, Round, Seat
from games.models.tokens import new_code
from games.rooms import host
from games.rules.blackjack import affordable_moves
from games.rules.conversation import ConversationStage
from games.rules.money import MIN_BET, plain_dollars
from games.rules.ruleset import read_rules
from games.tables import services as tables
from games.tables.accounts import end_own_sessions
from games.tables.state import TableKey

CASINO_VARIANT = {"name": "casino", "decks": 2, "h17": True}
LASTING_SHOE = {"name": "casino", "decks": 2, "penetration": 65}
# Longer than any demo round takes.
CLOCK_SECONDS = 600


class Sitting:
    def __init__(self, people: Sequence[DemoPlayer], game: GameKind, clock: DemoClock) -> None:
        """One player sits at their own table. Several share one, which the first hosts."""
        self._people, self._game, self._clock = people, game, clock
        self._chance, self._host = people[0].chance, people[0].player
        if len(people) == 1:
            self._table_key = TableKey.own(self._host, game)
            self._state = tables.visit_own(self._host, game)
            return
        self._table_key = TableKey(self._open_table())
        for person in people:
            tables.sit_down(self._table_key, person.player, step="1")
        self._state = tables.visit(self._table_key)

    def play_round(self) -> None:
        if self._game != GameKind.GUESS:
            self._play_blackjack()
        elif self._state.table.is_shared:
            self._race()
        else:
            self._guess_alone()

    def end(self, *, keep_open: bool) -> None:
        for person in self._people:
            player = self._seat(person).player
            if (cents := min(player.debt, player.balance // 2)) and self._chance.random() < 0.7:
                bank.repay(player, cents, new_code())
        if not self._state.table.is_shared:
            end_own_sessions(self._host)
        elif not keep_open:
            host.close(self._state.table, self._host)

    def _open_table(self) -> str:
        if self._game == GameKind.GUESS:
            rules = {"name": self._game.value, "maximum": 1_000}
        elif self._game == GameKind.CASINO and self._wants_lasting_shoe():
            rules = read_rules(LASTING_SHOE).to_json()
        else:
            is_varied = self._game == GameKind.CASINO and self._chance.random() < 0.5
            rules = read_rules(CASINO_VARIANT if is_varied else self._game.value).to_json()
        name = f"{self._host}'s table"
        return tables.open_table(
            self._host, new_code(), rules=rules, clock_seconds=CLOCK_SECONDS, name=name
        ).code

    def _wants_lasting_shoe(self) -> bool:
        """Few do, as each of their rounds takes long to price."""
        return self._chance.random() < 0.1 or not Round.objects.exclude(discards="").exists()

    def _play_blackjack(self) -> None:
        for person in self._people:
            player = self._seat(person).player
            while player.balance < MIN_BET:
                bank.take_loan(player, new_code())
        if self._game == GameKind.CLASSIC:
            for person in self._people:
                self._state = blackjack.deal(self._table_key, person.player, self._step(person), "")
        for person in self._people:
            cents = person.bet(min(self._seat(person).player.balance, self._state.max_bet))
            step, amount = self._step(person), plain_dollars(cents)
            self._state = blackjack.bet(self._table_key, person.player, step, amount)
        while self._state.live and (turn := blackjack_of(self._state).turn) is not None:
            person, game = self._people[turn], blackjack_of(self._state)
            offered = affordable_moves(game, turn, self._seat(person).player.balance)
            step, move = self._step(person), person.move(game, offered)
            self._state = blackjack.make_move(self._table_key, person.player, step, move)

    def _guess_alone(self) -> None:
        [person] = self._people
        if stage_of(self._state) is not ConversationStage.CHOOSING:
            self._answer("yes")
        self._answer(self._chance.choice((10, 100, 100, 1_000)))
        while self._state.live:
            if self._chance.random() < 0.01:
                self._state = conversation.give_up(self._table_key, self._host, self._talk_step())
            else:
                self._answer(person.guess(guessers_of(self._state)[0]))

    def _answer(self, text: object) -> None:
        step = self._talk_step()
        self._state, _ = conversation.answer(self._table_key, self._host, step, str(text))

    def _talk_step(self) -> str:
        return conversation_step(self._state, self._step(self._people[0]))

    def _race(self) -> None:
        for person in self._people:
            if not self._seat(person).seed:
                self._state = races.rematch(self._table_key, person.player, self._step(person), "")
        self._state = races.start_race(self._table_key, self._host, self._state.table_step)
        while self._state.live:
            # Racers guess at the same time, so they share a pause.
            self._clock.pause()
            for person, guesser in zip(self._people, list(guessers_of(self._state)), strict=True):
                if not guesser.is_over:
                    step, number = self._state.step_of(self._seat(person)), person.guess(guesser)
                    self._state = races.guess(self._table_key, person.player, step, str(number))

    def _seat(self, person: DemoPlayer) -> Seat:
        seat = self._state.seat_of(person.player)
        assert seat is not None
        return seat

    def _step(self, person: DemoPlayer) -> str:
        """The step that they answer, after a moment's thought."""
        self._clock.pause()
        return self._state.step_of(self._seat(person))
