"""How django-allauth behaves here."""

from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings
from django.core.mail import EmailMessage
from django.http import HttpRequest
from django.utils import timezone, translation

from accounts import names
from accounts.inbox import account_mail
from accounts.models import User


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def clean_username(self, username: str, shallow: bool = False) -> str:
        name = names.tidy(username)
        names.validate(name)
        User.objects.check_name_is_free(name)
        return name

    def logout(self, request: HttpRequest) -> None:
        """A link from another account's mail signs the visitor out. A guest could never get back in."""
        if not getattr(request.user, "is_guest", False):
            super().logout(request)

    def is_safe_url(self, url: str) -> bool:
        """Django would take a bare word for the name of a view, and fail to find it."""
        try:
            return "/" in url and bool(super().is_safe_url(url))
        except ValueError:
            return False

    def can_delete_email(self, email_address: Any) -> bool:
        return True

    def get_email_confirmation_url(self, request: Any, emailconfirmation: Any) -> str:
        return _public(super().get_email_confirmation_url(request, emailconfirmation))

    def get_reset_password_from_key_url(self, key: str) -> str:
        return _public(super().get_reset_password_from_key_url(key))

    def should_send_confirmation_mail(self, request: Any, email_address: Any, signup: bool) -> bool:
        return bool(settings.MAIL_ENABLED)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        """Queued, so that a slow or absent mail server never holds up a page."""
        # Someone who has only just signed up is reading this very page.
        known = getattr(context.get("user"), "language", "") or getattr(context.get("user"), "browser_language", "")
        with translation.override(known or translation.get_language()):
            message: EmailMessage = self.render_mail(template_prefix, email, {"email": email, **context})
        account_mail.enqueue(email, str(message.subject), str(message.body), timezone.now())


def _public(url: str) -> str:
    """Behind a proxy, the host that a request names may be one that nobody else can reach."""
    return f"{settings.SITE_URL}{urlsplit(url).path}" if settings.SITE_URL else url
