"""The addresses of signing up and in, and of the four small apps."""

from allauth.account import views as allauth
from django.urls import include, path

from accounts.access import member_required, not_for_members
from accounts.views import SignupView, choose_language

urlpatterns = [
    # To allauth a guest is signed in, so these come before its own addresses to tell the two apart.
    path("accounts/signup/", not_for_members(SignupView.as_view()), name="account_signup"),
    path("accounts/login/", not_for_members(allauth.login), name="account_login"),
    path("accounts/logout/", member_required(allauth.logout), name="account_logout"),
    path("accounts/email/", member_required(allauth.email), name="account_email"),
    path("accounts/password/change/", member_required(allauth.password_change), name="account_change_password"),
    path("accounts/password/set/", member_required(allauth.password_set)),
    path("accounts/reauthenticate/", member_required(allauth.reauthenticate), name="account_reauthenticate"),
    path("accounts/", include("allauth.account.urls")),
    path("settings/language/", choose_language, name="language"),
    path("", include("accounts.wallet.urls")),
    path("", include("accounts.inbox.urls")),
    path("", include("accounts.friends.urls")),
    path("", include("accounts.shop.urls")),
]
