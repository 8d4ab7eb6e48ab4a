"""What the host has chosen for the whole site, for the apps below `moderation`, which stores it."""

from typing import Protocol

from django.conf import settings
from django.utils.module_loading import import_string

DEFAULT_NAME = "Buraco"


class SiteControls(Protocol):
    name: str
    language: str
    signup: str
    allows_no_bet: bool
    default_rules: str


def current() -> SiteControls:
    controls: SiteControls = import_string(settings.SITE_CONTROLS)()
    return controls
