"""Searches on a real site, in both ways of running one."""

import json
import subprocess
import sys
import time

import psutil
import pytest

from buraco.bots import LEVELS, play_turn
from buraco.bots.search.searcher import warm_up
from buraco.rules import parse_move, play, read_records
from tests.support.http_player import HttpPlayer
from tests.support.servers import CELERY, Site, eventually, postgresql_server, running, service
from tests.support.tls_redis import TlsRedis

WORKER = [*CELERY, "worker", "--concurrency", "1", "--without-mingle", "--queues"]


@pytest.fixture(autouse=True)
def _compiled():
    warm_up()


def levels_that_played(site):
    """Play a round against three hard computers. Gives the levels that alone would have made one of their turns."""
    player = HttpPlayer(site.url)
    player.start("open-dirty", players=4, level="hard")
    while not player.move(player.my_turn()).startswith("discard"):
        pass
    player.my_turn()
    player.post(f"{player.game}resign/")
    (record,) = read_records(json.dumps(player.client.get(f"{player.game}record.json").json()))
    deal, history, levels = record.start, [], set()
    moves = [parse_move(text) for text in record.moves]
    for index, move in enumerate(moves):
        if deal.turn and move.action.begins_turn:
            turns = {level: play_turn(deal, history, LEVELS[level])[1] for level in ("medium", "hard")}
            fitting = [level for level, turn in turns.items() if moves[index : index + len(turn)] == turn]
            assert fitting
            levels |= set(fitting) if len(fitting) == 1 else set()
        history.append((deal.turn, move))
        deal = play(deal, move).deal
    return levels


def wait_for_a_searched_turn(site):
    # The pause leaves the processor to the thinker, which gives way to everything else.
    eventually(lambda: "hard" in levels_that_played(site) or time.sleep(1), "a searched turn")


def has_loaded_the_kernel(process):
    return any("numba" in region.path or "numpy" in region.path for region in process.memory_maps())


def test_the_embedded_site_searches_in_a_low_priority_process_that_ends_with_it(data_dir):
    with Site(data_dir) as site:
        server = psutil.Process(site.process.pid)
        assert not server.children()
        wait_for_a_searched_turn(site)
        (thinker,) = server.children()
        assert (has_loaded_the_kernel(server), has_loaded_the_kernel(thinker)) == (False, True)
        assert thinker.nice() > server.nice()
        assert "ERROR" not in site.output()
    eventually(lambda: not thinker.is_running() or thinker.status() == psutil.STATUS_ZOMBIE, "the thinker to end")


def test_games_go_on_with_nobody_thinking_and_are_searched_once_a_worker_serves_the_queue(tmp_path):
    """Redis takes only TLS here, so this also shows that every process speaks it."""
    with (
        postgresql_server() as database,
        service(TlsRedis) as redis,
        Site(tmp_path, env={"DATABASE_URL": database, "REDIS_URL": redis.url}) as site,
        running([*WORKER, "celery", "--pool", "solo"], env=site.env, cwd=site.cwd),
    ):
        assert "hard" not in levels_that_played(site)
        with running([*WORKER, "thinking"], env=site.env, cwd=site.cwd) as worker:
            try:
                wait_for_a_searched_turn(site)
            finally:
                worker.terminate()  # A kill would leave its forked child behind.
                worker.wait()


def test_a_search_process_loads_numpy_before_it_reads_its_input():
    """In the other order, it would hang on Windows."""
    code = (
        "import sys; from buraco.bots.search import worker;"
        "worker.Thread = lambda **_options: sys.exit(str({'numpy', 'numba'} <= sys.modules.keys()));"
        "worker.main()"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False).stderr == "True\n"
