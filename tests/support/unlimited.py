"""A pytest plugin. Tests stop the clock, so in this process a limit's window would never end."""

import pytest


@pytest.fixture(autouse=True)
def _no_rate_limits(settings):
    settings.RATE_LIMITS_ENABLED = False


@pytest.fixture
def rate_limits(_no_rate_limits, settings):
    from django.core.cache import cache  # noqa: PLC0415 - a plugin is loaded before Django is set up

    cache.clear()
    settings.RATE_LIMITS_ENABLED = True
