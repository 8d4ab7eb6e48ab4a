"""How django-allauth behaves here."""

from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings
from django.core.mail import EmailMessage
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext_lazy as _

from accounts import doors
from accounts.inbox import account_mail, mail
from accounts.keys.selectors import has_no_way_back
from accounts.models import User

_MOST_UNCONFIRMED_TRIED = 3  # Each costs a hash.


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "username_password_mismatch": _(
            "That name or password is not correct. If you never chose a password, use another way, below."
        ),
    }

    def clean_username(self, username: str, shallow: bool = False) -> str:
        return User.objects.clean_new_name(username)

    def save_user(self, request: HttpRequest, user: User, form: Any, commit: bool = True) -> User:
        """Take the hash that the form has made. allauth would make it here, inside the transaction."""
        user.username = form.cleaned_data["username"]
        user.email = form.cleaned_data["email"]
        user.password = form.password_hash
        if commit:
            user.save()
        return user

    def set_password(self, user: User, password: str) -> None:
        """Save nothing else, since the account may have been suspended or deleted while the hash was made."""
        user.set_password(password)
        user.save(update_fields=["password"])

    def authenticate(self, request: HttpRequest, **credentials: Any) -> User | None:
        """An unconfirmed address signs in even if another account has confirmed it. A refusal would reveal that."""
        user: User | None = super().authenticate(request, **credentials)
        address = credentials.get("email", "").lower()
        if user or not _owner_of(address):
            return user
        others = User.objects.members().filter(emailaddress__email=address, emailaddress__verified=False)
        latest = others.order_by("-id")[:_MOST_UNCONFIRMED_TRIED]
        return next((other for other in latest if other.check_password(credentials["password"])), None)

    def logout(self, request: HttpRequest) -> None:
        """A link from another account's mail signs out too, but never someone who could not get back in."""
        is_asked_for = request.path == reverse("account_logout")
        if is_asked_for or not (getattr(request.user, "is_guest", False) or has_no_way_back(request.user)):
            super().logout(request)

    def is_safe_url(self, url: str) -> bool:
        """Also refuse a bare word, which Django would take for the name of a view and fail to find."""
        try:
            return "/" in url and bool(super().is_safe_url(url))
        except ValueError:
            return False

    def can_delete_email(self, email_address: Any) -> bool:
        return True

    def get_email_confirmation_url(self, request: Any, emailconfirmation: Any) -> str:
        return _public(super().get_email_confirmation_url(request, emailconfirmation))

    def get_reset_password_from_key_url(self, key: str) -> str:
        """The link carries where the player was going, since they may open it in another browser."""
        url = _public(super().get_reset_password_from_key_url(key))
        return doors.with_query(url, next=doors.next_of(self.request))

    def should_send_confirmation_mail(self, request: Any, email_address: Any, signup: bool) -> bool:
        return bool(settings.MAIL_ENABLED)

    def send_confirmation_mail(self, request: HttpRequest, emailconfirmation: Any, signup: bool) -> None:
        """If the address is another account's, remind its owner of that one. The page is the same either way."""
        address = emailconfirmation.email_address
        owner = _owner_of(address.email)
        if owner is None or owner == address.user:
            super().send_confirmation_mail(request, emailconfirmation, signup)
            return
        reset_url = _public(request.build_absolute_uri(reverse("account_reset_password")))
        context = {"user": owner, "name": address.user.username, "reset_url": reset_url}
        self.send_mail("account/email/address_in_use", address.email, context)

    def format_email_subject(self, subject: str) -> str:
        return mail.subject_line(subject)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        """Queue the mail, so that a slow or absent mail server never holds up a page."""
        if template_prefix == "account/email/login_code" and not _owner_of(email):
            return  # Anyone can have typed an address that is not confirmed.
        with translation.override(_language_of(context.get("user"))):
            message: EmailMessage = self.render_mail(template_prefix, email, {"email": email, **context})
        account_mail.enqueue(email, str(message.subject), str(message.body), timezone.now())


def _owner_of(address: str) -> User | None:
    """The account that has confirmed the address."""
    return User.objects.filter(emailaddress__email=address.lower(), emailaddress__verified=True).first()


def _language_of(user: User | None) -> str | None:
    """The user's language if it is known, or else this page's: someone who has just signed up is reading it."""
    if user and (user.language or user.browser_language):
        return user.mail_language
    return translation.get_language()


def _public(url: str) -> str:
    """The URL at the site's public address. Behind a proxy, a request may name a host that nobody else can reach."""
    if settings.SITE_URL:
        return f"{settings.SITE_URL}{urlsplit(url).path}"
    return url
