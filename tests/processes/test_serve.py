"""`buraco serve` as a host meets it."""

import json
import random
import re
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from websockets.exceptions import ConnectionClosedError, InvalidStatus

from buraco_site.backups import archive
from tests.support.http_player import HttpPlayer
from tests.support.servers import PATIENCE, Site, eventually, free_port


def test_it_is_safe_by_default(site):
    assert f"Buraco is ready at {site.url}/" in site.output()
    assert site.python("from django.conf import settings; print(settings.DEBUG)") == "False"
    assert (site.data_dir / "secret-key").stat().st_mode & 0o077 == 0
    assert httpx.get(site.url, headers={"Host": "elsewhere.example"}, trust_env=False).status_code == 400


@pytest.mark.parametrize("command", [("serve", "--port"), ("runserver",)])
def test_a_second_server_on_the_same_data_is_refused(site, command):
    result = site.run(*command, str(free_port()))
    assert (result.returncode, "already running" in result.stderr) == (1, True)


def test_a_port_in_use_is_explained(site, data_dir):
    result = Site(data_dir).run("serve", "--port", str(site.port))
    assert (result.returncode, "Choose another with --port" in result.stderr) == (1, True)


@pytest.mark.parametrize(("name", "value"), [("BURACO_DEBUG", "maybe"), ("BURACO_DATA_DIR", f"{__file__}/data")])
def test_a_wrong_setting_is_named(tmp_path, name, value):
    result = Site(tmp_path, env={name: value}).run("serve")
    assert (result.returncode, name in result.stderr, "Traceback" in result.stderr) == (1, True, False)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_stops_cleanly(data_dir, stop):
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores it, and so would the site.
    with Site(data_dir) as site:
        player = HttpPlayer(site.url)
        player.start(players=4)
        with player.socket():
            site.process.send_signal(stop)
            assert site.process.wait(PATIENCE) == 0
        assert "Traceback" not in site.output()


def test_the_socket_tells_the_version_and_nothing_else(site):
    player = HttpPlayer(site.url)
    player.start()
    page = player.my_turn()
    with player.socket() as socket:
        player.move(page)
        while (notice := json.loads(socket.recv(PATIENCE)))["version"] <= page.version:
            pass
        assert notice == {"game": player.game.split("/")[2], "version": player.table().version}
        socket.send("x" * 2000)
        with pytest.raises(ConnectionClosedError):
            socket.recv(PATIENCE)


def test_the_socket_refuses_strangers_and_other_origins(site):
    player = HttpPlayer(site.url)
    with pytest.raises(InvalidStatus), player.socket():
        pass
    player.start()
    with pytest.raises(InvalidStatus), player.socket(origin="http://elsewhere.example"):
        pass


def test_one_move_sent_many_times_at_once_is_played_once(site):
    player = HttpPlayer(site.url)
    player.start()
    page = player.my_turn()
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda _: player.post(player.game, version=page.version, action="draw"), range(8)))
    assert sorted(answer.status_code for answer in answers) == [303, *[409] * 7]
    assert len(player.table().hand) == 12


def test_kills_lose_no_acknowledged_move_and_the_game_carries_on(data_dir):
    chance, acknowledged = random.Random(1), []
    with Site(data_dir) as site:
        player = HttpPlayer(site.url)
        player.start("open", players=4, level="medium")
        for _kill in range(5):
            acknowledged.append(player.move(player.my_turn()))
            while not acknowledged[-1].startswith("discard") and not player.table().is_over:
                acknowledged.append(player.move(player.my_turn()))
            time.sleep(chance.random() * 0.08)  # Somewhere in the three computers' turns.
            site.kill()
            site.start()
        player.my_turn()
        stored = site.python("from games.models import Move; print(*Move.objects.filter(seat=0), sep='\\n')")
    assert stored.splitlines() == acknowledged


def test_a_backup_that_fell_due_while_the_site_was_off_is_made_at_its_start(data_dir, tmp_path):
    site = Site(data_dir, env={"BURACO_BACKUP_DIR": str(tmp_path / "copies")})
    site.python("from accounts.models import User; User.objects.create_user('Ana')")
    with site:
        (backup,) = eventually(lambda: list(tmp_path.glob("copies/nightly-*.zip")), "the backup")
    with archive.reading(backup) as copy:
        assert b"Ana" in b"".join(copy.rows("accounts_user"))


def test_a_deadline_holds_with_no_page_open(site):
    player = HttpPlayer(site.url)
    password = "a long quiet evening"
    player.post("/accounts/signup/", username="Late Riser", password1=password, password2=password)
    table = player.post("/lobby/new/", private="on", clock="live").headers["location"]
    player.game = player.post(f"{table}start/").headers["location"]
    player.my_turn()
    site.python(
        "from django.db.models.functions import Now; from games.models import Game;"
        f"Game.objects.filter(id={player.game.split('/')[2]!r}).update(deadline=Now(), wake_at=Now())"
    )
    eventually(lambda: "Your time ran out" in player.table().text(".log"), "the sweep to play the turn")


def test_runserver_plays_the_computers_turns_too(tmp_path):
    site = Site(tmp_path, command=[sys.executable, "manage.py"])
    assert site.run("migrate").returncode == 0
    site.start("runserver", "--noreload", str(site.port))
    try:
        player = HttpPlayer(site.url)
        player.start("quick")
        assert player.play_to_the_end().sheet()
    finally:
        site.kill()


def test_a_site_with_no_admin_prints_a_link_to_its_set_up_page(site):
    path = eventually(lambda: re.search(rf"{site.url}(/set-up/\S+)", site.output()), "the link")[1]
    assert "Your admin account" in site.get(path).text
