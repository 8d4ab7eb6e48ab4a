"""The kernel's set-up. Each private name of numba's that it uses has a test here that fails if it stops working."""

from typing import Annotated

import numba
import numpy as np
import pytest

from buraco.bots.kernel import cache
from buraco.bots.kernel.jit import (
    add_up,
    compiled,
    count,
    entry_point,
    feed_forward,
    lowest,
    overwrite,
    store,
    sum_first_rows,
)
from buraco.bots.kernel.layout import DealState
from buraco.bots.kernel.networks.layout import LEVELS, Network
from buraco.bots.kernel.structs import Array, Struct


class Pair(Struct):
    first: int
    rest: Annotated[Array, np.int8, 40]


@pytest.fixture(autouse=True)
def cache_folder(monkeypatch, tmp_path):
    monkeypatch.setattr(cache, "folder", lambda: tmp_path)
    return tmp_path


def llvm_of(function):
    return function.inspect_llvm(function.signatures[0])


def double(number: int) -> int:
    return 2 * number


def test_only_an_entry_point_has_a_wrapper_and_only_for_python():
    def triple(number: int) -> int:
        return 3 * number

    def wrappers(function):
        return [name for name in ("cpython", "cfunc") if name in llvm_of(function)]

    assert wrappers(numba.njit("int64(int64)")(double)) == ["cpython", "cfunc"]
    assert wrappers(entry_point(double)) == ["cpython"]
    assert wrappers(compiled(triple)) == []


def test_code_is_cached_in_our_folder_and_numba_s_setting_is_put_back(cache_folder):
    setting = numba.config.CACHE_DIR
    assert entry_point(double)(21) == 42
    assert list(cache_folder.rglob("*double*"))
    assert entry_point(double).stats.cache_hits
    assert setting == numba.config.CACHE_DIR


def test_the_intrinsics():
    @entry_point
    def copy_and_count(target: Pair, source: Pair) -> tuple[int, int]:
        overwrite(target, source)
        return count(target.first), lowest(target.first)

    target, source = Pair.blank(), Pair.blank()
    source.first = 0b101100
    source.rest[:] = range(40)
    assert copy_and_count(target, source) == (3, 2)
    assert target.tobytes() == source.tobytes()


def test_each_card_gets_the_weights_of_the_masks_that_have_it():
    @entry_point
    def weigh(state: DealState) -> None:
        add_up(state.costs, ((0b0110, 1.5), (0b1100 | 1 << 62, 0.25)))

    state = DealState.blank()
    state.costs = 9
    weigh(state)
    assert {card: cost for card, cost in enumerate(state.costs) if cost} == {1: 1.5, 2: 1.75, 3: 0.25, 62: 0.25}


def test_a_tuple_is_stored_from_an_index_on():
    @entry_point
    def note(pair: Pair) -> None:
        store(pair.rest, 2, (31, 0, 7))

    pair = Pair.blank()
    pair.rest = 1
    note(pair)
    assert list(pair.rest[:6]) == [1, 1, 31, 0, 7, 1]


def test_a_network_gives_what_numpy_works_out():
    @entry_point
    def ask(network: Network, state: DealState) -> int:
        sum_first_rows(state.context_sums, network, (31, 0))
        return feed_forward(state.context_sums, network, (7, LEVELS - 1, 3))

    chance = np.random.default_rng(0)
    network = Network.blank()
    network.rows = chance.integers(-127, 128, size=network.rows.shape)
    network.outputs = chance.integers(-4000, 4000, size=network.outputs.shape)
    hidden = network.rows[[0, 1, -3, -2, -1], [31, 0, 7, LEVELS - 1, 3]].sum(axis=0)
    assert ask(network, DealState.blank()) == np.maximum(hidden, 0) @ network.outputs


def test_compiled_code_counts_no_references_and_so_can_make_no_array():
    def make() -> int:
        return len(np.zeros(3))

    with pytest.raises(numba.TypingError, match="zeros"):
        entry_point(make)


def test_a_change_in_any_folder_of_the_kernel_gives_it_a_new_cache(tmp_path):
    (tmp_path / "policy").mkdir()
    (tmp_path / "policy" / "turn.py").write_text("HASTE = 1")
    before = cache.fingerprint(tmp_path)
    (tmp_path / "policy" / "turn.py").write_text("HASTE = 2")
    assert cache.fingerprint(tmp_path) != before
