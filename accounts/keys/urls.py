"""The addresses of the ways back into an account."""

from django.urls import include, path

from accounts.keys.views import entering, keeping, passkeys

_OWN = [
    path("in/", entering.enter, name="enter"),
    path("keep/", keeping.keep, name="keep"),
    path("settings/link/", keeping.personal_link, name="link"),
    path("settings/passkeys/", passkeys.manage, name="passkeys"),
    path("settings/passkeys/<int:pk>/remove/", passkeys.remove, name="remove-passkey"),
]

urlpatterns = [
    path("", include((_OWN, "keys"))),
    # These stand in for allauth's own, under the names by which it finds them.
    path("accounts/login/code/", entering.request_code, name="account_request_login_code"),
    path("accounts/login/code/confirm/", entering.confirm_code, name="account_confirm_login_code"),
    path("accounts/login/passkey/", passkeys.sign_in, name="mfa_login_webauthn"),
    path("accounts/logout/", keeping.sign_out, name="account_logout"),
    path("accounts/password/set/", keeping.set_password, name="account_set_password"),
    path("accounts/reauthenticate/", keeping.reauthenticate, name="account_reauthenticate"),
]
