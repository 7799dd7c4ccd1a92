"""Which attempt counts, when a guest signs in to an account that has played the same hands."""

from games.models import Match, MatchEntry, Player


def keep_earlier(match: Match, guest: Player, account: Player) -> None:
    """Call it in a transaction. The later attempt stays with the guest, as a removed player."""
    entries = match.entries.filter(player__in=[guest, account]).select_for_update(no_key=True)
    in_order = sorted(entries.order_by("pk"), key=_started)
    # A player has one entry in a match, so the later makes way first.
    entries.filter(pk__in=[later.pk for later in in_order[1:]]).delete()
    for earlier in in_order[:1]:
        earlier.player = account
        earlier.save()
    for later in in_order[1:]:
        if later.started_at:
            later.player, later.is_removed = guest, True
            later.save()


def _started(entry: MatchEntry) -> float:
    return entry.started_at.timestamp() if entry.started_at else float("inf")
