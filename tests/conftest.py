"""How the suite runs, and the fixtures for sites in processes of their own."""

import gc
import os
import shutil
from functools import partial

import pytest
from django.core.cache import cache
from django.utils import translation
from filelock import FileLock

from tests.support.servers import Site

pytest_plugins = ["tests.support.fixtures"]

_SLOW_FOLDERS = ("tests/browser/", "tests/processes/")
_MOST_WORKERS = 8
_LARGE_FRAME = 2**16


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail any test that would be skipped")
    parser.addoption("--database-only", action="store_true", help="run only the tests that use Django's test database")


def pytest_configure(config):
    # Searches run at low priority, and would wait for as long as other tests kept the cores busy.
    if hasattr(os, "nice") and not hasattr(config, "workerinput"):
        os.nice(max(0, 17 - os.nice(0)))


def pytest_xdist_auto_num_workers():
    """One more than the cores, because many tests wait for a server or a browser."""
    return min((os.cpu_count() or 1) + 1, _MOST_WORKERS)


def pytest_collection_modifyitems(config, items):
    def uses_database(item):
        return item.get_closest_marker("django_db") or {"db", "transactional_db"} & set(item.fixturenames)

    if config.getoption("--database-only"):
        config.hook.pytest_deselected(items=[item for item in items if not uses_database(item)])
        items[:] = filter(uses_database, items)
    # The slow tests start first, so that no worker is left to finish one alone.
    items.sort(key=lambda item: not item.nodeid.startswith(_SLOW_FOLDERS))


def pytest_collection_finish():
    """Spare the garbage collector from going through every module and test again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.hookimpl(wrapper=True)
def pytest_pyfunc_call(pyfuncitem):
    """Call each test from a large frame, so that the frames of its requests fit in the rest of that frame's block.

    CPython otherwise maps and unmaps a block of 16 KB whenever a call crosses the end of one: hundreds of times a page.
    """
    test = pyfuncitem.obj
    pyfuncitem.obj = partial(_call_from_a_large_frame, test)
    try:
        return (yield)
    finally:
        pyfuncitem.obj = test


def _call_from_a_large_frame(test, /, **fixtures):
    return test(**fixtures)


_call_from_a_large_frame.__code__ = _call_from_a_large_frame.__code__.replace(co_stacksize=_LARGE_FRAME)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", f"Skipped, which --no-skips forbids: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def _in_english():
    """A request through the test client leaves its language active, for whichever test comes next."""
    translation.deactivate()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A running `buraco serve` that began with an empty folder, shared by the tests that do not disturb it."""
    with Site(tmp_path_factory.mktemp("site")) as running:
        yield running


@pytest.fixture(scope="session")
def _migrated_database(tmp_path_factory, worker_id):
    """Made once for all the workers, whose temporary folders lie side by side."""
    temporary = tmp_path_factory.getbasetemp()
    folder = (temporary if worker_id == "master" else temporary.parent) / "migrated"
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            Site(folder).run("migrate").check_returncode()
    return folder / "buraco.sqlite3"


@pytest.fixture
def data_dir(tmp_path, _migrated_database):
    """For a test's own `Site`. It holds a migrated database, which saves most of a first start."""
    shutil.copy(_migrated_database, tmp_path)
    return tmp_path


@pytest.fixture
def rate_limits(settings):
    cache.clear()
    settings.RATE_LIMITS_ENABLED = True
