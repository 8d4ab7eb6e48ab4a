"""The addresses of signing up and in, and of the four small apps."""

from allauth.account import views as allauth
from django.urls import include, path, re_path

from accounts import forms
from accounts.access import member_required, not_for_members
from accounts.views import EmailView, PasswordResetView, SignupView, choose_language

_change_password = allauth.PasswordChangeView.as_view(form_class=forms.ChangePasswordForm)
_reset_from_key = allauth.PasswordResetFromKeyView.as_view(form_class=forms.ResetPasswordKeyForm)

urlpatterns = [
    # To allauth a guest is signed in, so these come before its own addresses to tell the two apart.
    path("accounts/signup/", not_for_members(SignupView.as_view()), name="account_signup"),
    path("accounts/login/", not_for_members(allauth.login), name="account_login"),
    path("accounts/email/", member_required(EmailView.as_view()), name="account_email"),
    path("accounts/password/change/", member_required(_change_password), name="account_change_password"),
    path("accounts/password/reset/", PasswordResetView.as_view(), name="account_reset_password"),
    re_path(
        r"^accounts/password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$",
        _reset_from_key,
        name="account_reset_password_from_key",
    ),
    path("accounts/", include("allauth.account.urls")),
    path("settings/language/", choose_language, name="language"),
    path("", include("accounts.inbox.urls")),
    path("", include("accounts.friends.urls")),
    path("", include("accounts.shop.urls")),
]
