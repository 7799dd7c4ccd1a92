class Refusal(Exception):
    """Something that cannot be done. The message is written for the person who tried.

    The message is English, with named blanks that the figures fill. A page shows it through
    games.wording.refusals, so the first argument must be a plain string for a catalogue to find.
    """

    def __init__(self, message: str, /, **figures: object) -> None:
        super().__init__(message)
        self.message, self.figures = message, figures

    def __str__(self) -> str:
        return self.message % self.figures if self.figures else self.message


class Thousands(int):
    """A figure of a refusal that is written with separators."""

    def __str__(self) -> str:
        return f"{int(self):,}"
