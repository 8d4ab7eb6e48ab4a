"""Entries of the moderators' log, in words."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.conf import settings
from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from games import choices
from games.rule_sets.chosen import parse_code
from moderation import measures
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
    warnings = (each for each in messages if each.action.kind == Kind.WARN and not each.action.is_reversed)
    unread_warnings = (each for each in warnings if not each.read_at)
    newest_warning = next(unread_warnings, None)
    return [
        ShownMessage(message, must_acknowledge=message == newest_warning, may_appeal=message.action == appealable)
        for message in messages
    ]


def headline(action: Action) -> str:
    if action.kind == Kind.CLOSE:
        return _closing_headline(action)
    if action.reverses:
        lifted: dict[str, str] = {
            Kind.SUSPEND: _("Suspension lifted"),
            Kind.MUTE: _("Mute lifted"),
            Kind.WARN: _("Warning withdrawn"),
        }
        if action.reverses.kind in lifted and not action.reverses.had_expired(action.created_at):
            return lifted[action.reverses.kind]
        return _("Reversed: %(action)s") % {"action": action.reverses}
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
            text = _hours_added(details["hours"], action.player)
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


def _hours_added(hours: int, player: User | None) -> str:
    """Older entries name nobody."""
    if player is None:
        return ngettext("By %(hours)s hour.", "By %(hours)s hours.", hours) % {"hours": hours}
    message = ngettext("%(name)s was given %(hours)s more hour.", "%(name)s was given %(hours)s more hours.", hours)
    return message % {"name": player.display_name, "hours": hours}


def _closing_headline(closing: Action) -> str:
    suspension = _suspension_answered_by(closing)
    if suspension is None:
        return _("Report dealt with")
    return _("Appeal answered") if suspension.had_expired(closing.created_at) else _("Appeal turned down")


def _outcome(closing: Action) -> str:
    if suspension := _suspension_answered_by(closing):
        return _state_of(suspension, answered_at=closing.created_at)
    if closing.details["was_acted_on"]:
        return _("A moderator has looked at the report, and has acted on it.")
    if closing.details.get("was_player_acted_on"):  # Older entries do not say.
        return _("A moderator has looked at the report. A measure has been taken against a player in it.")
    return _("A moderator has looked at the report, and has taken no action.")


def _suspension_answered_by(closing: Action) -> Action | None:
    return measures.appealed_in(closing.report) if closing.details["is_appeal"] and closing.report else None


def _state_of(suspension: Action, answered_at: datetime) -> str:
    if suspension.had_expired(answered_at):
        return _("The suspension had already ended.")
    if suspension.is_reversed or suspension.had_expired(timezone.now()):
        return _("The suspension has since ended.")
    return _("The suspension stands.")


def _term(action: Action) -> str:
    if action.expires_at is None:
        return ""
    if action.has_no_end:
        return _("Until further notice.")
    has_run_out = action.had_expired(timezone.now()) and not action.is_reversed
    message = _("Ended on %(date)s.") if has_run_out else _("Until %(date)s.")
    return message % {"date": date_format(timezone.localtime(action.expires_at), "j M Y, H:i")}
