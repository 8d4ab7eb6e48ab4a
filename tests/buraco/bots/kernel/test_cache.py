"""Damage to the compiled kernel's files, tried on a function that compiles in a moment."""

import pytest

from buraco.bots.kernel import cache
from buraco.bots.kernel.jit import entry_point


def double(number: int) -> int:
    return 2 * number


def empty(file):
    file.write_bytes(b"")


def alter_one_byte(file):
    content = bytearray(file.read_bytes())
    content[len(content) // 2] ^= 1
    file.write_bytes(content)


@pytest.mark.parametrize(
    ("pattern", "damage"), [("*.nbi", empty), ("*.nbc", empty), ("*.nbc", alter_one_byte), ("*.nbc.sum", empty)]
)
def test_a_damaged_file_is_compiled_again_and_then_kept(monkeypatch, tmp_path, caplog, pattern, damage):
    monkeypatch.setattr(cache, "folder", lambda: tmp_path)
    entry_point(double)
    [file] = tmp_path.rglob(pattern)
    damage(file)
    rebuilt = entry_point(double)
    assert (rebuilt(21), bool(rebuilt.stats.cache_hits)) == (42, False)
    assert entry_point(double).stats.cache_hits
    assert caplog.text.count("is damaged") == 1
