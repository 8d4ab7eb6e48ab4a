"""Which rules a form shows at once, and which it keeps behind More."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from django.utils.translation import get_language

from buraco import rules
from games.rule_sets.chosen import ChosenRules
from games.rule_sets.wording import SETS_BY_LANGUAGE

# A phone has two rows of four cells, and More takes the last.
_CELLS = 7
# The longest label that fits one cell. Every mode's does, on two lines.
_LONGEST_NARROW = 8


@dataclass(frozen=True)
class Chip:
    rules: ChosenRules
    is_selected: bool

    @property
    def is_wide(self) -> bool:
        is_mode = self.rules.is_plain and not self.rules.name
        return not is_mode and len(self.rules.label) > _LONGEST_NARROW

    @property
    def cells(self) -> int:
        return 2 if self.is_wide else 1


@dataclass(frozen=True)
class Menu:
    first: list[Chip]
    rest: list[Chip]

    @classmethod
    def of(
        cls,
        selected: ChosenRules | None,
        default: ChosenRules,
        saved: Sequence[ChosenRules],
        modes: Sequence[rules.Mode],
    ) -> Self:
        """The first rows go to the selected rules, the language's, the latest saved, the default and then the modes."""
        plain = [ChosenRules(mode) for mode in modes]
        named = {key: ChosenRules(rule_set.mode) for key, rule_set in rules.RULE_SETS.items()}
        local = [named[key] for key in SETS_BY_LANGUAGE.get(get_language() or "", ())]
        own = [selected, *saved] if selected and selected.is_own else saved
        chips = {each: Chip(each, each == selected) for each in (*own, *local, *plain, *named.values())}

        kin = [ChosenRules(rules.MODES[each.mode.key]) for each in local]
        shown: set[ChosenRules] = set()
        room = _CELLS
        for each in (selected, *local, *saved[:1], default, *kin, *plain):
            if each in chips and each not in shown and chips[each].cells <= room:
                shown.add(each)
                room -= chips[each].cells
        first = [chip for chip in chips.values() if chip.rules in shown]
        # Wide chips come first, so that none is left hanging at the end of a row.
        first.sort(key=lambda chip: not chip.is_wide)
        return cls(first, [chip for chip in chips.values() if chip.rules not in shown])

    @property
    def chips(self) -> list[Chip]:
        return [*self.first, *self.rest]
