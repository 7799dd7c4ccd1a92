"""A race: who is in it, how far they are, and the podium."""

from typing import Any, NamedTuple

from games.guess.endings import ending_in_words
from games.guess.race.result import is_by_skill
from games.guess.state import guessers_of, ready_count
from games.rules import conversation
from games.rules.conversation import Exchange
from games.rules.guess import MIN_RACERS, GuessState
from games.rules.round_log import Actor, RoundLog
from games.tables.showing import Viewer
from games.tables.state import TableState
from games.wording.guess import tries_in_words

_ENDED_BY: dict[str, tuple[str, ...]] = {
    Actor.CLOCK: ("Time ran out.",),
    Actor.STOPPED: ("The host ended the race early.",),
}


class Racer(NamedTuple):
    name: str
    state: str
    # None between races.
    tries: int | None = None
    is_done: bool = False
    is_computer: bool = False


def racers(state: TableState) -> list[Racer]:
    """The same for every viewer: tries, and never guesses."""
    names = state.names
    if state.live is None:
        people = [
            Racer(
                names[seat.player_id], "Ready" if seat.seed else "Not ready", None, bool(seat.seed)
            )
            for seat in state.seats
        ]
        computers = state.computers.seated.values()
        return [
            *people,
            *(
                Racer(computer.name, "Ready", is_done=True, is_computer=True)
                for computer in computers
            ),
        ]
    listed, actions = [], state.replayed(RoundLog.by_seat)
    for index, (guesser, done) in enumerate(zip(guessers_of(state), actions, strict=True)):
        is_solved = guesser.solved
        words = "Finished" if is_solved else ending_in_words(done) if guesser.ended else "Guessing"
        name, is_computer = state.name_at(index), state.computer_at(index) is not None
        listed.append(Racer(name, words, len(guesser.guesses), is_solved, is_computer))
    return listed


def status_of(state: TableState) -> str:
    if state.table.closed_at:
        return "This race is closed."
    if state.live:
        return f"The race is on. {how_to_win(state.table.rules)}"
    lead, ready = "The race is over. " if state.round else "", ready_count(state)
    if not ready and state.computers.seated:
        return f"{lead}The computer players are waiting for a person to join the race."
    if ready < MIN_RACERS:
        return f"{lead}Waiting for players: {ready} ready, and a race needs {MIN_RACERS}."
    if state.table.host_is_away:
        return f"{lead}{ready} players are ready. The host is away, so any player can start."
    return f"{lead}{ready} players are ready. The host starts the race."


def explanations_for(state: TableState, viewer: Viewer) -> tuple[str, ...]:
    if state.live and viewer.arrival is None and viewer.deal_index is None:
        return ("You are not in this race. When it ends, press Rematch to join the next one.",)
    if state.last and not state.table.closed_at:
        return _ENDED_BY.get(state.last.log.actions[-1].by, ())
    return ()


def parting_words(state: TableState, index: int) -> str:
    guesser = guessers_of(state)[index]
    if guesser.solved:
        return "You had found your number, and that counts."
    ended = f"Your race ended after {tries_in_words(len(guesser.guesses))}."
    return ended if state.live else f"{ended} Your number was {guesser.secret:,}."


def exchanges_in_race(guesser: GuessState) -> list[Exchange]:
    exchanges = [Exchange("", None, [conversation.thinking_of(guesser.maximum)])]
    exchanges += [Exchange("", str(n), [guesser.reply(i)]) for i, n in enumerate(guesser.guesses)]
    if guesser.ended:
        exchanges.append(
            Exchange("", None, ["You are out of this race. The numbers are shown at the end."])
        )
    return exchanges


def how_to_win(rules: dict[str, Any]) -> str:
    return "The best guesses win, lucky or not." if is_by_skill(rules) else "Fewest tries wins."
