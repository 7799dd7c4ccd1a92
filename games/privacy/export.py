"""Writes a player's data as one JSON object, a row at a time."""

from pathlib import Path

import msgspec
from django.utils import timezone

from games.common.transactions import snapshot
from games.models import Player
from games.privacy.sections import SECTIONS

FORMAT = "tenspot-export/1"


def write_export(player: Player, path: Path) -> None:
    head = {"format": FORMAT, "made_at": timezone.now(), "money_unit": "cents"}
    with snapshot(), path.open("wb") as file:
        # A guest who signed in to this account was the same person.
        players = [player, *player.former_guests.all()]
        file.write(msgspec.json.encode(head).removesuffix(b"}"))
        for name, section in SECTIONS.items():
            file.write(f',\n"{name}": ['.encode())
            for index, row in enumerate(section.rows(players)):
                file.write((b",\n  " if index else b"\n  ") + msgspec.json.encode(row))
            file.write(b"]")
        file.write(b"}\n")
