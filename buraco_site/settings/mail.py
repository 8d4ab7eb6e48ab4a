"""Mail and push."""

from email.utils import parseaddr

from buraco_site import environment
from buraco_site.settings.host import DATA_DIR, SITE_URL

_MAIL_SERVER = environment.mail_server("EMAIL_URL")
MAIL_ENABLED = bool(_MAIL_SERVER)
globals().update(_MAIL_SERVER)  # EMAIL_HOST, EMAIL_PORT and the rest.
# A server may scan a mail for minutes before it says that it has taken it. Giving up sooner would send it twice.
EMAIL_TIMEOUT = _MAIL_SERVER.get("EMAIL_TIMEOUT") or 300
_DOMAIN = environment.mail_domain(SITE_URL)
DEFAULT_FROM_EMAIL = environment.sender("BURACO_MAIL_FROM", f"Buraco <buraco@{_DOMAIN}>")
NOTICE_KINDS = [
    "games.notices.KINDS",
    "games.together.notices.KINDS",
    "games.lobby.notices.KINDS",
    "games.matches.notices.KINDS",
    "tournaments.entry_notices.KINDS",
    "tournaments.table_notices.KINDS",
    "tournaments.league_notices.KINDS",
    "accounts.friends.notices.KINDS",
    "accounts.shop.notices.KINDS",
    "moderation.notices.KINDS",
]
PUSH_SECRET = environment.stored_secret(DATA_DIR / "push-key")
PUSH_CONTACT = f"mailto:{parseaddr(DEFAULT_FROM_EMAIL)[1]}"
PUSH_SERVICES = environment.items("BURACO_PUSH_SERVICES") or [
    "https://fcm.googleapis.com",
    "https://jmt17.google.com",
    "https://updates.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
]
