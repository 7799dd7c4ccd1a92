"""Money is whole cents in an int. Only an average has fractions, which are rounded when shown."""

from decimal import Decimal

from games.rules.errors import Refusal

MIN_BET = 100
HIGHEST_LIMIT = 100_000_000
# In cents. Anything less is what a sum of floats leaves of nothing.
_NEGLIGIBLE = 1e-6


def nearest_cent(cents: float) -> int:
    """A half goes away from zero."""
    whole, fraction = divmod(abs(cents), 1)
    return (int(whole) + (fraction >= 0.5)) * (-1 if cents < 0 else 1)


def dollars(cents: float) -> str:
    """To the nearest cent. An amount that would then read as nothing keeps a digit: "$0.003"."""
    sign, size = "-" if cents <= -_NEGLIGIBLE else "", abs(cents)
    if _NEGLIGIBLE <= size < 0.5:
        return f"{sign}${Decimal(f'{size / 100:.0e}'):f}"
    whole, fraction = divmod(nearest_cent(size), 100)
    return f"{sign}${whole:,}.{fraction:02}"


def signed_dollars(cents: float) -> str:
    return f"+{dollars(cents)}" if cents >= _NEGLIGIBLE else dollars(cents)


def short_dollars(cents: int) -> str:
    """Without the cents when there are none: "$5", but "$5.50"."""
    return dollars(cents).removesuffix(".00")


def plain_dollars(cents: int) -> str:
    """For a field or a spreadsheet: "-1234.50"."""
    return dollars(cents).replace("$", "").replace(",", "")


class Cents(int):
    """A figure of a refusal that is written as money."""

    def __str__(self) -> str:
        return dollars(int(self))


def check_bet(cents: int, *, balance: int, limit: int) -> None:
    if cents < MIN_BET:
        raise Refusal("The smallest bet is %(amount)s.", amount=Cents(MIN_BET))
    if cents > balance and balance <= limit:
        raise Refusal("That is more than your balance of %(amount)s.", amount=Cents(balance))
    if cents > limit:
        raise Refusal("That is more than the table limit of %(amount)s.", amount=Cents(limit))
