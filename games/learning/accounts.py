"""What becomes of someone's training when something happens to their account."""

from typing import Any

from games.coach.count import HI_LO
from games.common.transactions import writing
from games.common.upsert import add_to_totals
from games.learning.counting.ladder import result_of
from games.learning.counting.services import RESULTS_KEPT
from games.models import Player
from games.models.reviews import Weakness
from games.models.training import CourseProgress, Drill, Mastery


def forget_training(player: Player, **signal: Any) -> None:
    with writing():
        for model in (Drill, Mastery, CourseProgress):
            model.objects.filter(player=player).delete()
        Player.objects.filter(pk=player.pk).update(count_system=HI_LO.key)


def bring_along(guest: Player, account: Player, **signal: Any) -> None:
    """Where both have worked at the same thing, the account gets the best of the two."""
    with writing():
        _move(guest, account, Drill, ["game"], _add_drill)
        _move(guest, account, Mastery, ["game", "key", "move"], _add_mastery)
        _move(guest, account, CourseProgress, ["exercise"], _add_progress)
        # An account that has chosen a count keeps it.
        unchosen = Player.objects.filter(pk=account.pk, count_system=HI_LO.key)
        unchosen.update(count_system=guest.count_system)
        weaknesses = list(Weakness.objects.filter(player=guest))
        Weakness.objects.filter(player=guest).delete()
        for weakness in weaknesses:
            weakness.player = account
        add_to_totals(weaknesses)


def _move(guest: Player, account: Player, model: Any, key: list[str], add: Any) -> None:
    for row in model.objects.filter(player=guest):
        same = {name: getattr(row, name) for name in key}
        if own := model.objects.filter(player=account, **same).first():
            add(own, row)
            own.save()
            row.delete()
        else:
            row.player = account
            row.save()


def _add_drill(own: Drill, other: Drill) -> None:
    own.number += other.answered
    own.right += other.right
    own.best_streak = max(own.best_streak, other.best_streak)


def _add_mastery(own: Mastery, other: Mastery) -> None:
    own.streak = max(own.streak, other.streak)


def _add_progress(own: CourseProgress, other: CourseProgress) -> None:
    own.is_passed |= other.is_passed
    results = sorted([*own.recent, *other.recent], key=lambda result: result["at"], reverse=True)
    own.recent = results[:RESULTS_KEPT]
    bests = filter(None, [own.best, other.best])
    own.best = max(bests, key=lambda result: result_of(result).merit, default={})
