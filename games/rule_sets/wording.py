"""The switches in players' words."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from buraco import rules
from buraco.rules.cards import RANKS

# The named rule sets that the speakers of a language are offered first.
SETS_BY_LANGUAGE = {"it": ("italiano", "internazionale"), "pt-br": ("aberto", "fechado"), "es": ("burako",)}
# What changes the play comes before what only changes the score.
ORDER = (
    *("jokers", "pile", "sets", "closing_run", "opening", "up_card", "close_on_wild", "stock_end"),
    *("close_by_melding", "twin_sets", "half_clean", "royal", "ace_to_ace", "values", "two", "joker"),
    *("no_pot", "unused_pot"),
)


def differences(switches: Mapping[str, Any]) -> list[str]:
    return [phrase(name, switches[name]) for name in sorted(switches, key=ORDER.index)]


def phrase(name: str, value: Any) -> str:
    """What a switch at this value means, in a few words that can stand in a list."""
    if name == "sets":
        return _sets(value)
    number = {"number": value}
    with_a_number = {
        "jokers": _("%(number)s jokers"),
        "opening": _("vulnerable sides open with %(number)s"),
        "royal": _("a royal run earns %(number)s"),
        "two": _("a 2 is worth %(number)s"),
        "joker": _("a joker is worth %(number)s"),
    }
    if name in with_a_number and value:
        return with_a_number[name] % number
    return {
        ("jokers", 0): _("no jokers"),
        ("pile", "open"): _("open pile"),
        ("pile", "closed"): _("closed pile"),
        ("pile", "open-meld"): _("taking the pile obliges you to meld"),
        ("closing_run", "any"): _("any run closes"),
        ("closing_run", "clean"): _("only a clean run closes"),
        ("opening", 0): _("nobody is vulnerable"),
        ("up_card", True): _("a card is turned up"),
        ("up_card", False): _("no card is turned up"),
        ("close_on_wild", True): _("you may close on a wild"),
        ("close_on_wild", False): _("no closing on a wild"),
        ("stock_end", "refill"): _("a pot refills the stock"),
        ("stock_end", "stop"): _("play ends with the stock"),
        ("stock_end", "two-left"): _("play ends with two cards in the stock"),
        ("close_by_melding", True): _("you may close without a discard"),
        ("close_by_melding", False): _("closing needs a discard"),
        ("twin_sets", True): _("two sets of a rank are allowed"),
        ("twin_sets", False): _("only one set of each rank"),
        ("half_clean", True): _("half-clean runs count"),
        ("half_clean", False): _("no half-clean runs"),
        ("royal", 0): _("no royal bonus"),
        ("ace_to_ace", True): _("ace to ace earns 1,000"),
        ("ace_to_ace", False): _("no ace-to-ace bonus"),
        ("values", "graded"): _("cards are worth 5, 10 or 15"),
        ("values", "ten"): _("every plain card is worth 10"),
        ("no_pot", "always"): _("missing the pot always costs 100"),
        ("no_pot", "unless-neither"): _("no penalty if nobody took a pot"),
        ("unused_pot", "penalty"): _("an unplayed pot costs 100"),
        ("unused_pot", "cards"): _("an unplayed pot costs its cards"),
    }[name, value]


def rank_label(rank: str) -> str:
    return rules.Card(f"{rank}s").rank_label


def _sets(ranks: str) -> str:
    missing = set(RANKS) - set(ranks)
    if not ranks:
        return _("no sets")
    if not missing:
        return _("sets of any rank, even 2s")
    if missing == {"2"}:
        return _("sets of any rank but 2")
    if ranks == "A":
        return _("sets of aces only")
    return _("sets of %(ranks)s only") % {"ranks": "/".join(rank_label(rank) for rank in RANKS if rank in ranks)}
