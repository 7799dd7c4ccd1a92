"""The name that a rule set's totals are stored under."""

import json

from games.rules.ruleset import ALWAYS_NAMED, CASINO, Rules, read_rules


def rules_key(rules: Rules) -> str:
    """At most 160 characters. Only Casino has further options, so a key with one has no name."""
    fields = rules.to_json()
    if fields.keys() - {"name", *ALWAYS_NAMED}:
        del fields["name"]
    return json.dumps(fields, separators=(",", ":"), sort_keys=True)


def rules_from_key(key: str) -> Rules:
    return read_rules({"name": CASINO.name, **json.loads(key)})
