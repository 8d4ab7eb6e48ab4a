"""The buttons that a moderator has: what each acts on, what it asks, and the service that it calls."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.db.models import Model
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.models import User
from games.models import Game, Seat
from moderation.forms import CoinsForm, HoursForm, ReasonForm, RenameForm, TermForm
from moderation.models import Action, Report
from moderation.services import games, players, reversals, site
from moderation.services.log import Decision


@dataclass(frozen=True)
class AdminAction:
    """One of a moderator's buttons."""

    target: type[Model]
    label: StrOrPromise
    explanation: StrOrPromise
    form: type[ReasonForm]
    take: Callable[[Decision, Any, Any], object]
    """Given the decision, the target and the valid form. If it returns a string, that is a reset link's path."""


ACTIONS = {
    "warn": AdminAction(
        User,
        _("Warn"),
        _("They must acknowledge it before they go on."),
        ReasonForm,
        lambda decision, player, _form: players.warn(decision, player),
    ),
    "mute": AdminAction(
        User,
        _("Mute"),
        _("They can play, but cannot chat or put notes on presents."),
        TermForm,
        lambda decision, player, form: players.mute(decision, player, form.until(decision.now)),
    ),
    "suspend": AdminAction(
        User,
        _("Suspend"),
        _("They are shut out at once, and forfeit their running games with people. They can still appeal."),
        TermForm,
        lambda decision, player, form: players.suspend(decision, player, form.until(decision.now)),
    ),
    "rename": AdminAction(
        User,
        _("Rename"),
        _("The new name shows everywhere, in past games too. They can still sign in with the old one."),
        RenameForm,
        lambda decision, player, form: players.rename(decision, player, form.cleaned_data["name"]),
    ),
    "coins": AdminAction(
        User,
        _("Adjust coins"),
        _("The coins come from the house, or go to it. Those that are staked cannot be taken."),
        CoinsForm,
        lambda decision, player, form: players.adjust_coins(decision, player, form.amount()),
    ),
    "reset": AdminAction(
        User,
        _("Issue a password-reset link"),
        _("Whoever has the link can take the account, so be sure who is asking. The player is told of it."),
        ReasonForm,
        lambda decision, player, _form: players.issue_reset_link(decision, player),
    ),
    "appoint": AdminAction(
        User,
        _("Make a moderator"),
        _("They will be able to deal with reports, players and games, but not with the shop or the site’s controls."),
        ReasonForm,
        lambda decision, player, _form: site.set_role(decision, player, is_moderator=True),
    ),
    "dismiss": AdminAction(
        User,
        _("Remove as moderator"),
        _("They become an ordinary player again."),
        ReasonForm,
        lambda decision, player, _form: site.set_role(decision, player, is_moderator=False),
    ),
    "promote": AdminAction(
        User,
        _("Make a host"),
        _("They will be able to do all that you can, which includes removing you as a host."),
        ReasonForm,
        lambda decision, player, _form: site.make_host(decision, player),
    ),
    "demote": AdminAction(
        User,
        _("Remove as host"),
        _("They stay on as a moderator."),
        ReasonForm,
        lambda decision, player, _form: site.set_role(decision, player, is_moderator=True),
    ),
    "hide": AdminAction(
        Report,
        _("Hide the message"),
        _("Players will see that a moderator has hidden it."),
        ReasonForm,
        lambda decision, report, _form: players.hide(decision, report),
    ),
    "replace": AdminAction(
        Seat,
        _("Replace by a computer"),
        _("It counts as leaving: their stake goes to the other side. The game goes on with a computer in the seat."),
        ReasonForm,
        lambda decision, seat, _form: games.replace_seat(decision, seat),
    ),
    "extend": AdminAction(
        Game,
        _("Extend the clock"),
        _("It adds time to the turn that is running now."),
        HoursForm,
        lambda decision, game, form: games.extend_clock(
            decision, game, form.cleaned_data["hours"], form.cleaned_data["turn"]
        ),
    ),
    "annul": AdminAction(
        Game,
        _("Annul the game"),
        _("Coins, points and ratings are undone, and the house covers coins already spent. This is final."),
        ReasonForm,
        lambda decision, game, _form: games.annul(decision, game),
    ),
    "reverse": AdminAction(
        Action,
        _("Reverse"),
        _("The log keeps both entries. Games that a suspension ended stay ended, but you can annul them."),
        ReasonForm,
        lambda decision, action, _form: reversals.reverse(decision, action),
    ),
}
