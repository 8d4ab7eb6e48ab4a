"""How allauth's passkeys behave here."""

from typing import Any

from allauth.mfa.adapter import DefaultMFAAdapter
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from common import site_controls


class PasskeyAdapter(DefaultMFAAdapter):  # type: ignore[misc]
    error_messages = {
        **DefaultMFAAdapter.error_messages,
        "incorrect_code": _("That passkey was not accepted. Try again, or use another way."),
    }

    def is_mfa_enabled(self, user: User, types: Any = None) -> bool:
        """A passkey is one more way in. As a second factor, it would lock out whoever lost their phone."""
        return False

    def get_public_key_credential_rp_entity(self) -> dict[str, str]:
        return {**super().get_public_key_credential_rp_entity(), "name": site_controls.current().name}
