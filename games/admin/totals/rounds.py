"""Tallies finished rounds, and the game sessions that they belong to."""

from collections import Counter
from collections.abc import Collection

from games.admin.totals import players
from games.common.upsert import Sums
from games.models import GameSession, Part, Round
from games.models.reviews import week_of
from games.models.totals import GameDay, PlayerCareer, PlayerDay, TalliedSession, TallyMark
from games.rules.guess import par

BATCH = 200


def tally_batch(mark: TallyMark) -> bool:
    """True if more rounds may be waiting."""
    waiting = Round.objects.filter(is_tallied=False).order_by("id")[:BATCH]
    batch = {
        pk: (finished_at.date(), game, rules)
        for pk, finished_at, game, rules in waiting.values_list(
            "id", "finished_at", "game", "rules"
        )
    }
    games = Sums(GameDay, "day", "game")
    days = Sums(PlayerDay, "player_id", "day", "game", "week", "month")
    careers = Sums(PlayerCareer, "player_id", "game")
    for day, game, _ in batch.values():
        games[day, game]["rounds"] += 1

    parts = Part.objects.filter(round__in=list(batch)).values_list(
        "round_id", "player_id", "session_id", "staked", "net", "tries", "outcome"
    )
    session_ids = set()
    for round_id, player_id, session_id, staked, net, tries, outcome in parts:
        day, game, rules = batch[round_id]
        session_ids.add(session_id)
        games[day, game].update(outcome.split(), staked=staked, take=-net)
        if outcome == Part.SOLVED:
            most = par(rules["maximum"])
            games[day, game].update(tries=tries, par=most, within_par=int(tries <= most))
        own = Counter(rounds=1, staked=staked, net=net)
        days[player_id, day, game, week_of(day), day.replace(day=1)].update(own)
        careers[player_id, game].update(own)

    _tally_sessions(session_ids, games)
    with players.recounting({key[:3] for key in days}, mark):
        for sums in (games, days, careers):
            sums.save()
    Round.objects.filter(pk__in=list(batch)).update(is_tallied=True)
    return len(batch) == BATCH


def _tally_sessions(session_ids: Collection[int], games: Sums) -> None:
    known = TalliedSession.objects.filter(session__in=session_ids)
    tallied = dict(known.values_list("session", "seconds"))
    growth = Sums(TalliedSession, "session_id")
    sessions = GameSession.objects.filter(pk__in=session_ids)
    for pk, game, start, end in sessions.values_list("id", "game", "started_at", "ended_at"):
        seconds = round((end - start).total_seconds()) - tallied.get(pk, 0)
        games[start.date(), game].update(sessions=int(pk not in tallied), session_seconds=seconds)
        growth[pk,]["seconds"] = seconds
    growth.save()
