"""A rule set, for people."""

from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext_lazy

from games.rules.presets import Preset
from games.rules.ruleset import CASINO, Rules
from games.wording.numbers import percent

_TITLES: dict[str, str | Promise] = {
    "strip": pgettext_lazy("a kind of blackjack table", "Six-deck"),
    # Translators: the old centre of Las Vegas.
    "downtown": pgettext_lazy("a kind of blackjack table", "Downtown"),
    "atlantic-city": pgettext_lazy("a kind of blackjack table", "Atlantic City"),
    "european": pgettext_lazy("a kind of blackjack table", "European"),
    "six-to-five": "6:5",
}


def rules_in_words(rules: Rules) -> list[str]:
    """As they are printed on the felt."""
    return [printed for printed, _in_a_list in _phrases(rules)]


def rules_title(rules: Rules) -> str:
    """Says only what differs from the defaults: "Casino: 2 decks, no surrender"."""
    if not rules.is_casino:
        return _("Classic")
    usual = _phrases(CASINO)
    changes = [phrase[1] for phrase in _phrases(rules) if phrase not in usual]
    return _("Casino: %(changes)s") % {"changes": ", ".join(changes)} if changes else _("Casino")


def _phrases(rules: Rules) -> list[tuple[str, str]]:
    """Each stands alone and in a list, as only a translator knows which words keep a capital."""
    on_17 = _("Dealer holds on every 17"), _("dealer holds on every 17")
    if rules.h17:
        on_17 = _("Dealer draws on soft 17"), _("dealer draws on soft 17")
    one_deck = _("One deck"), _("one deck")
    if not rules.is_casino:
        return [(_("Wins pay 1:1"), ""), on_17, one_deck, (_("Cards first, then bet"), "")]
    low, _to, high = rules.double.partition("-")
    blanks = {"pays": rules.blackjack_pays, "hands": rules.max_hands, "low": low, "high": high}
    blanks["share"] = percent(rules.penetration / 100)
    decks = ngettext("%(decks)s deck", "%(decks)s decks", rules.decks) % {"decks": rules.decks}
    offered = [
        (True, _("Blackjack pays %(pays)s"), _("blackjack pays %(pays)s")),
        (True, *on_17),
        (rules.decks == 1, *one_deck),
        (rules.decks > 1, decks, decks),
        (True, _("Split to %(hands)s hands"), _("split to %(hands)s hands")),
        (rules.das, _("Double after split"), ""),
        (not rules.das, _("No double after split"), _("no double after split")),
        (rules.surrender and rules.peek, _("Late surrender"), ""),
        (
            rules.surrender and not rules.peek,
            _("Surrender, but not against an ace"),
            _("surrender, but not against an ace"),
        ),
        (not rules.surrender, _("No surrender"), _("no surrender")),
        (
            rules.double != "any",
            _("Double on hard %(low)s to %(high)s only"),
            _("double on hard %(low)s to %(high)s only"),
        ),
        (rules.resplit_aces, _("Aces split again"), _("aces split again")),
        (
            not rules.peek,
            _("Dealer does not check for blackjack"),
            _("dealer does not check for blackjack"),
        ),
        (
            rules.penetration > 0,
            _("Shuffle after %(share)s of the cards"),
            _("shuffle after %(share)s of the cards"),
        ),
        (True, _("Insurance pays 2:1"), ""),
    ]
    return [(alone % blanks, listed % blanks) for applies, alone, listed in offered if applies]


def rules_order(rules: Rules) -> tuple[bool, str]:
    """Classic, default Casino, then the rest."""
    return rules.is_casino, rules_title(rules)


def preset_title(preset: Preset) -> str:
    return str(_TITLES[preset.key])
