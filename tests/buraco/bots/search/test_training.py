"""The script that trains the networks."""

import subprocess
import sys
from pathlib import Path

import numpy as np

from benchmarks import self_play
from buraco.bots.search.weights import NETWORKS_FOLDER, kind_of, load_networks, networks_file, rules_of_thumb
from buraco.rules import MODES

KIND = kind_of(MODES["burraco"], 2)


def train(folder, share):
    folder.mkdir()
    script = Path(self_play.__file__).with_name("train.py")
    subprocess.run([sys.executable, script, "--only", "0", "--share", str(share), "--into", folder], check=True)
    weights = rules_of_thumb(KIND)
    load_networks(weights.networks, folder / networks_file(KIND).name)
    return weights


def test_a_short_training_beats_none_and_its_seed_repeats_it(tmp_path):
    trained = train(tmp_path / "trained", 0.02)
    first, again = (train(tmp_path / name, 0.0005) for name in ("first", "again"))
    assert np.array_equal(first.networks.each, again.networks.each)
    assert self_play.SelfPlay(MODES["burraco"], 2, seed=0).edge(trained, first, decks=2000) > 0.1


def test_the_networks_stay_small():
    assert sum(file.stat().st_size for file in NETWORKS_FOLDER.iterdir()) < 4_000_000
