"""Who may join a match, and who may see it. The buttons and the services both ask here."""

from games.models import Match, Player
from games.models.matches import MAX_PLAYERS
from games.rooms.screen import opens_screen


def why_cannot_join(match: Match, players: int, *, is_host: bool, was_removed: bool) -> str:
    if match.closed_at:
        return "This match has ended."
    if was_removed:
        return "The host has removed you from this match."
    if match.is_locked and not is_host:
        return "The host has locked this match to newcomers."
    if match.number == match.hand_count:
        return "The last hand has started, so it is too late to join."
    return why_full(players)


def why_full(players: int) -> str:
    return f"This match is full: it has {MAX_PLAYERS} players." if players >= MAX_PLAYERS else ""


def may_watch(match: Match, player: Player | None, screen_key: str = "") -> bool:
    """Whether someone who is not playing in the match may see its names and scores."""
    is_host = player is not None and player.pk == match.host_id
    return is_host or match.is_public or bool(match.day) or opens_screen(match, screen_key)
