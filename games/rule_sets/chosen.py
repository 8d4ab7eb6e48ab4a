"""The rules that someone has chosen, with the name that they gave them."""

import unicodedata
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2s
from typing import Any, Protocol
from urllib.parse import urlencode

from django.http import QueryDict
from django.urls import reverse
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from buraco import rules
from buraco.rules.rule_sets import named_set
from common.errors import RefusedError
from common.text import one_line
from games import choices
from games.rule_sets import wording
from games.rules_query import mode_in, query_of, rules_url

LONGEST_NAME = 40
_MOST_IN_BRIEF = 2
# Longer than any real code, and too short for more fields than Django will read.
_LONGEST_CODE = 900
# The Unicode classes of the characters that would turn the text around a name back to front.
_REORDERING = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


class HasRules(Protocol):
    """A game, a table, a match or a tournament."""

    @property
    def mode(self) -> str: ...
    @property
    def mode_values(self) -> Any: ...
    @property
    def rules_name(self) -> str: ...


@dataclass(frozen=True)
class ChosenRules:
    mode: rules.Mode
    name: str = ""
    """What a family calls them. The modes and the named rule sets have none."""

    @property
    def columns(self) -> dict[str, Any]:
        """The fields of a row that has these rules."""
        return {"mode": self.mode.key, "mode_values": self.mode.to_json(), "rules_name": self.name}

    @cached_property
    def switches(self) -> dict[str, Any]:
        """Those that differ from the mode."""
        return {} if self.mode.is_plain else rules.switches_of(self.mode)

    @property
    def is_plain(self) -> bool:
        return not self.switches

    @cached_property
    def rule_set(self) -> rules.RuleSet | None:
        """The named rule set that these rules amount to."""
        return named_set(self.mode)

    @property
    def is_own(self) -> bool:
        """Whether a player made them, so that the site does not offer them to everyone."""
        return bool(self.name) or not (self.is_plain or self.rule_set)

    @property
    def code(self) -> str:
        """The rules and their name as one value of a form. `parse_code` reads it."""
        if not self.is_own:
            return self.rule_set.key if self.rule_set else self.mode.key
        name = f"&{urlencode({'name': self.name})}" if self.name else ""
        return query_of(self.mode) + name

    @property
    def digest(self) -> str:
        """A short stand-in for the code, for the keys that tell a repeated form from a changed one."""
        return blake2s(self.code.encode(), digest_size=6).hexdigest() if self.is_own else self.code

    @property
    def url(self) -> str:
        """The rules page, for exactly these rules."""
        if self.is_plain:
            return f"{reverse('rules')}#{self.mode.key}"
        return f"{reverse('rules')}?{self.code}" if self.is_own else rules_url(self.mode)

    @property
    def url_to_keep(self) -> str:
        """Our own rules, filled in with these."""
        return reverse("rule_sets:new", query={"mode": self.code})

    @property
    def mode_title(self) -> str:
        return choices.title_of(rules.MODES[self.mode.key])

    @property
    def title(self) -> str:
        """Their name where it heads a page, a row or a notice."""
        if self.name:
            return self.name
        if self.rule_set:
            return self.rule_set.name
        return self.mode_title if self.is_plain else _("%(mode)s with house rules") % {"mode": self.mode_title}

    @property
    def label(self) -> str:
        """Their name on a chip, where a mode's own is enough."""
        return self.mode.name if self.is_plain and not self.name else self.title

    @property
    def differences(self) -> list[str]:
        """How they differ from the mode, in a few words each, the most telling first."""
        return wording.differences(self.switches)

    @property
    def in_brief(self) -> str:
        """The mode and the first differences, in one line. It is empty where the title says it all."""
        if self.is_plain:
            return self.mode_title if self.name else ""
        phrases = self.differences
        if len(phrases) > _MOST_IN_BRIEF + 1:
            count = len(phrases) - _MOST_IN_BRIEF
            rest = ngettext("%(count)s more difference", "%(count)s more differences", count) % {"count": count}
            phrases = [*phrases[:_MOST_IN_BRIEF], rest]
        return f"{self.mode_title}: {', '.join(phrases)}"

    @property
    def title_and_brief(self) -> str:
        """For a notice, which has only one line for the rules."""
        return f"{self.title} ({self.in_brief})" if self.in_brief else self.title

    @property
    def has_opening(self) -> bool:
        return "opening" in self.switches

    @property
    def caveat(self) -> str:
        """The Italian rule sets follow digests of the federations' codes, and must not pass for official."""
        is_italian = self.rule_set is not None and self.rule_set.key in wording.SETS_BY_LANGUAGE["it"]
        return _("In the style of the Italian federations.") if is_italian else ""


def rules_of(row: HasRules) -> ChosenRules:
    """A row with no `mode_values` has its mode as it stands."""
    mode = rules.Mode.from_json(row.mode_values) if row.mode_values else rules.MODES[row.mode]
    return ChosenRules(mode, row.rules_name)


def parse_code(code: str) -> ChosenRules:
    """Read a `ChosenRules.code`. Raises `RefusedError`, with the cause."""
    key = code.strip().lower()
    if key in rules.MODES:
        return ChosenRules(rules.MODES[key])
    if key in rules.RULE_SETS:
        return ChosenRules(rules.RULE_SETS[key].mode)
    query = QueryDict(code[:_LONGEST_CODE])
    mode = mode_in(query)
    if mode is None:
        message = _("%(text)s is not one of the available choices of rules.")
        raise RefusedError(message % {"text": Truncator(code).chars(LONGEST_NAME)})
    return ChosenRules(mode, tidy_name(query.get("name", "")))


def tidy_name(typed: str) -> str:
    """The name on one line. It is refused if it is too long."""
    in_order = "".join(each for each in typed if unicodedata.bidirectional(each) not in _REORDERING)
    name = unicodedata.normalize("NFC", one_line(in_order, len(in_order)))
    if len(name) > LONGEST_NAME:
        message = _("The name of your rules has at most %(most)s characters, and this one has %(count)s.")
        raise RefusedError(message % {"most": LONGEST_NAME, "count": len(name)})
    return name
