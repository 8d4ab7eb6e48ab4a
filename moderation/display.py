"""A line of the log, in words."""

from collections.abc import Callable

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from moderation.models import Action, Controls

Kind = Action.Kind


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
    """What a player whom it concerns may read too."""
    details = action.details
    sentences: dict[str, Callable[[], str]] = {
        Kind.HIDE: lambda: _("The message was: “%(words)s”") % details,
        Kind.RENAME: lambda: _("%(old)s is now %(new)s.") % details,
        Kind.REPLACE: lambda: _("A computer took the seat of %(name)s.") % {"name": action.player},
        Kind.EXTEND: lambda: ngettext("By %(hours)s hour.", "By %(hours)s hours.", details["hours"]) % details,
        Kind.ANNUL: lambda: _("Its coins, points and ratings have been undone."),
        Kind.COINS: lambda: (
            (_("%(coins)s coins added.") if details["coins"] > 0 else _("%(coins)s coins taken."))
            % {"coins": intcomma(abs(details["coins"]))}
        ),
        Kind.CLOSE: lambda: _outcome(action),
        Kind.SITE: lambda: f"{Controls.Signup(details['signup']).label}. {details['announcement']}",
    }
    return sentences.get(action.kind, lambda: _term(action))()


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
