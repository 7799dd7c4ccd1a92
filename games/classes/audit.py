from games.common.transactions import snapshot
from games.models import Match, Player
from games.models.classes import Classroom, Extension


def class_mismatches() -> list[str]:
    """It names no pupil, as its lines are kept for the admin panel."""
    pupils = Player.objects.filter(is_pupil=True, user__isnull=False)
    taught = Classroom.objects.filter(teachers__is_invited=False)
    checks = {
        "Class {} has no teacher.": Classroom.objects.exclude(pk__in=taught),
        "Player {} signs in as a pupil, but is in no class.": pupils.filter(enrolments=None),
        "Player {} has a card, but is not held to a pupil's pages.": Player.objects.filter(
            is_pupil=False, enrolments__card_hash__gt=""
        ),
        "Match {} is a class's, but is public.": Match.objects.filter(
            classroom__isnull=False, is_public=True
        ),
    }
    with snapshot():
        found = [line.format(row.pk) for line, rows in checks.items() for row in rows]
        copies = Extension.objects.exclude(match=None)
        for pk, cards, copied in copies.values_list("pk", "match__cards", "own_match__cards"):
            if cards != copied:
                found.append(f"Extension {pk} does not have the hands of its match.")
    return found
