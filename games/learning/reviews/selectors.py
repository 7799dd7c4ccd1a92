"""Judges one player's part in a finished round. Reads nothing but the part and its round."""

from games.coach.count import SYSTEMS
from games.coach.guess_review import GuessReview, review_guesses
from games.coach.indices.published import published_indices
from games.coach.indices.ranking import index_source
from games.coach.review import MoveNote, RoundReview, review_round
from games.models import Part, Player, Round
from games.rules.hand import Move
from games.rules.round_log import BET, Actor


def own_part(finished: Round, player: Player | None) -> Part | None:
    if player is None:
        return None
    # By the round alone, so that no query plan walks through the player's history.
    return next((part for part in finished.parts.all() if part.player_id == player.pk), None)


def blackjack_review(part: Part, *, with_worth: bool = True) -> RoundReview:
    log = part.round.log
    notes = [
        MoveNote(action.by == Actor.PLAYER, tuple(map(Move, action.offered)) or None, action.hinted)
        for action in log.actions_of(part.seat)
        if action.move != BET
    ]
    indices = index_source(SYSTEMS[part.count_system]) if part.count_system else published_indices
    record = log.record(part.round.commitment)
    return review_round(record, part.seat, notes, with_worth=with_worth, indices=indices)


def guess_review(part: Part) -> GuessReview:
    """Replays this seat alone: a race can hold thousands of other guesses."""
    log = part.round.log
    log.actions = log.actions_of(part.seat)
    return review_guesses(log.guessers()[part.seat])
