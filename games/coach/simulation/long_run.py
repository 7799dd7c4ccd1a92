"""What a counter asks of a mean and a deviation, which are in units a round."""

from math import exp, log

# The risks of ruin for which a bankroll is given.
USUAL_RISKS = (0.05, 0.01)


def n0(mean: float, std_dev: float | None) -> float | None:
    """The rounds after which the expected win is one standard deviation. A loser has none."""
    return (std_dev / mean) ** 2 if mean > 0 and std_dev else None


def score(mean: float, std_dev: float | None) -> float | None:
    """The dollars won in 100 rounds by someone who has $10,000 and sizes their unit best."""
    return 1_000_000 * (mean / std_dev) ** 2 if mean > 0 and std_dev else None


def risk_of_ruin(mean: float, std_dev: float | None, bankroll: float) -> float | None:
    """The chance of ever losing this many units, for someone who never changes their unit."""
    if mean <= 0:
        return 1.0
    return exp(-2 * mean * bankroll / std_dev**2) if std_dev else None


def bankroll_for(risk: float, mean: float, std_dev: float) -> float:
    """The units that give this risk of ruin. The mean must be above 0."""
    return -log(risk) * std_dev**2 / (2 * mean)
