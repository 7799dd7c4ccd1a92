"""Names for a rule set: one to store totals under, and one for people."""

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


def rules_title(rules: Rules) -> str:
    """Says only what differs from the defaults: "Casino: 2 decks, no surrender"."""
    if not rules.is_casino:
        return "Classic"
    usual = CASINO.in_words()
    changes = [words[0].lower() + words[1:] for words in rules.in_words() if words not in usual]
    return f"Casino: {', '.join(changes)}" if changes else "Casino"


def rules_order(rules: Rules) -> tuple[bool, str]:
    """Classic, default Casino, then the rest."""
    return rules.is_casino, rules_title(rules)
