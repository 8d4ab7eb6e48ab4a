import pytest

from tests.support.browsing import BrowserPlayer, chromium


# Not for the whole session: Playwright's event loop would stop later tests from using Django's ORM.
@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def visit(browser, site):
    """Makes visitors, each with a browser profile of their own. None may meet a script error."""
    visitors = []

    def make(at=site, **options):
        visitors.append(BrowserPlayer(browser, at.url, **options))
        return visitors[-1]

    yield make
    for visitor in visitors:
        visitor.context.close()
    assert [problem for visitor in visitors for problem in visitor.problems] == []
