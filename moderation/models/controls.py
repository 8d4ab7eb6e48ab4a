"""What the host sets for the whole site, and invitations to sign up."""

import secrets
from datetime import datetime, timedelta

from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from common.site_controls import DEFAULT_NAME
from games import choices

# Without those that are easily mistaken for each other, such as 0 and O.
_PLAIN_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
_CODE_LENGTH = 10


def languages() -> list[tuple[str, str]]:
    """A function, so that a new language needs no migration."""
    return list(settings.LANGUAGES)


class Controls(models.Model):
    """What the host has chosen for the whole site. There is at most one row."""

    class Signup(models.TextChoices):
        OPEN = "open", _("Open to anyone")
        INVITATION = "invitation", _("By invitation")
        CLOSED = "closed", pgettext_lazy("sign-up", "Closed")

    ONLY_ID = 1

    name = models.CharField(
        _("the site’s name"),
        max_length=40,
        default=DEFAULT_NAME,
        help_text=_("Shown on pages, in mail and under the app’s icon."),
    )
    language = models.CharField(
        _("the site’s language"),
        max_length=8,
        choices=languages,
        default="en",
        help_text=_("For chat apps’ previews, and for browsers that ask for none of the site’s languages."),
    )
    announcement = models.CharField(
        _("announcement"), max_length=300, blank=True, help_text=_("Shown at the top of every page but the table.")
    )
    signup = models.CharField(_("sign-up"), max_length=16, choices=Signup, default=Signup.OPEN)
    allows_no_bet = models.BooleanField(
        _("Private tables and challenges may be played for no coins"),
        default=False,
        help_text=_("Coins are play money either way. Public tables always have a bet."),
    )
    default_rules = models.CharField(
        _("the site’s usual rules"),
        max_length=32,
        choices=choices.rule_sets,
        default=choices.DEFAULT_MODE,
        help_text=_("Preselected for a player who has not yet chosen any."),
    )

    class Meta:
        verbose_name = verbose_name_plural = _("site controls")
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_set_of_controls")]

    def __str__(self) -> str:
        return self.name


def new_code() -> str:
    return "".join(secrets.choice(_PLAIN_LETTERS) for _letter in range(_CODE_LENGTH))


def in_a_month() -> datetime:
    return timezone.now() + timedelta(days=30)


class SignupCode(models.Model):
    """Lets people in while sign-up is by invitation."""

    code = models.CharField(_("code"), max_length=_CODE_LENGTH, unique=True, default=new_code, editable=False)
    label = models.CharField(_("who it is for"), max_length=100)
    uses_left = models.PositiveSmallIntegerField(
        _("sign-ups left"), default=1, validators=[MinValueValidator(1), MaxValueValidator(1000)]
    )
    expires_at = models.DateTimeField(_("expires"), default=in_a_month, editable=False)

    class Meta:
        verbose_name = _("invitation")
        verbose_name_plural = _("invitations")

    def __str__(self) -> str:
        return self.label
