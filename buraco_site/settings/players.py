"""Accounts and coins."""

from datetime import timedelta

from django.conf import global_settings

from buraco_site import environment

AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
PASSWORD_HASHERS = ["accounts.hashers.PBKDF2PasswordHasher", *global_settings.PASSWORD_HASHERS[1:]]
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
    "set_password": "accounts.keys.forms.SetPasswordForm",
    "request_login_code": "accounts.keys.forms.RequestCodeForm",
    "confirm_login_code": "accounts.keys.forms.ConfirmCodeForm",
}
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "password2*", "email"]
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_AUTHENTICATED_LOGIN_REDIRECTS = False  # accounts.access redirects members, and lets guests through.
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_PREVENT_ENUMERATION = "strict"  # Anyone may give any address, and only its mailbox hears that it is in use.
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_LOGIN_BY_CODE_ENABLED = True
ACCOUNT_LOGIN_BY_CODE_FORMAT = {"numeric": True, "length": 8}
ACCOUNT_LOGIN_BY_CODE_TIMEOUT = 10 * 60
RATE_LIMITS_ENABLED = environment.flag("BURACO_RATE_LIMITS", default=True)
# These are off, because common.rate_limits has them with room for a club behind one address. Those on mail stay on.
ACCOUNT_RATE_LIMITS = dict.fromkeys(("signup", "login", "login_failed", "change_password", "reauthenticate"))
ACCOUNT_RATE_LIMITS["request_login_code"] = "300/m/ip,3/m/key,10/h/key"

# Passkeys, which are one more way in and never a second factor.
MFA_ADAPTER = "accounts.keys.adapter.PasskeyAdapter"
MFA_FORMS = {
    "add_webauthn": "accounts.keys.forms.AddPasskeyForm",
    "login_webauthn": "accounts.keys.forms.UsePasskeyForm",
}
MFA_SUPPORTED_TYPES = ["webauthn"]
MFA_PASSKEY_LOGIN_ENABLED = True
MFA_ALLOW_UNVERIFIED_EMAIL = True  # Here an unconfirmed address keeps nobody out.
MFA_REAUTHENTICATION_REQUIRED = False  # Those who most need a passkey have no password to be asked for.
MFA_RATE_LIMITS = False  # common.rate_limits counts them as sign-ins.

MINIMUM_BET = environment.whole_number("BURACO_MINIMUM_BET", 6000)
WELCOME_COINS = 100_000
