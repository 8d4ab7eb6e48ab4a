"""Accounts and coins."""

from datetime import timedelta

from buraco_site import environment

AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOOKALIKE_BACKEND = "buraco_site.backends.confusables.prototype_of"
GUEST_LIFETIME = timedelta(days=180)
SESSION_COOKIE_AGE = int(GUEST_LIFETIME.total_seconds())  # The cookie is a guest's only key.
AUTHENTICATION_BACKENDS = [
    "django.contrib.auth.backends.ModelBackend",
    "allauth.account.auth_backends.AuthenticationBackend",
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
ACCOUNT_ADAPTER = "accounts.adapter.AccountAdapter"
ACCOUNT_FORMS = {
    "signup": "moderation.forms.InvitationSignupForm",
    "login": "accounts.forms.LoginForm",
    "reset_password": "accounts.forms.ResetPasswordForm",
}
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "password2*", "email"]
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_AUTHENTICATED_LOGIN_REDIRECTS = False  # accounts.access redirects members, and lets guests through.
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
ACCOUNT_SESSION_REMEMBER = True
RATE_LIMITS_ENABLED = environment.flag("BURACO_RATE_LIMITS", default=True)
# These are off, because common.rate_limits has them with room for a club behind one address. Those on mail stay on.
ACCOUNT_RATE_LIMITS = dict.fromkeys(("signup", "login", "login_failed", "change_password", "reauthenticate"))

MINIMUM_BET = environment.whole_number("BURACO_MINIMUM_BET", 6000)
WELCOME_COINS = 100_000
