import os

import pytest
from django.core.cache import cache

from tests.support.servers import Site

pytest_plugins = ["tests.support.fixtures"]


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail any test that would be skipped")
    parser.addoption("--database-only", action="store_true", help="run only the tests that use Django's test database")


def pytest_configure(config):
    # Searches run at low priority, and would wait for as long as other tests kept the cores busy.
    if hasattr(os, "nice") and not hasattr(config, "workerinput"):
        os.nice(max(0, 17 - os.nice(0)))


def pytest_collection_modifyitems(config, items):
    def uses_database(item):
        return item.get_closest_marker("django_db") or {"db", "transactional_db"} & set(item.fixturenames)

    if config.getoption("--database-only"):
        config.hook.pytest_deselected(items=[item for item in items if not uses_database(item)])
        items[:] = filter(uses_database, items)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", f"Skipped, which --no-skips forbids: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A running `buraco serve`, shared by the tests that do not disturb it."""
    with Site(tmp_path_factory.mktemp("site")) as running:
        yield running


@pytest.fixture
def rate_limits(settings):
    cache.clear()
    settings.RATE_LIMITS_ENABLED = True
