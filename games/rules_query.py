"""A rule set in an address: `mode=italiano`, or `mode=open&jokers=4&up_card=true`."""

from collections.abc import Mapping
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.translation import gettext as _

from buraco import rules
from buraco.rules.errors import quote
from buraco.rules.rule_sets import named_set
from common.errors import RefusedError


def rules_url(mode: rules.Mode) -> str:
    """The page that tells exactly these rules."""
    return f"{reverse('rules')}?{query_of(mode)}"


def query_of(mode: rules.Mode) -> str:
    if named := named_set(mode):
        return urlencode({"mode": named.key})
    switches = {name: as_text(value) for name, value in rules.switches_of(mode).items()}
    return urlencode({"mode": mode.key, **switches})


def mode_in(query: Mapping[str, str]) -> rules.Mode | None:
    """The rule set that a query names, if any. Other parameters are ignored, since chat apps add their own to links."""
    switches = {name: _value_of(query[name]) for name in rules.SWITCHES if name in query}
    key = query.get("mode", "").strip().lower()
    if not key and not switches:
        return None
    if not key:
        raise RefusedError(_("The address has house rules, but does not say which mode they change."))
    try:
        return rules.with_switches(_base(key), switches)
    except rules.SwitchError as error:
        raise RefusedError(str(error)) from None


def _base(key: str) -> rules.Mode:
    modes = {**rules.MODES, **{each.key: each.mode for each in rules.RULE_SETS.values()}}
    if key not in modes:
        message = _("%(text)s is not a mode. The modes are %(modes)s.")
        raise RefusedError(message % {"text": quote(key), "modes": ", ".join(modes)})
    return modes[key]


def _value_of(text: str) -> object:
    """The rules read numbers and words from text themselves, but not booleans."""
    return {"true": True, "false": False}.get(text.strip().lower(), text)


def as_text(value: object) -> str:
    """A switch's value as an address or a form holds it."""
    return str(value).lower() if isinstance(value, bool) else str(value)
