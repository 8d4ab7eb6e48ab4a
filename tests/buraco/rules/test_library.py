"""The rules as a library: what it imports, how it is translated, and what its pages say."""

import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest

import buraco.bots
import buraco.rules
import buraco.tournaments
from buraco import i18n
from buraco.rules import MODES, IllegalMoveError, Reason, lay, read_records

ROOT = Path(__file__).parents[3]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def test_it_imports_only_the_standard_library():
    # -S leaves installed packages out of reach.
    code = "import sys, buraco.rules; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-S", "-c", code], cwd=ROOT, text=True).split()
    ours = {name for name in modules if name.split(".")[0] not in sys.stdlib_module_names}
    assert {name for name in ours if not name.startswith("buraco.rules")} == {"__main__", "buraco", "buraco.i18n"}


def test_a_refusal_is_translated_when_it_is_shown(monkeypatch):
    class Shouting:
        def gettext(self, message):
            return message.upper()

    with pytest.raises(IllegalMoveError) as caught:
        lay("5s 6s", MODES["open"])
    monkeypatch.setattr(i18n, "_translations", Shouting())
    assert caught.value.message == "A NEW MELD NEEDS AT LEAST THREE CARDS."


def test_the_examples_in_the_library_page():
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", page("library.md"), re.DOTALL))
    test = doctest.DocTestParser().get_doctest(examples, {}, "library.md", None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert not failed
    assert attempted > 20


def test_the_library_page_has_every_public_name():
    names = [*buraco.rules.__all__, *buraco.bots.__all__]
    assert [name for name in names if not re.search(rf"`{name}\b", page("library.md"))] == []


def test_the_tournaments_page_has_every_public_name():
    assert [name for name in buraco.tournaments.__all__ if f"`{name}`" not in page("tournament-scoring.md")] == []


def test_the_formats_page_has_every_reason():
    assert [reason for reason in Reason if f"| `{reason}` |" not in page("formats.md")] == []


def test_the_example_record_in_the_formats_page_plays_as_it_says():
    (text,) = re.findall(r'```json\n(\{\n  "mode".*?)```', page("formats.md"), re.DOTALL)
    (record,) = read_records(text)
    assert record.replay().refused.message in page("formats.md")
