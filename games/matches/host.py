"""What the host of a match can do."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from games.common.errors import Stale
from games.common.upsert import add_to_totals
from games.matches import phases
from games.matches.admission import why_full
from games.matches.lock import changing
from games.matches.scoring import score_hand
from games.matches.selectors import price_moves
from games.matches.services import join, new_match, reveal_if_all_finished
from games.models import Match, MatchEntry, Player
from games.models.matches import MatchPhase
from games.models.rooms import ClosedBy
from games.rooms import names
from games.rooms.members import chosen_member
from games.rules.errors import Refusal
from games.rules.ruleset import read_rules


def go_on(match: Match, host: Player, step: str) -> None:
    """Start, Reveal or Next round: whichever the form was made for."""
    price_moves(match)
    with _hosting(match, host) as match:
        if step != match.step or not match.is_together:
            raise Stale
        if match.phase == MatchPhase.PLAY:
            phases.reveal(match)
        elif match.entries.filter(is_removed=False).exists():
            phases.deal_next(match)
        else:
            raise Refusal("Nobody has joined yet. To play it yourself, press Join.")


def end(match: Match, host: Player) -> None:
    price_moves(match)
    with _hosting(match, host) as match:
        phases.end(match, ClosedBy.HOST)


def set_closing_time(match: Match, host: Player, closes_at: datetime) -> None:
    """A match that has closed opens again."""
    with _hosting(match, host, even_if_closed=True) as match:
        if match.is_together:
            raise Refusal("Only a match at one's own pace has a closing time.")
        if match.closed_by == ClosedBy.STAFF:
            raise Refusal("The site's staff ended this match, so it cannot be opened again.")
        if match.closed_at:
            phases.reopen(match)
        match.deadline = closes_at


def set_locked(match: Match, host: Player, is_locked: bool) -> None:
    with _hosting(match, host) as match:
        match.is_locked = is_locked


def rename(match: Match, host: Player, entry_id: str, typed: str) -> None:
    with _changing_entry(match, host, entry_id) as (match, entry):
        names.rename(entry, entry.player, typed, match.entries.all())


def set_name_hidden(match: Match, host: Player, entry_id: str, is_hidden: bool) -> None:
    with _changing_entry(match, host, entry_id) as (match, entry):
        entry.is_name_hidden = is_hidden


def remove(match: Match, host: Player, entry_id: str) -> None:
    """They leave the standings and the results, but their work is kept."""
    with _changing_entry(match, host, entry_id) as (match, entry):
        entry.is_removed = True
    if entry.player_id == host.pk and match.phase == MatchPhase.LOBBY:
        with changing(match.code):
            entry.delete()
    if match.is_together:
        reveal_if_all_finished(match)


def let_back(match: Match, host: Player, entry_id: str) -> None:
    with _changing_entry(match, host, entry_id) as (match, entry):
        if not entry.is_removed:
            raise Stale("They are already back in.")
        if why := why_full(match.entries.filter(is_removed=False).count()):
            raise Refusal(why)
        entry.is_removed = False
        number, attempt = entry.last_acted, entry.attempt(entry.last_acted)
        is_open = match.phase == MatchPhase.PLAY and match.number in (0, number)
        if attempt and not attempt.mark and not is_open:
            # The hand that they were in was marked without them.
            add_to_totals(score_hand(match, entry, number))


def rematch(match: Match, host: Player) -> Match:
    """A repeat finds the match that it opened."""
    _check_host(match, host)
    if not match.closed_at:
        raise Refusal("End this match before a rematch.")
    again = new_match(
        host,
        rules=read_rules(match.rules),
        hands=match.hand_count,
        pace=match.pace,
        clock_seconds=match.clock_seconds,
        name=match.name,
        is_public=match.is_public,
    )
    with changing(match.code) as match:
        if earlier := Match.objects.filter(rematch_of=match).first():
            return earlier
        again.rematch_of = match
        again.save()
        if match.entries.filter(player=host, is_removed=False).exists():
            join(again, host)
    return again


@contextmanager
def _changing_entry(
    match: Match, host: Player, entry_id: str
) -> Iterator[tuple[Match, MatchEntry]]:
    with _hosting(match, host, even_if_closed=True) as match:
        entries = match.entries.select_for_update(no_key=True).order_by("pk")
        entry = chosen_member(entries, entry_id)
        yield match, entry
        entry.save()


def _check_host(match: Match, player: Player) -> None:
    if match.host_id != player.pk:
        raise Refusal("Only the host can do that.")


@contextmanager
def _hosting(match: Match, player: Player, *, even_if_closed: bool = False) -> Iterator[Match]:
    _check_host(match, player)
    with changing(match.code) as match:
        if match.closed_at and not even_if_closed:
            raise Stale("This match has ended.")
        yield match
