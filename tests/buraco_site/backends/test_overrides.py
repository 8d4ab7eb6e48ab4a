"""Methods that the apps override, which their libraries offer for that but leave out of their manuals.

An override whose parent has lost the name would never be called, and nothing would say so.
"""

import pytest

from accounts.adapter import AccountAdapter
from moderation.admin.controls import ControlsAdmin, SignupCodeAdmin
from moderation.admin.reports import StateFilter
from moderation.dashboard import DashboardSite


@pytest.mark.parametrize(
    ("ours", "name"),
    [
        (AccountAdapter, "logout"),
        (AccountAdapter, "send_mail"),
        (AccountAdapter, "should_send_confirmation_mail"),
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
