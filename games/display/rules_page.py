"""The rules page. Its figures are the engine's own, and its pictured examples are judged by the engine."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from buraco import rules
from buraco.rules.lengths import DEAL_COUNTS
from buraco.rules.modes import only_cards_score
from buraco.rules.turns import MOST_IDLE_TAKES
from games.display import rule_sentences
from games.display.cards import CardFace
from games.display.melds import ShownMeld
from games.rule_sets.chosen import ChosenRules
from games.rules_query import query_of

_ROYAL = "Ah 2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh"
_RUN_CARDS = {
    rules.Run.DIRTY: "4s 5s 6s 2h 8s 9s Ts",
    rules.Run.HALF_CLEAN: "5c 6c 7c 8c 9c Tc Jc 2d",
    rules.Run.CLEAN: "6d 7d 8d 9d Td Jd Qd",
    rules.Run.ROYAL: _ROYAL,
    rules.Run.ACE_TO_ACE: f"{_ROYAL} Ah",
}
# Shown for every mode, so that the differences between modes can be seen at a glance.
_TELLING_CARDS = ("5h 6h 2s 8h", "Ks Kh Kc", "2s 2h 2d")


@dataclass(frozen=True)
class Example:
    faces: Sequence[CardFace]
    meld: ShownMeld | None
    caption: str


@dataclass(frozen=True)
class ToldRules:
    """A mode or any other rule set, as the page tells it."""

    chosen: ChosenRules

    @property
    def mode(self) -> rules.Mode:
        return self.chosen.mode

    @property
    def title(self) -> str:
        return self.chosen.title

    @property
    def mode_title(self) -> str:
        return self.chosen.mode_title

    @property
    def summary(self) -> str:
        return summary(self.mode)

    @property
    def query(self) -> str:
        """For the address of a page that takes these rules."""
        return self.chosen.code if self.chosen.is_own else query_of(self.mode)

    @property
    def is_classic(self) -> bool:
        return not only_cards_score(self.mode)

    @property
    def is_in_federations_style(self) -> bool:
        return bool(self.chosen.caveat)

    @cached_property
    def differences(self) -> list[str]:
        return rule_sentences.differences(self.mode)

    @cached_property
    def says(self) -> dict[str, str]:
        return rule_sentences.sentences(self.mode)

    @cached_property
    def switches(self) -> dict[str, Any]:
        return rules.switch_values(self.mode)

    @property
    def facts(self) -> list[tuple[str, object]]:
        return _facts(self.mode)

    @property
    def values(self) -> list[tuple[str, int]]:
        return _card_values(self.mode)

    @property
    def examples(self) -> list[Example]:
        return _mode_examples(self.mode)


def context() -> dict[str, Any]:
    """For the page that tells all the modes."""
    closed = rules.MODES["closed"]
    return _figures(closed) | {
        "bonuses": sorted({row for mode in rules.MODES.values() for row in mode.run_bonuses}, key=lambda row: row[1]),
        "melds": _meld_examples(closed),
        "runs": [_run_example(run) for run in rules.Run],
        "modes": [ToldRules(ChosenRules(mode)) for mode in rules.MODES.values()],
        "named_sets": {key: ToldRules(ChosenRules(named.mode)) for key, named in rules.RULE_SETS.items()},
    }


def context_of(chosen: ChosenRules) -> dict[str, Any]:
    """For the page that tells one rule set."""
    mode = chosen.mode
    runs = [run for run in rules.Run if mode.has_run(run)]
    return _figures(mode) | {
        "chosen": ToldRules(chosen),
        "bonuses": [(run, mode.bonus(run)) for run in runs],
        "melds": _meld_examples(mode),
        "runs": [_example(_RUN_CARDS[run], mode, _meaning(run)) for run in runs],
    }


def _figures(mode: rules.Mode) -> dict[str, Any]:
    return {
        "classic": mode,
        "idle_takes": MOST_IDLE_TAKES,
        "most_deals": max(DEAL_COUNTS),
        "lowest_target": rules.ALL_TARGETS[0],
        "highest_target": rules.ALL_TARGETS[-1],
        "target_step": rules.ALL_TARGETS.step,
    }


def summary(mode: rules.Mode) -> str:
    """Describe a mode in one line."""
    if only_cards_score(mode):
        return _("A short game for two. Sets only, and no pot.")
    sentences = [
        _("Closed pile.") if mode.pile is rules.Pile.CLOSED else _("Open pile."),
        _("Sequences and sets.") if mode.sets else _("Sequences only."),
        _("Any run closes.") if mode.closing_run is rules.ClosingRun.ANY else _("A clean run closes."),
    ]
    if not mode.jokers:
        sentences.append(_("No jokers."))
    if mode.has_run(rules.Run.HALF_CLEAN):
        sentences.append(_("Half-clean runs."))
    return " ".join(sentences)


def _example(text: str, mode: rules.Mode, caption: str = "") -> Example:
    try:
        meld = ShownMeld.of(rules.lay(text, mode), mode)
    except rules.IllegalMoveError as refusal:
        return Example([CardFace.loose(card) for card in rules.parse_cards(text)], None, refusal.message)
    return Example(meld.faces, meld, caption or _("Worth %(points)s points.") % {"points": meld.points})


def _meld_examples(mode: rules.Mode) -> list[Example]:
    """They show only cards that the pack has, and a set of a rank that may form one."""
    if mode.jokers:
        with_wild = _example("9d JK Jd", mode, _("The joker is wild, and stands for 10♦."))
    else:
        with_wild = _example("9d 2s Jd", mode, _("2♠ is wild here, and stands for 10♦."))
    sets = (f"{rank}s {rank}h {rank}h" for rank in "QAKJT98765432")
    one_set = next((cards for cards in sets if rules.can_lay(rules.parse_cards(cards), mode)), "Qs Qh Qh")
    return [
        _example("7c 8c 9c", mode, _("A sequence: one suit, in a row.")),
        _example(one_set, mode, _("A set: one rank. Suits may repeat.")),
        with_wild,
        _example("2s 3s 2h 5s", mode, _("2♠ is natural in its own place, so a wild may join it.")),
        _example("5d 2c 7d JK" if mode.jokers else "5d 2c 7d 2h", mode),
        _example("Kc Ac 3c", mode),
    ]


def _meaning(run: rules.Run) -> str:
    return {
        rules.Run.DIRTY: _("It has a wild."),
        rules.Run.HALF_CLEAN: _("It has a wild, and seven natural cards in an unbroken row or of one rank."),
        rules.Run.CLEAN: _("It has no wild."),
        rules.Run.ROYAL: _("Clean, from ace to king."),
        rules.Run.ACE_TO_ACE: _("Clean, with all fourteen cards."),
    }[run]


def _run_example(run: rules.Run) -> Example:
    having = [mode for mode in rules.MODES.values() if mode.has_run(run)]
    meaning = _meaning(run)
    modes_with_runs = [mode for mode in rules.MODES.values() if mode.run_bonuses]
    if having != modes_with_runs:
        meaning += " " + _("Only in %(modes)s.") % {"modes": ", ".join(mode.name for mode in having)}
    return _example(_RUN_CARDS[run], having[-1], meaning)


def _mode_examples(mode: rules.Mode) -> list[Example]:
    extra = ["Qd 2c JK"] if mode.most_wilds > 1 else []
    if mode.has_run(rules.Run.HALF_CLEAN):
        extra.append(_RUN_CARDS[rules.Run.HALF_CLEAN])
    return [_example(text, mode) for text in (*_TELLING_CARDS, *extra)]


def _facts(mode: rules.Mode) -> list[tuple[str, object]]:
    def yes_or_no(value: bool) -> str:
        return _("Yes") if value else _("No")

    piles = {
        rules.Pile.OPEN: pgettext("the pile", "Open"),
        rules.Pile.CLOSED: pgettext("the pile", "Closed"),
        rules.Pile.NEVER_TAKEN: _("Never taken"),
    }
    runs = {rules.ClosingRun.ANY: _("Any"), rules.ClosingRun.CLEAN: _("Clean"), None: _("Nobody closes")}
    return [
        (_("Players"), _(" or ").join(map(str, mode.table_sizes))),
        (_("Jokers"), mode.jokers or _("None")),
        (_("Pile"), piles[mode.pile]),
        (_("Sets"), yes_or_no(mode.sets)),
        (_("Sets of 2s"), yes_or_no(mode.sets_of_twos)),
        (_("Run to close"), runs[mode.closing_run]),
        (_("Ace to ace"), yes_or_no(mode.has_run(rules.Run.ACE_TO_ACE))),
        (_("Last card"), _("Melded or discarded") if mode.close_by_melding else _("Discarded")),
    ]


def _card_values(mode: rules.Mode) -> list[tuple[str, int]]:
    """Ranks of equal value in a row are given as a range."""
    two, *plain, ace = (rules.Card(f"{rank}s") for rank in "23456789TJQKA")
    values = []
    for value, group in groupby(plain, mode.value):
        first, *rest = (card.rank_label for card in group)
        values.append((f"{first}–{rest[-1]}" if rest else first, value))
    values += [(_("Ace"), mode.value(ace)), ("2", mode.value(two))]
    if mode.jokers:
        values.append((_("Joker"), mode.value(rules.JOKER)))
    return values
