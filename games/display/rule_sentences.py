"""Each switch of a rule set, told in a whole sentence for the rules page."""

from typing import Any

from django.utils.translation import gettext as _

from buraco import rules
from games.rule_sets.wording import ORDER, rank_label

_PLAIN_RANKS = frozenset("A3456789TJQK")


def sentences(mode: rules.Mode) -> dict[str, str]:
    """What a classic rule set says on every point, by the switch's name."""
    values = rules.switch_values(mode)
    fixed = {name: texts[values[name]] for name, texts in _fixed_sentences().items()}
    return fixed | {
        "jokers": _jokers(values["jokers"]),
        "sets": _sets(values["sets"]),
        "two": _("A 2 is worth %(points)s points.") % {"points": values["two"]},
        "joker": _("A joker is worth %(points)s points.") % {"points": values["joker"]},
        "royal": _royal(values["royal"]),
        "opening": _opening(values["opening"]),
    }


def differences(mode: rules.Mode) -> list[str]:
    """Only the points on which the rule set differs from its mode, the most telling first."""
    if mode.is_plain:
        return []
    said = sentences(mode)
    # Out of its section, an opening's sentence would not say who is vulnerable.
    who = _("A side that begins a deal with half the target or more is vulnerable.")
    said["opening"] = f"{who} {said['opening']}"
    return [said[name] for name in sorted(rules.switches_of(mode), key=ORDER.index)]


def _fixed_sentences() -> dict[str, dict[Any, str]]:
    return {
        "pile": {
            "open": _("The pile is open: it shows all its cards, and you may always take it."),
            "closed": _(
                "The pile is closed: it shows only its top card, and you may take it only by playing that card at "
                "once, in a new meld or on one of your side’s."
            ),
            "open-meld": _(
                "The pile shows all its cards, but if you take it you must lay or add a card before you discard."
            ),
        },
        "twin_sets": {
            True: _("A side may have two sets of one rank."),
            False: _("A side may have only one set of each rank."),
        },
        "closing_run": {
            "any": _("To close, your side needs a run, clean or dirty."),
            "clean": _("To close, your side needs a clean run."),
        },
        "close_by_melding": {
            True: _("You may close by melding your last card, or by discarding it."),
            False: _("To close, you must discard your last card."),
        },
        "close_on_wild": {
            True: _("The closing discard may be any card."),
            False: _("The closing discard may not be a joker or a 2. A discard that takes you to the pot may."),
        },
        "up_card": {
            True: _("The first card of the stock is turned up to begin the pile, whatever it is."),
            False: _("The discard pile starts empty."),
        },
        "stock_end": {
            "refill": _(
                "When the stock runs out, a pot that is still on the table becomes the stock. If there is none, the "
                "deal ends."
            ),
            "stop": _("The deal ends with the turn that empties the stock. A pot never takes its place."),
            "two-left": _(
                "The deal ends with the turn that leaves two cards in the stock. A pot never takes its place."
            ),
        },
        "no_pot": {
            "always": _("A side that has picked up no pot always pays the penalty."),
            "unless-neither": _("There is no penalty for the pot if neither side has picked one up."),
        },
        "unused_pot": {
            "penalty": _("The penalty for an unused pot takes the place of its cards’ values."),
            "cards": _("An unused pot costs the values of its cards, and no other penalty."),
        },
        "values": {
            "graded": _("Cards from 3 to 7 are worth 5 points, those from 8 to king 10, and an ace 15."),
            "ten": _("Every card but 2s and jokers is worth 10 points."),
        },
        "half_clean": {
            True: _("A run with a wild and seven natural cards, in an unbroken row or of one rank, is half-clean."),
            False: _("There are no half-clean runs: a run with a wild is dirty."),
        },
        "ace_to_ace": {
            True: _("A sequence may run from ace to ace."),
            False: _("A sequence cannot have an ace at both ends."),
        },
    }


def _jokers(count: int) -> str:
    if not count:
        return _("The game uses two packs, and no jokers.")
    return _("The game uses two packs, and %(count)s jokers.") % {"count": count}


def _sets(ranks: str) -> str:
    if not ranks:
        return _("There are no sets, only sequences.")
    if ranks == "A":
        return _("Only aces may form a set.")
    if not _PLAIN_RANKS.issubset(ranks):
        return _("Sets may be made only of: %(ranks)s.") % {"ranks": ", ".join(map(rank_label, ranks))}
    return _("Sets may be of any rank, even 2s.") if "2" in ranks else _("Sets may be of any rank but 2s.")


def _royal(bonus: int) -> str:
    if not bonus:
        return _("There are no royal runs: thirteen clean cards are an ordinary clean run.")
    return _("A royal run, of thirteen clean cards, earns %(points)s points.") % {"points": bonus}


def _opening(points: int) -> str:
    if not points:
        return _("A side’s first meld may be worth any number of points.")
    return _("A vulnerable side’s first melds must be worth %(points)s points or more.") % {"points": points}
