"""A backup that is killed, a data folder that is read-only, and a file that unpacks to far too much."""

import json
import os
import subprocess
import sys
import tracemalloc
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from django.core.management import CommandError

from buraco_site.backups import archive, drafts
from tests.support.servers import ROOT, Site
from tests.support.stored_sites import STORED_SITES

MB = 2**20
KILLED = """
import os, pathlib, sys
from buraco_site.backups import drafts
with drafts.folder_in(pathlib.Path(sys.argv[1])) as folder:
    (folder / "backup").write_text("half")
    os._exit(9)
"""


def test_the_next_backup_removes_a_dead_draft_and_no_other(buraco, tmp_path):
    (folder := tmp_path / "copies").mkdir()
    with drafts.folder_in(folder) as in_use:
        subprocess.run([sys.executable, "-c", KILLED, folder], cwd=ROOT, check=False)
        assert len(list(folder.glob("*/backup"))) == 1
        for name in (".nightly-2020-01-01-040000.zip.k3x_9a0b", ".notes"):
            (folder / name).touch()
            os.utime(folder / name, (0, 0))
        buraco("backup", folder / "site.zip")
        assert in_use.exists()
    assert {file.name for file in folder.iterdir()} == {"site.zip", ".notes"}


def test_a_backup_from_a_folder_that_is_read_only(data_dir, tmp_path_factory):
    # Root can write anywhere, unless it gives that power up.
    unprivileged = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    site = Site(data_dir, command=[*unprivileged, sys.executable, "-m", "buraco_site"])
    for key in ("secret-key", "push-key"):
        (data_dir / key).write_text(f"the {key}")
    copies = tmp_path_factory.mktemp("copies")
    data_dir.chmod(0o500)
    result = site.run("backup", copies)
    data_dir.chmod(0o700)
    assert result.returncode == 0, result.stderr
    assert not list(data_dir.glob("*-shm"))
    [made] = copies.iterdir()
    with archive.reading(made) as backup:
        assert backup.manifest.keys["secret-key"] == "the secret-key"
        assert backup.manifest.tables["auth_permission"]["rows"] > 0


def stuffed(path, name, chunk, times, method=ZIP_DEFLATED):
    """The stored site, with one of its files replaced by `chunk` many times over."""
    with ZipFile(STORED_SITES[-1]) as good, ZipFile(path, "w", method, compresslevel=1) as changed:
        files = {each: good.read(each) for each in good.namelist()}
        manifest = json.loads(files["manifest.json"])
        manifest["tables"]["games_move"]["rows"] = chunk.count(b"\n") * times
        for each, content in (files | {"manifest.json": json.dumps(manifest).encode()}).items():
            with changed.open(each, "w") as member:
                member.writelines([chunk] * times if each == name else [content])
    return path


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("tables/games_move.jsonl", [], "would unpack to 60 MB"),
        ("tables/games_move.jsonl", ["--any-size"], "longer than 8 MB"),
        ("manifest.json", [], "not a Buraco backup"),
    ],
)
def test_a_small_file_that_unpacks_to_far_more_is_refused_in_little_memory(buraco, tmp_path, name, options, cause):
    path = stuffed(tmp_path / "small.zip", name, b" " * MB, 60)
    tracemalloc.start()
    with pytest.raises(CommandError, match=f"nothing was changed.*{cause}"):
        buraco("restore", path, *options)
    _now, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 30 * MB


def test_a_method_of_packing_that_cannot_be_read_in_steps_is_refused(buraco, tmp_path):
    with pytest.raises(CommandError, match="not a Buraco backup"):
        buraco("restore", stuffed(tmp_path / "other.zip", "", b"", 0, ZIP_BZIP2))


def test_a_large_site_is_not_refused(tmp_path):
    with ZipFile(STORED_SITES[-1]) as good:
        moves = good.read("tables/games_move.jsonl")
    times = (archive.ALWAYS_ALLOWED_MB + 1) * MB // len(moves)
    with archive.reading(stuffed(tmp_path / "large.zip", "tables/games_move.jsonl", moves, times)) as backup:
        assert backup.manifest.tables["games_move"]["rows"] > 100_000
