"""Money is whole cents in an int."""

from games.rules.errors import Refusal

MIN_BET = 100
HIGHEST_LIMIT = 100_000_000


def dollars(cents: int) -> str:
    whole, fraction = divmod(abs(cents), 100)
    return f"{'-' if cents < 0 else ''}${whole:,}.{fraction:02}"


def signed_dollars(cents: int) -> str:
    return f"+{dollars(cents)}" if cents > 0 else dollars(cents)


def short_dollars(cents: int) -> str:
    """Without the cents when there are none: "$5", but "$5.50"."""
    return dollars(cents).removesuffix(".00")


def plain_dollars(cents: int) -> str:
    """For a field or a spreadsheet: "-1234.50"."""
    return dollars(cents).replace("$", "").replace(",", "")


def check_bet(cents: int, *, balance: int, limit: int) -> None:
    if cents < MIN_BET:
        raise Refusal(f"The smallest bet is {dollars(MIN_BET)}.")
    if cents > balance and balance <= limit:
        raise Refusal(f"That is more than your balance of {dollars(balance)}.")
    if cents > limit:
        raise Refusal(f"That is more than the table limit of {dollars(limit)}.")
