"""What every template is given."""

from django.conf import settings
from django.http import HttpRequest


def mail(request: HttpRequest) -> dict[str, object]:
    """Tell templates whether the site can send mail. allauth's pages need to know too."""
    return {"mail_enabled": settings.MAIL_ENABLED}
