"""Tells someone who has changed their password, perhaps to shut another out, that their link still lets people in."""

from typing import Any

from allauth.account.signals import password_changed, password_reset
from django.contrib import messages
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.keys import selectors
from accounts.models import User


@receiver([password_changed, password_reset])
def mention_personal_link(request: HttpRequest, user: User, **_signal: Any) -> None:
    if selectors.personal_link_of(user):
        messages.info(request, _("Your personal link still works. You can replace it in Settings."))
