"""Keeps passkeys out of the admin, where nobody may add a way into another's account."""

from allauth.mfa.admin import AuthenticatorAdmin  # noqa: F401 -- Importing it registers the model.
from allauth.mfa.models import Authenticator
from django.contrib import admin

admin.site.unregister(Authenticator)
