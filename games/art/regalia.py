"""What the courts hold. Each stands on x = 0, in card heights, and is gripped at y = 124."""

from games.art.palette import BROWN, GOLD, GREEN, NAVY, PAPER, RED, STEEL
from games.art.suits import symbol
from games.art.svg import both_sides, disc, dots, line, moved, shape

_POLE = shape("M-2 40H2V146H-2Z", BROWN)
_ROD = shape("M-3 54H3V142H-3Z", GOLD) + shape("M-7 60H7L3 68H-3ZM-6 92H6V97H-6Z", GOLD)
_STEM = line("M0 64V140", GREEN, 3) + shape(
    "M0 102Q-1 86 13 80Q14 97 0 102M0 92Q1 78-11 74Q-12 88 0 92", GREEN
)


def _petals(colour: str, size: float, count: int, radius: float) -> str:
    ring = f"M0 {-radius}a{radius} {radius} 0 1 1-.01 0"
    return dots(ring, colour, size, round(6.29 * radius / count, 2))


SWORD = (
    shape("M0 18L7 32V108H-7V32Z", STEEL)
    + line("M0 34V104", NAVY, 1.2)
    + shape("M-14 107H14V113H3V136H-3V113H-14Z", GOLD)
    + disc(0, 139, 5, GOLD)
)
AXE = (
    _POLE
    + shape("M-3 44Q6 44 9 32Q21 51 9 70Q6 58-3 58L-13 51Z", STEEL)
    + shape("M0 24L4 36V62H-4V36Z", GOLD)
)
ORB = (
    _ROD
    + shape("M0 20L5 28L0 37L-5 28Z", RED)
    + disc(0, 48, 12, GOLD)
    + line("M-10 48H10M0 38V48", GREEN, 3)
)
SCEPTRE = _ROD + disc(0, 46, 14, GOLD) + symbol(0, 47, 17, fill=RED, stroke="none")

ROSE = _STEM + moved(
    0,
    58,
    _petals(RED, 14, 5, 8),
    disc(0, 0, 6, RED, stroke="none"),
    line("M0 0C4-4-6-6-5 1S7 7 7-1", PAPER, 1.4),
)
TULIP = _STEM + shape("M-11 44L-5 51L0 40L5 51L11 44C16 76-16 76-11 44Z", NAVY)
DAISY = _STEM + moved(0, 58, _petals(RED, 8, 8, 11), disc(0, 0, 7, GOLD))
LILY = (
    _STEM
    + both_sides("petal", shape("M0 72Q-1 50 10 50Q16 52 14 61Q7 56 0 72", GOLD))
    + shape("M0 34Q12 52 0 72Q-12 52 0 34", PAPER)
)

SPEAR = _POLE + shape("M0 18Q16 46 0 58Q-16 46 0 18V52", STEEL) + shape("M-4 58H4L8 74H-8Z", RED)
PENNANT = (
    _POLE
    + shape("M-12 36H12V84L0 73L-12 84Z", RED)
    + shape("M0 21L5 30L0 38L-5 30Z", GOLD)
    + symbol(0, 55, 16, fill=GOLD, stroke="none")
)
TRUMPET = (
    shape("M2 72H14V106L8 100L2 106Z", RED)
    + shape("M-13 32H13Q3 42 3 66V142H-3V66Q-3 42-13 32Z", GOLD)
    + disc(0, 68, 4.5, GOLD)
)
ARROW = (
    _POLE
    + shape("M0 22L11 48L0 42L-11 48Z", STEEL)
    + shape("M2 86L10 93V111L2 104ZM-2 86L-10 93V111L-2 104Z", RED)
)
