"""What the game's subcommands have in common."""

import json

import pytest

from tests.buraco.commands.running import buraco

RECORD = json.dumps({"mode": "quick", "position": {"hands": ["5s", "Kh"], "stock": "Qs Js"}})


@pytest.mark.parametrize(
    ("words", "stdin"),
    [
        (["replay", "-"], RECORD),
        (["arena", "easy", "easy", "--deals", 2, "--mode", "quick"], ""),
        (["bot", "easy"], ""),
    ],
    ids=["replay", "arena", "bot"],
)
def test_no_database_or_data_folder_is_touched(tmp_path, words, stdin):
    folders = {"BURACO_DATA_DIR": str(tmp_path / "data"), "XDG_DATA_HOME": str(tmp_path / "share")}
    done = buraco(*words, stdin=stdin, cwd=tmp_path, PYTHONPROFILEIMPORTTIME="1", **folders)
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert done.returncode == 0
    assert "buraco.rules" in imported
    assert not imported & {"django", "sqlite3"}
    assert list(tmp_path.iterdir()) == []


def test_no_arguments_list_the_subcommands():
    done = buraco()
    assert done.returncode == 0
    assert "{serve,audit,demo,replay,verify,arena,bot,standings}" in done.stdout


def test_the_version():
    assert buraco("--version").stdout.startswith("buraco ")
