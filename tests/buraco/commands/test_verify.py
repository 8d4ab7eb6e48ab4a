import json
import subprocess
import sys

import pytest

from buraco.rules import Shuffle
from tests.buraco.rules.test_shuffles import ROOT, record_of


def fair(deal=1, cuts=("a", "b")):
    return record_of(Shuffle.from_root(ROOT, deal, cuts)).to_json()


def with_shuffle(**changes):
    return fair() | {"shuffle": fair()["shuffle"] | changes}


def verify(data):
    result = subprocess.run(
        [sys.executable, "-m", "buraco_site", "verify", "-"], input=data, capture_output=True, check=False
    )
    return result.returncode, (result.stdout + result.stderr).decode()


@pytest.mark.parametrize(
    ("records", "status", "words"),
    [
        ([fair(), fair(2)], 0, "Record 2 holds."),
        ([with_shuffle(secret=f" {fair()['shuffle']['secret'].upper()} ")], 0, "Record 1 holds."),
        ([fair(), fair() | {"deck": " ".join(fair()["deck"].split()[::-1])}], 1, "Record 2 does not hold. The deck"),
        ([fair(), fair(2, ("a", "c"))], 1, "not those of an earlier deal"),
        ([fair() | {"shuffle": None}], 1, "no commitment"),
        ([with_shuffle(secret="xyz")], 2, "shuffle.secret"),
        ([with_shuffle(deal=10**8)], 2, "from 1 to 1000"),
        ([with_shuffle(cuts=["a\nb", "\ud800"])], 2, "shuffle.cuts[0]"),
        ([], 2, "holds no record"),
    ],
)
def test_the_status_says_whether_it_holds(records, status, words):
    found, output = verify(json.dumps(records, indent=2).replace("\n", "\r\n").encode("utf-16"))
    assert (found, words in output) == (status, True), output
