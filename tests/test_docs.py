"""The manual's links lead somewhere, and the README lists every page."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
MANUAL = sorted((ROOT / "docs").rglob("*.md"))
PAGES = [*sorted(ROOT.glob("*.md")), *MANUAL]


def prose(page):
    """The page without its code blocks, in which `#` starts a comment and not a heading."""
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL | re.MULTILINE)


def relative_links(page):
    targets = re.findall(r"\]\(([^)\s]+)\)", prose(page))
    return [target for target in targets if "://" not in target]


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    if not target.exists():
        return False
    return not anchor or anchor in anchors(target)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_relative_link_resolves(page):
    assert [link for link in relative_links(page) if not resolves(link, page)] == []


def test_the_index_lists_every_page():
    index = (ROOT / "README.md").read_text(encoding="utf-8").partition("## Manual")[2]
    paths = [page.relative_to(ROOT).as_posix() for page in MANUAL]
    assert [path for path in paths if f"]({path})" not in index] == []


@pytest.mark.parametrize("page", ["CONTRIBUTING.md", "docs/architecture.md"])
def test_every_path_given_to_a_developer_exists(page):
    paths = re.findall(r"`(\w+/[\w/.]+)`", prose(ROOT / page))
    assert paths
    assert [path for path in paths if not (ROOT / path).exists()] == []
