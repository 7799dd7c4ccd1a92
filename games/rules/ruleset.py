"""Classic and Casino are two values of one type."""

import json
from dataclasses import dataclass, replace
from typing import Any

from games.rules.cards import DECK, HandTotal
from games.rules.errors import Refusal

MAX_SEATS = 5

# What a Casino table may change, default first.
OPTIONS: dict[str, tuple[Any, ...]] = {
    "decks": (6, 1, 2, 4, 8),
    "h17": (False, True),
    "das": (True, False),
    "surrender": (True, False),
    "max_hands": (4, 2),
    "blackjack_pays": ("3:2", "6:5"),
    "double": ("any", "9-11", "10-11"),
    "resplit_aces": (False, True),
    "peek": (True, False),
    "penetration": (0, 50, 65, 75, 85),
}
# Stored rules name these always, and any other only when it is not the default.
ALWAYS_NAMED = ("decks", "h17", "das", "surrender", "max_hands", "blackjack_pays")

# Only a record can be refused with this, so it stays out of the catalogues.
_NOT_RULES = 'The rules must be "classic", "casino", or an object with one as its "name".'
_DOUBLING_TOTALS = {"9-11": (9, 10, 11), "10-11": (10, 11)}


@dataclass(frozen=True, slots=True)
class Rules:
    name: str
    decks: int
    h17: bool
    das: bool
    surrender: bool
    max_hands: int
    blackjack_pays: str
    # The hard totals that may double.
    double: str = "any"
    resplit_aces: bool = False
    # Whether the dealer checks for a blackjack before anyone plays.
    peek: bool = True
    # The percentage of the shoe dealt before a shuffle. 0 shuffles every round.
    penetration: int = 0

    @property
    def is_casino(self) -> bool:
        """Bets come first; doubles, insurance and blackjacks exist."""
        return self.name == "casino"

    @property
    def blackjack_ratio(self) -> tuple[int, int]:
        paid, staked = self.blackjack_pays.split(":")
        return int(paid), int(staked)

    @property
    def shoe_size(self) -> int:
        return self.decks * len(DECK)

    @property
    def with_full_shoe(self) -> "Rules":
        """The same game, shuffled before every round."""
        return replace(self, penetration=0) if self.penetration else self

    def may_double(self, total: HandTotal) -> bool:
        if self.double == "any":
            return self.is_casino
        return not total.soft and total.points in _DOUBLING_TOTALS[self.double]

    def to_json(self) -> dict[str, Any]:
        options = {
            key: getattr(self, key)
            for key, (default, *_) in OPTIONS.items()
            if self.is_casino and (key in ALWAYS_NAMED or getattr(self, key) != default)
        }
        return {"name": self.name, **options}


CLASSIC = Rules(
    "classic",
    decks=1,
    h17=False,
    das=False,
    surrender=False,
    max_hands=1,
    blackjack_pays="1:1",
    peek=False,
)
CASINO = Rules("casino", **{key: values[0] for key, values in OPTIONS.items()})
RULE_SETS = {"classic": CLASSIC, "casino": CASINO}


def read_rules(value: object) -> Rules:
    """Rules from their JSON form: a name, or an object with a name and options."""
    options: dict[str, Any] = dict(value) if isinstance(value, dict) else {"name": value}
    name = options.pop("name", None)
    if not isinstance(name, str) or name not in RULE_SETS:
        raise Refusal(_NOT_RULES)
    rules = RULE_SETS[name]
    for key, choice in options.items():
        if key not in OPTIONS:
            raise Refusal(
                "There is no rule %(rule)s. The rules are %(rules)s.",
                rule=repr(key[:40]),
                rules=", ".join(OPTIONS),
            )
        allowed = OPTIONS[key] if rules.is_casino else (getattr(rules, key),)
        # Compared with the type, since True == 1.
        if not any(type(choice) is type(option) and choice == option for option in allowed):
            listed = " or ".join(json.dumps(option) for option in sorted(allowed))
            raise Refusal(
                'Under %(name)s rules, "%(rule)s" must be %(values)s.',
                name=name,
                rule=key,
                values=listed,
            )
    return replace(rules, **options)


def rules_key(rules: Rules) -> str:
    """What totals are stored under, in at most 160 characters."""
    fields = rules.to_json()
    # Only Casino has further options, so a key with one needs no name.
    if fields.keys() - {"name", *ALWAYS_NAMED}:
        del fields["name"]
    return json.dumps(fields, separators=(",", ":"), sort_keys=True)


def rules_from_key(key: str) -> Rules:
    return read_rules({"name": CASINO.name, **json.loads(key)})
