"""Rewrites the artwork in static/."""

from pathlib import Path

from games.art.deck import artwork

STATIC = Path(__file__).resolve().parents[2] / "static"


def write_artwork(directory: Path) -> None:
    for name, svg in artwork().items():
        target = directory / name
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(svg, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    write_artwork(STATIC)
