"""What every template is given."""

from django.conf import settings
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from common import site_controls


def mail(request: HttpRequest) -> dict[str, object]:
    """Tell templates whether the site can send mail. allauth's pages need to know too."""
    return {"mail_enabled": settings.MAIL_ENABLED}


def site(request: HttpRequest) -> dict[str, object]:
    """What the host has chosen, such as `controls.name`. It is lazy, since most fragments show none of it."""
    return {"controls": SimpleLazyObject(site_controls.current)}
