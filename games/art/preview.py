"""The picture that a messenger shows for a link. It has no words, so it suits every language."""

from base64 import b64encode

from games.art.deck import artwork
from games.art.palette import GOLD, GREEN, INK
from games.art.svg import HEIGHT, MID_X, WIDTH, document, tag

PREVIEW_PATH = "icons/preview.png"
# The size that messengers ask for. Some show only the middle square, so the cards keep to that.
PREVIEW_WIDTH, PREVIEW_HEIGHT = 1200, 630


def preview() -> str:
    files, angles = artwork(), {"back": -19, "QH": 0, "AS": 19}
    size = {"width": PREVIEW_WIDTH, "height": PREVIEW_HEIGHT}
    rim = {"x": 24, "y": 24, "width": PREVIEW_WIDTH - 48, "height": PREVIEW_HEIGHT - 48, "rx": 36}
    return document(
        tag("rect", fill=GREEN, **size),
        tag("rect", fill="none", stroke=GOLD, stroke_width=4, **rim),
        *(_fanned(files[f"cards/{name}.svg"], degrees) for name, degrees in angles.items()),
        **size,
    )


def _fanned(svg: str, degrees: int) -> str:
    """Each card is an image of its own, as all of them use the same ids."""
    address = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
    card = tag("image", href=address, width=WIDTH, height=HEIGHT)
    shadow = tag("rect", x=-3, y=3, width=WIDTH, height=HEIGHT, rx=14, fill=INK, opacity=0.3)
    pivot = f"translate({PREVIEW_WIDTH // 2} 600) scale(1.35) rotate({degrees})"
    return tag("g", shadow, card, transform=f"{pivot} translate({-MID_X} -370)")
