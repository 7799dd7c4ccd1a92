"""Each seat's figures from a finished game: what settling stores, and what `audit` expects."""

from games.models import Part
from games.rules.round_log import Actor, RoundLog

_CUT_SHORT_BY: dict[str, str] = {
    Actor.CLOSED: Part.CLOSED,
    Actor.HOST: Part.STOPPED,
    Actor.STOPPED: Part.STOPPED,
    Actor.REMOVED: Part.REMOVED,
    Actor.STAFF: Part.REMOVED,
}


def guess_parts(log: RoundLog) -> list[Part]:
    return [
        Part(
            tries=len(guesser.guesses),
            outcome=_CUT_SHORT_BY.get(actions[-1].by) or guesser.ended or Part.SOLVED,
        )
        for guesser, actions in zip(log.guessers(), log.by_seat(), strict=True)
    ]
