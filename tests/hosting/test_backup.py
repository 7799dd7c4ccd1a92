import errno
import gzip
import io
import json
import os
import re
import stat
import threading
import tracemalloc
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from pathlib import Path
from uuid import uuid4

import pytest
from axes.models import AccessAttempt
from django.core.management import CommandError, call_command
from django.db import connection, models
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from games.blackjack import services as blackjack
from games.management.backups import archive, columns, copying
from games.matches import daily, host
from games.matches import services as matches
from games.models import ChatMessage, LedgerEntry, Match, Player, Table
from games.models.moderation import Invitation, Sanction
from games.moderation import services as moderation
from games.rooms import host as room_host
from games.rooms.join_codes import join_code_of
from games.rules.cards import total
from games.rules.hand import Move
from games.tables import chat
from games.tables.state import load_table
from tests.hosting.sites import complaint, contents, contents_of, sql, succeeds
from tests.matches.play import known_match, move
from tests.support import cast
from tests.support.server import ROOT, shared_site, tenspot
from tests.support.visitor import Visitor

# Written when only the first migration had run, so restoring it has to migrate forward.
FIRST_BACKUP = Path(__file__).parents[1] / "fixtures/first_migration.jsonl"


def back_up(path):
    call_command("backup", path, stdout=io.StringIO())
    return path


def restore(path):
    call_command("restore", path, stdout=io.StringIO())


def rewritten(path, change_header=lambda header: header, change=lambda item: item):
    """Altered, but with a good checksum."""
    header, items = archive.read(io.BytesIO(path.read_bytes()))
    with path.open("wb") as file:
        archive.write(file, change_header(header), map(change, items))
    return path


def both_beat_the_dealer(game):
    totals = [dealt_seat.hands[0].total.points for dealt_seat in game.seats]
    return totals == [20, 20] and total(game.dealer).points == 18


@pytest.fixture
def backup(ann, tmp_path, transactional_db):
    return back_up(tmp_path / "site.backup")


@pytest.fixture
def guest_in_mid_hand(ann, bob, transactional_db):
    """Besides: a shared round, chat, a report, matches, training, a failed sign-in."""
    table = cast.shared_table(ann, ann, bob, clock_seconds=300)
    cast.plant_seed(Table.objects.get(), "a:a", both_beat_the_dealer)
    for player in (ann, bob):
        blackjack.deal(table, player, cast.step(table, player), "a")
    for action in (1, "hold"):
        for player in (ann, bob):
            cast.act(table, player, action)
    chat.say(table, ann, 'Ça va? "🂡" \\', "first-key")
    state = load_table(table)
    moderation.report_line(state, bob, moderation.line_token(bob, ChatMessage.objects.get().pk))
    moderation.set_muted(state, bob, str(ann.pk), True)
    Sanction.objects.create(player=ann, kind="silence", reason="Be kind")
    Invitation.objects.create(label="Chess club")
    match = known_match(ann)
    matches.join(match, bob)
    host.go_on(match, ann, match.step)
    move(match, bob, Move.HOLD)
    room_host.close(match, ann)
    join_code_of(host.rematch(Match.objects.get(), ann))
    matches.join(todays := daily.daily_for(bob), bob)
    move(todays, bob, Move.SURRENDER)
    stranger = Visitor()
    stranger.open("/accounts/login/")
    stranger.press("Sign in", username="Ann", password="wrong")
    assert AccessAttempt.objects.exists()

    guest = Visitor.guest()
    own = Table.objects.get(owner__is_guest=True)
    cast.plant_seed(own, "lucky", lambda game: game.seats[0].hands[0].total.points < 21)
    for path, label in (("/practice/", "Hold"), ("/practice/counting/deck/", "Start")):
        guest.open(path)
        guest.press(label)
    guest.open("/blackjack/")
    guest.press("Deal", seed="lucky")
    guest.press("Bet", amount="2")
    assert guest.page.offers("Hold")
    return guest


def plays_on(guest, server):
    session = {"sessionid": guest.client.cookies["sessionid"].value}
    same_browser = Visitor(server.wait_until_ready().url, cookies=session)
    page = same_browser.open("/blackjack/")
    assert (page.balance, page.cards("mine")) == (800, guest.page.cards("mine"))
    assert same_browser.press("Hold").outcomes
    # New rows, whose ids must follow the restored ones.
    assert Visitor.guest(server.url).page.balance == 1000
    assert "The books balance: 4 players, 2 rounds" in succeeds(server.site, "audit")


@pytest.mark.sqlite
def test_a_restored_site_has_every_row_and_plays_on(guest_in_mid_hand, new_site, launch, tmp_path):
    site, file = new_site(), tmp_path / "site.backup"
    succeeds(shared_site(), "backup", file)
    assert "everyone stays signed in" in succeeds(site, "restore", file)
    assert contents_of(site) == contents()
    for private in (file, site["TENSPOT_DATA"] / "secret_key"):
        assert stat.S_IMODE(private.stat().st_mode) == 0o600
    plays_on(guest_in_mid_hand, launch(site))


@pytest.mark.postgresql
def test_a_site_moves_to_sqlite_and_back(guest_in_mid_hand, new_site, launch, tmp_path):
    small, large = new_site(sqlite=True), new_site()
    small["TENSPOT_TIME_ZONE"] = "Asia/Kolkata"
    succeeds(small, "restore", back_up(tmp_path / "postgresql.backup"))
    succeeds(small, "backup", tmp_path / "sqlite.backup")
    succeeds(large, "restore", tmp_path / "sqlite.backup")
    assert contents_of(large) == contents()
    plays_on(guest_in_mid_hand, launch(large))


@pytest.mark.postgresql
def test_an_older_backup_restores_over_a_newer_empty_site(new_site):
    site = {**new_site(), "SECRET_KEY": "another key"}
    succeeds(site, "migrate")
    (site["TENSPOT_DATA"] / "secret_key").write_text("the empty site's key")
    done = tenspot(site, "restore", FIRST_BACKUP)
    assert done.returncode == 0, done.stderr
    assert "SECRET_KEY is not the backup's key" in done.stderr
    # It refuses a database that still has migrations to run.
    assert "The books balance: 3 players, 1 round." in succeeds(site, "audit")
    balances = sql(site, "SELECT balance FROM games_player ORDER BY id")
    assert balances == [(1100,), (1100,), (800,)]


def test_a_restore_that_fails_halfway_changes_nothing(backup, new_site):
    site = new_site()
    succeeds(site, "migrate")
    migrations = sql(site, "SELECT * FROM django_migrations ORDER BY id")

    def overdrawn(item):
        return [-5 if value == 1000 else value for value in item] if type(item) is list else item

    rewritten(backup, change=overdrawn)
    assert "holds rows that do not agree" in complaint(site, "restore", backup)
    assert sql(site, "SELECT * FROM django_migrations ORDER BY id") == migrations
    assert sql(site, "SELECT count(*) FROM games_ledgerentry") == [(0,)]
    assert not (site["TENSPOT_DATA"] / "secret_key").exists()


def test_a_site_with_data_is_refused(backup, bob):
    before = contents()
    with pytest.raises(CommandError, match="already has accounts or players"):
        restore(backup)
    assert contents() == before


def test_a_file_that_is_not_whole_is_refused_before_the_database_is_touched(
    backup, django_assert_num_queries
):
    packed = backup.read_bytes()
    text = gzip.decompress(packed)
    lines = text.splitlines(keepends=True)
    middle = len(packed) // 2
    for content, cause in [
        (b"", "not a Tenspot backup"),
        (b"SQLite format 3\0" + bytes(100), "not a Tenspot backup"),
        (gzip.compress(b'{"format": 1}\n'), "not a Tenspot backup"),
        (packed[:middle], "stops before its end"),
        (packed[:-1], "stops before its end"),
        (packed[:middle] + bytes([packed[middle] ^ 1]) + packed[middle + 1 :], "is damaged"),
        (packed + packed, "checksum"),
        (b"".join(lines[:-1]), "stops before its end"),
        (b"".join(lines[:5] + lines[6:]), "checksum"),
        (text.replace(b",1000,", b",9000,"), "checksum"),
        (text.replace(b'"tenspot_backup":1', b'"tenspot_backup":2'), "newer release"),
        (b'{"tenspot_backup":null}\n', "which format"),
        (b'{"tenspot_backup":1}\n', "first line is incomplete"),
    ]:
        backup.write_bytes(content)
        with django_assert_num_queries(0), pytest.raises(CommandError, match=cause):
            restore(backup)


def test_a_backup_from_a_newer_release_is_refused(backup):
    later = ("games", "9999_later")
    rewritten(backup, lambda header: header._replace(migrations=[*header.migrations, later]))
    with pytest.raises(CommandError, match=r"newer release.*games\.9999_later"):
        restore(backup)


def test_paths_that_are_no_file_are_named(ann, tmp_path):
    for command, path, cause in [
        (restore, tmp_path / "missing", "Cannot read .*missing: No such file"),
        (restore, tmp_path, "is not a file"),
        (back_up, tmp_path, "is not a file"),
        (back_up, "-", "is not a file"),
        (back_up, tmp_path / "missing" / "site.backup", "there is no folder .*missing"),
    ]:
        with pytest.raises(CommandError, match=cause):
            command(path)


def test_the_service_makes_every_folder_that_the_manual_backs_up_to():
    unit = (ROOT / "docs/hosting/tenspot.service").read_text()
    manual = (ROOT / "docs/hosting.md").read_text()
    folders = set(re.findall(r"tenspot backup /var/lib/([\w-]+)/", manual))
    assert folders
    assert folders <= set(re.search(r"StateDirectory=(.*)", unit)[1].split())


def test_a_failed_backup_leaves_the_older_one_and_nothing_else(backup, bob, monkeypatch):
    older = backup.read_bytes()

    def disk_full(handle):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", disk_full)
        with pytest.raises(CommandError, match="No space left"):
            back_up(backup)
    assert (backup.read_bytes(), list(backup.parent.iterdir())) == (older, [backup])
    assert b'"Bob"' in gzip.decompress(back_up(backup).read_bytes())


def test_a_backup_that_is_stopped_leaves_nothing(ann, transactional_db, tmp_path):
    stop_midway = (
        "import os, signal; from games.management.backups import archive; "
        "archive.verify = lambda file: os.kill(os.getpid(), signal.SIGTERM); "
        "from django.core.management import execute_from_command_line as run; "
        f"run(['tenspot', 'backup', {str(tmp_path / 'site.backup')!r}])"
    )
    line = complaint(shared_site(), "shell", "-v", "0", "-c", stop_midway)
    assert (line, list(tmp_path.iterdir())) == ("Stopped: no backup was written.", [])


def test_a_backup_replaces_no_other_kind_of_file(ann, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("Thursday, 7 pm")
    with pytest.raises(CommandError, match="exists and is not a backup"):
        back_up(notes)
    assert notes.read_text() == "Thursday, 7 pm"


def test_an_empty_site_replaces_no_backup(db, tmp_path):
    older = tmp_path / "site.backup"
    older.write_bytes(FIRST_BACKUP.read_bytes())
    with pytest.raises(CommandError, match="This site is empty"):
        back_up(older)
    assert older.read_bytes() == FIRST_BACKUP.read_bytes()


def test_a_backup_is_one_instant_and_holds_up_no_move(ann, transactional_db, tmp_path, monkeypatch):
    stored_fields = copying.stored_fields

    def move_money_between_tables(model):
        if model._meta.label_lower == "games.player":
            mover = threading.Thread(target=cast.at_once, args=[lambda: cast.set_balance(ann, 77)])
            mover.start()
            mover.join()
        return stored_fields(model)

    monkeypatch.setattr(copying, "stored_fields", move_money_between_tables)
    with back_up(tmp_path / "site.backup").open("rb") as file:
        items = list(archive.read(file)[1])
    at = next(i for i, item in enumerate(items) if item[0] == "games.player")
    assert dict(zip(items[at].columns, items[at + 1], strict=True))["balance"] == 1000
    assert (Player.objects.get().balance, LedgerEntry.objects.count()) == (77, 2)


def test_a_backup_records_the_migrations_that_have_run(backup):
    applied = MigrationRecorder(connection).applied_migrations()
    with backup.open("rb") as file:
        assert archive.read(file)[0].migrations == sorted(applied)


@pytest.mark.slow
def test_memory_does_not_grow_with_the_site(ann, transactional_db, tmp_path):
    table = Table.objects.get(code=cast.shared_table(ann).code)
    said = {"table": table, "player": ann, "text": "🂡" * 200, "created_at": timezone.now()}
    ChatMessage.objects.bulk_create(ChatMessage(key=key, **said) for key in range(10_000))
    tracemalloc.start()
    try:
        back_up(tmp_path / "site.backup")
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    # The text alone is 8 MB.
    assert peak < 5_000_000


@pytest.mark.parametrize(
    ("field", "value"),
    [
        (models.DateTimeField(), datetime(2026, 3, 29, 1, 2, 3, 999_999, UTC)),
        (models.DateField(), date(2026, 2, 28)),
        (models.TimeField(), time(1, 2, 3, 4)),
        (models.DurationField(), timedelta(days=-2, microseconds=1)),
        (models.DecimalField(max_digits=30, decimal_places=20), Decimal("0.1") ** 20),
        (models.FloatField(), 0.1 + 0.2),
        (models.BigIntegerField(), 2**63 - 1),
        (models.UUIDField(), uuid4()),
        (models.BinaryField(), b"\0\xff"),
    ],
)
def test_every_kind_of_column_comes_back_exactly(field, value):
    assert field.to_python(json.loads(json.dumps(value, default=columns.to_json))) == value
