"""Entries of the moderators' log, in words."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games import choices
from games.rule_sets.chosen import parse_code
from moderation.models import Action, Controls, Message, Report

Kind = Action.Kind


@dataclass(frozen=True)
class ShownMessage:
    """An entry of the log, as the player whom it concerns sees it."""

    message: Message
    must_acknowledge: bool
    may_appeal: bool

    @property
    def action(self) -> Action:
        return self.message.action

    @property
    def closed_report(self) -> Report | None:
        """The player's own report, if this entry closed it."""
        report = self.action.report
        if self.action.kind != Kind.CLOSE or report is None or report.is_appeal:
            return None
        return report

    @property
    def text(self) -> str:
        text = details_text(self.action)
        if self.action.kind == Kind.RESET:
            text += " " + _("If you did not ask for this, change your password and tell the host.")
        return text


def shown_messages(messages: Iterable[Message], appealable: Action | None) -> list[ShownMessage]:
    """For messages that come newest first. Only the newest unread warning has a button, which acknowledges them all."""
    messages = list(messages)
    unread_warnings = (each for each in messages if each.action.kind == Kind.WARN and not each.read_at)
    newest_warning = next(unread_warnings, None)
    return [
        ShownMessage(message, must_acknowledge=message == newest_warning, may_appeal=message.action == appealable)
        for message in messages
    ]


def headline(action: Action) -> str:
    if action.kind == Kind.CLOSE:
        return _("Appeal turned down") if action.details["is_appeal"] else _("Report dealt with")
    if action.reverses:
        lifted: dict[str, str] = {
            Kind.SUSPEND: _("Suspension lifted"),
            Kind.MUTE: _("Mute lifted"),
            Kind.WARN: _("Warning withdrawn"),
        }
        return lifted.get(action.reverses.kind) or _("Reversed: %(action)s") % {"action": action.reverses}
    return str(action)


def details_text(action: Action) -> str:
    """The particulars of an entry. The player whom it concerns reads them too."""
    details = action.details
    text: str
    match action.kind:
        case Kind.HIDE:
            text = _("The message was: “%(words)s”") % details
        case Kind.RENAME:
            text = _("%(old)s is now %(new)s.") % details
        case Kind.REPLACE:
            text = _("A computer took the seat of %(name)s.") % {"name": action.player}
        case Kind.EXTEND:
            text = ngettext("By %(hours)s hour.", "By %(hours)s hours.", details["hours"]) % details
        case Kind.ANNUL:
            text = _("Its coins, points and ratings have been undone.")
        case Kind.COINS:
            text = _coins_moved(details["coins"])
        case Kind.CLOSE:
            text = _outcome(action)
        case Kind.SITE:
            text = _controls_chosen(details)
        case _:
            text = _term(action)
    return text


def _controls_chosen(details: dict[str, Any]) -> str:
    """Older entries have only the sign-up and the announcement."""
    parts = (
        details.get("name"),
        dict(settings.LANGUAGES).get(details.get("language", "")),
        Controls.Signup(details["signup"]).label,
        _unusual_rules(details.get("default_rules", choices.DEFAULT_MODE)),
        _("Games for no coins are allowed") if details.get("allows_no_bet") else None,
        details["announcement"],
    )
    return " · ".join(str(part) for part in parts if part)


def _unusual_rules(key: str) -> str | None:
    return None if key == choices.DEFAULT_MODE else parse_code(key).title


def _coins_moved(coins: int) -> str:
    message = _("%(coins)s coins added.") if coins > 0 else _("%(coins)s coins taken.")
    return message % {"coins": intcomma(abs(coins))}


def _outcome(action: Action) -> str:
    if action.details["is_appeal"]:
        return _("The suspension stands.")
    if action.details["was_acted_on"]:
        return _("A moderator has looked at the report, and has acted on it.")
    return _("A moderator has looked at the report, and has taken no action.")


def _term(action: Action) -> str:
    if action.expires_at is None:
        return ""
    if action.has_no_end:
        return _("Until further notice.")
    return _("Until %(date)s.") % {"date": date_format(timezone.localtime(action.expires_at), "j M Y, H:i")}
