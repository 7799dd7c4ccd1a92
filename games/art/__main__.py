"""Rewrites the artwork in static/."""

from pathlib import Path

from resvg_py import svg_to_bytes

from games.art.deck import artwork
from games.art.icons import ICONS
from games.art.preview import PREVIEW_PATH, preview

STATIC = Path(__file__).resolve().parents[2] / "static"


def write_artwork(directory: Path) -> None:
    for name, svg in artwork().items():
        target = directory / name
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(svg, encoding="utf-8", newline="\n")


def write_icons(directory: Path) -> None:
    for icon in ICONS:
        target = directory / icon.path
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(svg_to_bytes(svg_string=icon.svg, width=icon.pixels, height=icon.pixels))
    (directory / PREVIEW_PATH).write_bytes(svg_to_bytes(svg_string=preview()))


if __name__ == "__main__":
    write_artwork(STATIC)
    write_icons(STATIC)
