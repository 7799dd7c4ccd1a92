"""Every colour in the deck."""

RED = "#c62832"
INK = "#1b1f27"
GOLD = "#e0b04c"
NAVY = "#27456e"
GREEN = "#0f5a43"

PAPER = "#fffdf7"
EDGE = "#b9b2a2"
PARCHMENT = "#f8eed6"
STEEL = "#d5dce4"
WINE = "#8f1b27"

FAIR = "#fbdfc3"
TAN = "#e9bb90"
SILVER = "#ecebe6"
AUBURN = "#a8502a"
BROWN = "#5c3a28"
