"""The migration from "hard 16 against 10" to "hard:16:10"."""

from importlib import import_module

from django.apps import apps

from games.learning.stats.selectors import stats_of
from games.models.reviews import Mistake, Weakness
from games.models.training import CourseProgress, Drill, Mastery
from games.privacy.sections import SECTIONS
from games.wording.cards import decision_name
from tests.learning.play import ELEVEN, play, review_all

CODES = {
    "hard 16 against 10": "hard:16:10",
    "hard 5 against A": "hard:5:1",
    "soft 18 against 9": "soft:18:9",
    "pair of 8s against A": "pair:8:1",
    "pair of 10s against 6": "pair:10:6",
    "pair of aces against A": "pair:1:1",
    "insurance": "insurance",
}


def migrate():
    migration = import_module("games.migrations.0027_decision_codes").Migration
    for operation in migration.operations:
        operation.code(apps, None)


def miss(player, key):
    Mistake.objects.create(
        player=player, game="casino", key=key, chosen="draw", best="hold", cost=999
    )


def test_every_stored_key_becomes_a_code_and_is_downloaded_as_it_was(ann):
    theirs = {"player": ann, "game": "casino"}
    for key in CODES:
        miss(ann, key)
        Weakness.objects.create(**theirs, key=key, puzzle={})
        Mastery.objects.create(**theirs, key=key, move="hold")
    Drill.objects.create(**theirs, puzzle={}, weakness="pair of 8s against A")
    Drill.objects.create(player=ann, game="classic", puzzle={})
    bet = {"skill": "bet", "chosen": 1, "right": 2}
    run = {"round": 3, "mistakes": [bet, *({"skill": "chart", "key": key} for key in CODES)]}
    CourseProgress.objects.create(player=ann, exercise="shoe", run=run)
    CourseProgress.objects.create(player=ann, exercise="deck")

    migrate()

    assert list(map(decision_name, CODES.values())) == list(CODES)
    for name in ("mistakes", "weaknesses", "mastery"):
        section = SECTIONS[name]
        assert [row.key for row in section.model.objects.order_by("pk")] == list(CODES.values())
        assert [row["key"] for row in section.rows([ann])] == list(CODES)
    assert [row.weakness for row in Drill.objects.order_by("pk")] == ["pair:8:1", ""]
    assert [row["weakness"] for row in SECTIONS["drills"].rows([ann])] == [
        "pair of 8s against A",
        "",
    ]
    moves = [{"skill": "chart", "key": code} for code in CODES.values()]
    runs = [row.run for row in CourseProgress.objects.order_by("pk")]
    assert runs == [{"round": 3, "mistakes": [bet, *moves]}, {}]


def test_equally_costly_mistakes_keep_their_order(ann, stack_deck):
    stack_deck(ELEVEN)
    play(ann, "casino", 2, "double")
    review_all()
    keys = ["hard 16 against 9", "hard 16 against A", "pair of 8s against 2"]
    keys += ["pair of aces against 2", "pair of aces against A"]
    for key in reversed(keys):
        miss(ann, key)
    migrate()
    [game] = stats_of(ann)["games"]
    assert [decision_name(mistake.key) for mistake in game["mistakes"]] == keys
