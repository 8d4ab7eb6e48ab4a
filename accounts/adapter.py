"""How django-allauth behaves here."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.mail import EmailMessage
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import names
from accounts.inbox import letters
from accounts.models import User


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def clean_username(self, username: str, shallow: bool = False) -> str:
        name = names.tidy(username)
        names.validate(name)
        if User.objects.filter(name_key=names.key_of(name)).exists():
            raise ValidationError(_("That name is taken. Please choose another."), code="taken")
        return name

    def should_send_confirmation_mail(self, request: Any, email_address: Any, signup: bool) -> bool:
        return bool(settings.MAIL_ENABLED)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        """Queued, so that a slow or absent mail server never holds up a page."""
        message: EmailMessage = self.render_mail(template_prefix, email, {"email": email, **context})
        letters.post(email, str(message.subject), str(message.body), timezone.now())
