"""A race: who is in it, how far they are, and the podium."""

from typing import Any, NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext

from games.guess.endings import ending_in_words
from games.guess.race.result import is_by_skill
from games.guess.state import guessers_of, ready_count
from games.rules import conversation
from games.rules.conversation import Exchange, Line, Said
from games.rules.guess import MIN_RACERS, GuessState
from games.rules.round_log import Actor, RoundLog
from games.tables.showing import Viewer
from games.tables.state import TableState
from games.wording.numbers import number

_ENDED_BY: dict[str, str | Promise] = {
    Actor.CLOCK: gettext_lazy("Time ran out."),
    Actor.STOPPED: gettext_lazy("The host ended the race early."),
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
        ready, not_ready = pgettext("a racer", "Ready"), pgettext("a racer", "Not ready")
        people = [
            Racer(names[seat.player_id], ready if seat.seed else not_ready, None, bool(seat.seed))
            for seat in state.seats
        ]
        computers = state.computers.seated.values()
        return [
            *people,
            *(
                Racer(computer.name, ready, is_done=True, is_computer=True)
                for computer in computers
            ),
        ]
    listed, actions = [], state.replayed(RoundLog.by_seat)
    for index, (guesser, done) in enumerate(zip(guessers_of(state), actions, strict=True)):
        is_solved = guesser.solved
        if is_solved:
            words = pgettext("a racer", "Finished")
        else:
            words = ending_in_words(done) if guesser.ended else pgettext("a racer", "Guessing")
        name, is_computer = state.name_at(index), state.computer_at(index) is not None
        listed.append(Racer(name, words, len(guesser.guesses), is_solved, is_computer))
    return listed


def status_of(state: TableState) -> str:
    if state.table.closed_at:
        return _("This race is closed.")
    if state.live:
        return " ".join((_("The race is on."), how_to_win(state.table.rules)))
    return " ".join((_("The race is over."), _waiting(state))) if state.round else _waiting(state)


def _waiting(state: TableState) -> str:
    ready = ready_count(state)
    if not ready and state.computers.seated:
        return _("The computer players are waiting for a person to join the race.")
    if ready < MIN_RACERS:
        waiting = ngettext(
            "Waiting for players: %(ready)s ready, and a race needs %(least)s.",
            "Waiting for players: %(ready)s ready, and a race needs %(least)s.",
            ready,
        )
        return waiting % {"ready": ready, "least": MIN_RACERS}
    players = ngettext("%(ready)s player is ready.", "%(ready)s players are ready.", ready)
    if state.table.host_is_away:
        starter = _("The host is away, so any player can start.")
    else:
        starter = _("The host starts the race.")
    return " ".join((players % {"ready": ready}, starter))


def explanations_for(state: TableState, viewer: Viewer) -> tuple[str, ...]:
    if state.live and viewer.arrival is None and viewer.deal_index is None:
        # Translators: Rematch is a button.
        return (_("You are not in this race. When it ends, press Rematch to join the next one."),)
    if state.last and not state.table.closed_at:
        ended = _ENDED_BY.get(state.last.log.actions[-1].by)
        return (str(ended),) if ended else ()
    return ()


def parting_words(state: TableState, index: int) -> str:
    guesser = guessers_of(state)[index]
    if guesser.solved:
        return _("You had found your number, and that counts.")
    tries = len(guesser.guesses)
    ended = ngettext(
        "Your race ended after %(tries)s try.", "Your race ended after %(tries)s tries.", tries
    ) % {"tries": tries}
    secret = _("Your number was %(number)s.") % {"number": number(guesser.secret)}
    return ended if state.live else f"{ended} {secret}"


def exchanges_in_race(guesser: GuessState) -> list[Exchange]:
    exchanges = [Exchange(None, None, [Line(Said.THINKING, guesser.maximum)])]
    exchanges += [
        Exchange(None, Line(Said.TEXT, str(guess)), [conversation.reply(guesser, index)])
        for index, guess in enumerate(guesser.guesses)
    ]
    if guesser.ended:
        exchanges.append(Exchange(None, None, [Line(Said.OUT_OF_RACE)]))
    return exchanges


def how_to_win(rules: dict[str, Any]) -> str:
    if is_by_skill(rules):
        return _("The best guesses win, lucky or not.")
    return _("Fewest tries wins.")
