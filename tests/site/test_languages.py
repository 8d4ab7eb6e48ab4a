"""The catalogues are whole and current, and each reader gets their own language."""

import gettext
import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import django.conf
import polib
import pytest
from django.test import Client
from django.utils.dates import MONTHS, MONTHS_3, WEEKDAYS, WEEKDAYS_ABBR
from django.utils.translation import override, to_locale

from tests.support.members import Member
from tests.support.reading import Page

pytestmark = pytest.mark.django_db

ROOT = Path(__file__).parents[2]
LOCALES = ("pt_BR", "it", "es")
PARTS = re.compile(r"%\(\w+\)[sd]|%[sd%]|</?\w+")


def catalogue(locale, root=ROOT):
    return polib.pofile(str(root / f"locale/{locale}/LC_MESSAGES/django.po"))


def keyed(entries):
    return {(each.msgctxt, each.msgid, each.msgid_plural): each.msgstr or each.msgstr_plural for each in entries}


def test_every_message_in_the_code_is_in_every_catalogue(tmp_path):
    if not shutil.which("xgettext"):
        pytest.skip("GNU gettext is not installed")
    packages = {path.parent.name for path in ROOT.glob("*/__init__.py")} - {"benchmarks", "tests"}
    for folder in (*packages, "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__"))
    (tmp_path / "locale").mkdir()
    command = [sys.executable, "-m", "django", "makemessages", "--locale", "it"]
    subprocess.run(command, cwd=tmp_path, env={"PATH": os.environ["PATH"]}, check=True)
    for locale in LOCALES:
        assert keyed(catalogue("it", tmp_path)).keys() == keyed(catalogue(locale)).keys(), "Run scripts/translations"


def test_no_message_is_inside_an_f_string_where_xgettext_would_miss_it():
    inside = re.compile(r"""\bf".*\{[^}]*\b(_|[np]*gettext\w*)\('""")
    sources = (path for package in ROOT.glob("*/__init__.py") for path in package.parent.rglob("*.py"))
    assert [
        path for path in sources if not path.is_relative_to(ROOT / "tests") and inside.search(path.read_text())
    ] == []


@pytest.mark.parametrize("locale", LOCALES)
def test_every_message_is_translated_with_its_placeholders_and_compiled(locale):
    entries = catalogue(locale)
    assert [entry.msgid for entry in entries if not entry.translated()] == []
    for entry in entries:
        for text in entry.msgstr_plural.values() or [entry.msgstr]:
            assert set(PARTS.findall(text)) == set(PARTS.findall(entry.msgid_plural or entry.msgid)), entry.msgid
    compiled = polib.mofile(str(ROOT / f"locale/{locale}/LC_MESSAGES/django.mo"))
    assert Counter(map(str, keyed(compiled).values())) == Counter(map(str, keyed(entries).values())), (
        "Run scripts/translations"
    )


@pytest.mark.parametrize(
    ("browser", "language", "words"),
    [
        ("pt-BR,pt;q=0.9", "pt-br", ("morto", "lixo", "canastra limpa", "bater")),
        ("pt-PT", "pt-br", ("morto",)),
        ("it-CH,de;q=0.5", "it", ("pozzetto", "pinella", "burraco pulito", "chiudere")),
        ("es-AR", "es", ("muerto", "pozo", "canasta")),
        ("de", "en", ("pot", "pile")),
    ],
)
def test_the_rules_come_in_the_browsers_language_and_the_players_words(db, browser, language, words):
    page = Page(Client(headers={"Accept-Language": browser}).get("/rules/").text)
    assert page.soup.html["lang"] == language
    assert [word for word in words if word not in page.text().lower()] == []


def test_a_preference_overrides_the_browser_on_every_device(db):
    ana = Member("Ana")
    assert ana.client.post("/settings/language/?next=/coins/", {"language": " pt_BR"})["location"] == "/coins/"
    other_device = Client(headers={"Accept-Language": "it"})
    other_device.force_login(ana.user)
    assert Page(other_device.get("/coins/").text).text(".figures dd") == "100.000"
    assert other_device.get("/")["Content-Language"] == "pt-br"
    other_device.post("/settings/language/", {"language": ""})
    assert other_device.get("/")["Content-Language"] == "it"


def test_a_visitor_can_choose_without_an_account(client, db):
    client.post("/settings/language/", {"language": "es"})
    assert client.get("/", headers={"Accept-Language": "it"})["Content-Language"] == "es"


def test_a_refusal_is_translated(player):
    player.start_at(hands=["5s 9d Kh", "Qh"], phase="play")
    refusals = {
        Page(player.send("meld", "5s 9d Kh", headers={"Accept-Language": language}).text).text(".refusal")
        for language in ("en", "pt-br", "it", "es")
    }
    assert len(refusals) == 4


def test_the_command_line_follows_the_locale():
    answers = [
        subprocess.run(
            [sys.executable, "-m", "buraco_site", "verify", "-"],
            env={"LANG": name},
            cwd=ROOT,
            input=b"",
            capture_output=True,
            check=False,
        ).stderr
        for name in ("C.UTF-8", "it_IT.UTF-8")
    ]
    assert b"holds no record" in answers[0]
    assert b"holds no record" not in answers[1]


@pytest.mark.parametrize("language", ["pt-br", "it", "es"])
def test_no_message_of_ours_replaces_the_name_of_a_day_or_a_month(language):
    theirs = gettext.translation("django", Path(django.conf.__file__).with_name("locale"), [to_locale(language)])
    names = [*WEEKDAYS.values(), *WEEKDAYS_ABBR.values(), *MONTHS.values(), *MONTHS_3.values()]
    with override("en"):
        expected = [theirs.gettext(str(name)).lower() for name in names]
    with override(language):
        assert [name.lower() for name in names] == expected
