"""Keeps a visitor's CSRF secret when they become a guest, so that the forms in their other tabs still work.

Signing in replaces the secret. That protects an account from one planted beforehand, and a new guest has nothing
to protect.

Undocumented name: CsrfViewMiddleware's `process_request`. `auth.login` has no option to keep the secret.
"""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import CsrfViewMiddleware

from accounts.models import User


def keep_secret_of_guest(request: HttpRequest, user: User, **_signal: Any) -> None:
    """Receive `user_logged_in`, and read the secret from the request's cookie again."""
    if user.is_guest:
        CsrfViewMiddleware(lambda _request: HttpResponse()).process_request(request)
