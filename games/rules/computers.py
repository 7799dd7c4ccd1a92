"""The ways in which a computer player can play."""

from enum import StrEnum


class Style(StrEnum):
    """The values are stored, and are published in records."""

    CHART = "chart"
    DEALER = "dealer"
    NEVER_BUST = "never-bust"
    HALVES = "halves"
    ROUGHLY_HALVES = "roughly-halves"
    ANYWHERE = "anywhere"
