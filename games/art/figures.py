"""The upper half of each court figure, centred on x = 0, in card heights."""

from dataclasses import dataclass

from games.art.palette import GOLD, INK, PAPER, RED
from games.art.suits import symbol
from games.art.svg import both_sides, disc, dots, line, moved, shape


@dataclass(frozen=True)
class Costume:
    robe: str
    trim: str
    hair: str
    skin: str
    held: str
    gaze: int  # -1 looks left, 1 right


def _robe(costume: Costume) -> str:
    # The hem follows the frame, so that the two halves meet on a slant.
    return (
        shape("M-48 128V110Q-40 98-16 94H16C50 98 66 114 68 152H24Z", costume.robe)
        + line("M36 104Q46 126 42 150", GOLD, 3)
        + dots("M28 118Q33 132 32 148M-40 113V126", GOLD, 3.5, 8)
    )


def _face(costume: Costume) -> str:
    return shape("M-8 84V99Q0 108 8 99V84Z", costume.skin) + shape(
        "M-19 48V69C-19 83-8 92 0 92S19 83 19 69V48Z", costume.skin
    )


def _features(costume: Costume, mouth: str) -> str:
    eye = both_sides(
        "eye",
        line("M4 59Q9 56 13 59", INK, 1.4),
        shape("M4 65Q8 61 13 65Q8 68 4 65", PAPER, stroke_width=1),
    )
    pupils = dots(f"M{costume.gaze - 8.5} 64.6h18", INK, 3.8, 17)
    nose = line(f"M0 66L{3 * costume.gaze} 75H0", INK, 1.2)
    return moved(2 * costume.gaze, 0, eye, pupils, nose, mouth)


def _badge(y: int, size: int) -> str:
    return symbol(0, y, size, fill=GOLD, stroke="none")


def king(costume: Costume) -> str:
    moustache = shape("M0 77Q9 73 16 82Q7 86 0 80Q-7 86-16 82Q-9 73 0 77", costume.hair)
    return "".join(
        (
            _robe(costume),
            shape("M-22 100H22L17 149L-18 138Z", costume.trim),
            both_sides(
                "side",
                shape("M14 92Q32 92 41 103Q32 120 14 122Z", PAPER),
                dots("M32 104L22 115M23 101v1", INK, 3.2, 12),
                shape("M21 48Q27 62 27 78C36 88 24 98 14 90V48Z", costume.hair),
            ),
            _face(costume),
            shape("M-19 70Q-14 80 0 78Q14 80 19 70Q24 98 0 114Q-24 98-19 70Z", costume.hair),
            line("M-9 93Q-8 99-5 103M0 94V107M9 93Q8 99 5 103", GOLD, 1.4),
            _features(costume, line("M-4 86H4", RED, 2.6) + moustache),
            shape("M-21 44C-24 18 24 18 21 44Z", costume.trim),
            shape("M-22 46L-29 24L-13 37L0 20L13 37L29 24L22 46Z", GOLD),
            shape("M-23 44H23V53H-23Z", GOLD),
            dots("M-16 48.5H17", RED, 4.5, 8),
            *(disc(x, y, 3.2, PAPER) for x, y in ((-29, 23), (0, 20), (29, 23))),
            _badge(126, 16),
        )
    )


def queen(costume: Costume) -> str:
    lips = shape("M-5 81Q-2 78 0 80Q2 78 5 81Q0 87-5 81", RED, stroke="none")
    return "".join(
        (
            shape(
                "M0 36C-34 36-25 66-33 82Q-40 98-26 106H26Q40 98 33 82C25 66 34 36 0 36",
                costume.hair,
            ),
            _robe(costume),
            shape("M-29 98Q-26 120-14 139L14 148Q24 122 29 98Z", costume.trim),
            shape("M-26 97L-8 93H8L26 97Q20 117 0 118Q-20 117-26 97Z", PAPER),
            shape("M-19 96L-8 92V84H8V92L19 96Q14 110 0 111Q-14 110-19 96Z", costume.skin),
            dots("M-11 97Q0 111 11 97", RED, 3.6, 4.5),
            shape("M-18 48V68C-18 81-7 90 0 90S18 81 18 68V48Z", costume.skin),
            _features(costume, lips),
            both_sides(
                "side",
                shape("M0 40V48Q8 56 17 56L20 70Q28 46 12 40Z", costume.hair),
                disc(20, 79, 3, PAPER),
            ),
            shape(
                "M-20 47L-23 32Q-16 35-12 38Q-9 28 0 21Q9 28 12 38Q16 35 23 32L20 47Q0 40-20 47Z",
                GOLD,
            ),
            shape("M0 29L4 35L0 40L-4 35Z", RED, stroke="none"),
            *(disc(x, y, 2.6, PAPER) for x, y in ((-23, 31), (0, 20), (23, 31))),
            _badge(128, 14),
        )
    )


def jack(costume: Costume) -> str:
    return "".join(
        (
            _robe(costume),
            shape("M-22 96H22L17 149L-18 138Z", costume.trim),
            line("M-24 99L-19 136M24 99L19 148", GOLD, 3),
            shape(
                "M-21 48C-30 66-22 72-29 80Q-25 91-12 86H12Q25 91 29 80C22 72 30 66 21 48Z",
                costume.hair,
            ),
            _face(costume),
            both_sides("side", shape("M9 91L24 96L15 112L0 103Z", PAPER)),
            _features(costume, line("M-5 81Q0 85 5 81", RED, 2)),
            shape("M-24 49C-42 34-18 24 6 27C32 29 38 42 23 50Z", costume.robe),
            shape("M-23 46Q0 41 23 47V55Q0 49-23 54Z", GOLD),
            shape("M12 46C10 22-16 13-42 21Q-34 24-31 30L-24 29L-22 35Q-2 34 12 46Z", PAPER),
            line("M10 43Q-6 24-30 23", INK, 1),
            disc(12, 48, 4.5, costume.trim),
            _badge(123, 18),
        )
    )
