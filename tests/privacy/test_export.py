import json
import tracemalloc

import pytest
from django.utils import timezone

from games.models import LedgerEntry, Match, SignIn, Table, User
from games.privacy.export import write_export
from games.privacy.sections import SECTIONS
from games.server import lanes
from tests.classes.school import School, play_homework
from tests.privacy import stored
from tests.privacy.everything import use_everything
from tests.support.visitor import Visitor

EXPORT = "/accounts/export.json"


def download(visitor):
    response = visitor.client.get(EXPORT)
    assert response["Content-Type"] == "application/json"
    assert response["Content-Disposition"] == 'attachment; filename="tenspot-my-data.json"'
    return b"".join(response.streaming_content).decode()


def test_no_model_about_a_player_is_missing():
    personal = set(" ".join(stored.PERSONAL.values()).split())
    exported = {section.model.__name__ for section in SECTIONS.values()}
    assert personal - exported == stored.NOT_EXPORTED.keys()


def test_each_field_is_exported_or_left_out_on_purpose():
    reasons = (stored.SECRET_FIELDS, stored.OTHER_PEOPLES_FIELDS, stored.WORKING_FIELDS)
    for model in {section.model for section in SECTIONS.values()}:
        lookups = " ".join(each.fields for each in SECTIONS.values() if each.model is model)
        exported = {lookup.partition("__")[0] for lookup in lookups.split()}
        fields = {field.name for field in model._meta.fields}
        unexported = fields - exported - {"id", "player", "user", "owner", "host", "reporter"}
        left_out = " ".join(reason.get(model.__name__, "") for reason in reasons)
        assert unexported == set(left_out.split()), model


def test_someone_who_has_used_everything_gets_all_of_it_and_no_more(ann, root, stack_deck):
    other = use_everything(ann, root, stack_deck)
    text = download(Visitor.signed_in_as(ann))
    data = json.loads(text)

    assert [name for name in SECTIONS if not data[name]] == []
    assert [row["name"] for row in data["players"]] == ["Ann", "Annie"]
    assert data["account"][0]["email"] == "ann@example.org"
    assert [row["text"] for row in data["chat"]] == ['Hi, "all" 👋']
    ledger = [row["amount"] for row in data["ledger"] if row["player"] == ann.pk]
    assert (len(ledger), sum(ledger)) == (ann.ledger.count(), data["players"][0]["balance"])
    together = data["rounds"][-1]
    assert together["result"]["hands"][0]["cards"] == ["KS", "QH"]
    assert [action["move"] for action in together["actions"]] == ["bet", "hold"]
    assert data["match_entries"][0]["played_hands"]["1"]["moves"] == ["hold"]
    assert len(data["reports_sent"]) == 1
    assert [row["reason"] for row in data["sanctions"]] == ["Too loud"]
    assert "Suspended" in [row["change_message"] for row in data["actions_by_staff"]]

    assert together["seed"] == "seed-of-Ann"
    assert {row["player"] for name in SECTIONS for row in data[name]}.isdisjoint([other.pk])
    for of_others in ("Zebedee", "zebedee", "Root", ":777,", "127.0.0.77"):
        assert of_others not in text

    secrets = [
        # Her hole card, and the other player's first card.
        *('"QC"', '"JH"'),
        Table.objects.get(owner=ann, game="casino").round_in_play.log.server_seed,
        *Table.objects.values_list("next_seed", flat=True),
        *(hand.rpartition("/")[2] for match in Match.objects.all() for hand in match.cards),
        *User.objects.values_list("password", flat=True),
        *SignIn.objects.values_list("session_key", flat=True),
    ]
    # A drill's cards are dealt at random, and may be the same by chance.
    del data["drills"], data["weaknesses"]
    assert [secret for secret in secrets if secret in json.dumps(data)] == []


def test_a_guest_can_download_and_then_delete(db):
    guest = Visitor.guest()
    links = {link.text.strip(): link["href"] for link in guest.open("/accounts/").soup("a")}
    assert links["Download my data"] == EXPORT
    assert json.loads(download(guest))["players"][0]["is_guest"] is True
    guest.open(links["Delete my data"])
    guest.press("Delete my data")
    assert guest.open(EXPORT).path == "/accounts/login/"


def test_a_pupil_gets_their_own_name_and_marks_but_no_card_and_no_classmate(as_ann):
    school = School(as_ann, names="Pia Lund\nRaj Rao")
    homework, pia = school.set_match(pace="own"), school.sign_in("Pia Lund")
    play_homework(pia, homework, "Hold")
    play_homework(school.sign_in("Raj Rao"), homework, "Hold")
    links = [link["href"] for link in pia.open("/privacy/").soup.select("main a[href^='/']")]
    assert links == [EXPORT]

    text = download(pia)
    assert [row["name"] for row in json.loads(text)["classes_joined"]] == ["Pia Lund"]
    assert [row["played"] for row in json.loads(text)["match_entries"]] == [1]
    for hidden in (
        "Raj Rao",
        '"Ann"',
        school.cards["Pia Lund"],
        school.pupil("Pia Lund").card_hash,
    ):
        assert hidden not in text


def test_it_is_limited_and_served_as_a_download(as_ann, rate_limits):
    assert lanes.lane_for("GET", EXPORT, set()) is lanes.SLOW_WORK
    statuses = [as_ann.client.head(EXPORT).status_code for _ in range(31)]
    assert statuses == [200] * 30 + [429]


def lengthen_ledger(player, rows):
    same = {"amount": 0, "balance_after": 0, "debt_after": 0, "created_at": timezone.now()}
    LedgerEntry.objects.bulk_create(
        LedgerEntry(player=player, key=str(number), note=f"{number:x}" * 40, **same)
        for number in range(rows)
    )


@pytest.mark.slow
def test_a_long_one_is_written_in_little_memory(ann, tmp_path):
    lengthen_ledger(ann, 10_000)
    path = tmp_path / "export.json"
    tracemalloc.start()
    write_export(ann, path)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < path.stat().st_size / 4


@pytest.mark.parametrize("encoding", ["identity", "gzip"])
@pytest.mark.sqlite
def test_a_real_server_sends_a_long_one_whole(server, encoding):
    guest = Visitor.guest(server.url)
    lengthen_ledger(User.objects.get().player, 4_000)
    response = guest.client.get(server.url + EXPORT, headers={"Accept-Encoding": encoding})
    assert len(response.content) > 2**20
    assert len(response.json()["ledger"]) == 4_001
