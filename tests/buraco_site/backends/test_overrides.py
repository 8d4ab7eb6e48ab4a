"""Methods that the apps override, which their libraries offer for that but leave out of their manuals.

An override whose parent has lost the name would never be called, and nothing would say so.
"""

import pytest

from accounts.adapter import AccountAdapter
from accounts.forms import SignupForm
from accounts.keys.adapter import PasskeyAdapter
from accounts.keys.forms import RequestCodeForm, UsePasskeyForm
from moderation.admin.controls import ControlsAdmin, SignupCodeAdmin
from moderation.admin.reports import StateFilter
from moderation.dashboard import DashboardSite


@pytest.mark.parametrize(
    ("ours", "name"),
    [
        (AccountAdapter, "authenticate"),
        (AccountAdapter, "logout"),
        (AccountAdapter, "send_confirmation_mail"),
        (AccountAdapter, "send_mail"),
        (AccountAdapter, "should_send_confirmation_mail"),
        (PasskeyAdapter, "get_public_key_credential_rp_entity"),
        (PasskeyAdapter, "is_mfa_enabled"),
        (SignupForm, "try_save"),
        (RequestCodeForm, "clean_email"),
        (UsePasskeyForm, "clean_credential"),
        (ControlsAdmin, "get_object"),
        (SignupCodeAdmin, "render_change_form"),
        (StateFilter, "choices"),
        (DashboardSite, "index"),
        (DashboardSite, "password_change"),
    ],
)
def test_the_library_still_has_the_method(ours, name):
    assert name in vars(ours)
    assert any(name in vars(parent) for parent in ours.__mro__[1:])
