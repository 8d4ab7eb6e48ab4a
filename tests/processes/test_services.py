"""The site as deploy/ runs it: nginx with TLS, two web processes, a worker and a beat, on PostgreSQL and Redis."""

import json
import re

import httpx
import pytest

from benchmarks.live.sites import ServicesSite
from tests.support.http_player import HttpPlayer
from tests.support.members import PASSWORD
from tests.support.post import MailServer
from tests.support.reading import Page
from tests.support.servers import PATIENCE, Site, eventually, service

TOKEN = "sixteen-letters!"


def monitored_site(folder, post):
    site = ServicesSite(folder)
    site.env |= {"BURACO_METRICS_TOKEN": TOKEN, "BURACO_LOG_LEVEL": "info"}
    site.env["EMAIL_URL"] = f"smtp://127.0.0.1:{post.port}"
    return site


@pytest.fixture(scope="module")
def post():
    with MailServer() as server:
        yield server


@pytest.fixture(scope="module")
def public(post):
    with service(monitored_site, post) as site:
        yield site


def visit(site, address="127.0.0.1"):
    transport = httpx.HTTPTransport(verify=site.trust, local_address=address)
    return httpx.Client(base_url=site.url, transport=transport, timeout=PATIENCE)


def ask_directly(web, path, **headers):
    return httpx.get(f"http://127.0.0.1:{web.port}{path}", headers=headers, trust_env=False, timeout=PATIENCE)


def test_a_site_moves_from_sqlite_in_mid_game_and_plays_on_across_two_web_processes(public, data_dir):
    with Site(data_dir, env={"BURACO_SECRET_KEY": (public.folder / "data/secret-key").read_text()}) as laptop:
        player = HttpPlayer(laptop.url)
        player.start("quick")
        player.move(player.my_turn())
        hand = player.table().hand
        assert laptop.run("backup", data_dir / "site.zip").returncode == 0
    restored = public.run("restore", data_dir / "site.zip")
    assert (restored.returncode, "No faults" in restored.stdout) == (0, True), restored.stderr

    player.move_to(public.url, public.trust)
    assert player.table().hand == hand
    with player.socket() as socket:
        while not player.move(player.my_turn()).startswith("discard"):
            pass
        after_the_computer = player.my_turn().version
        while json.loads(socket.recv(PATIENCE)).get("version", 0) < after_the_computer:
            pass
    assert player.play_to_the_end().sheet()
    assert public.run("audit").returncode == 0

    for web in public.webs:
        metrics = ask_directly(web, "/metrics", Authorization=f"Bearer {TOKEN}").text
        assert re.search(r'buraco_request_seconds_count{method="POST",status="303",view="games:table"} [1-9]', metrics)
        assert 'buraco_queued_tasks{queue="thinking"}' in metrics
        assert ("POST games:table 303" in web.output(), "Traceback" in web.output()) == (True, False)
    assert not (public.folder / "data/buraco.sqlite3").exists()


def test_both_web_processes_show_the_same_table_and_obey_a_sign_out_at_once(public):
    player = HttpPlayer(public.url)
    player.move_to(public.url, public.trust)
    assert player.post("/accounts/signup/", username="dino", password1=PASSWORD, password2=PASSWORD).status_code == 302
    player.start("quick")
    cookies = player.client.cookies
    headers = {"Cookie": f"sessionid={cookies['sessionid']}", "HX-Request": "true", "X-CSRFToken": cookies["csrftoken"]}
    for _move in range(6):  # The proxy sends each move to one process, and the other has to learn of it.
        page = player.my_turn()
        first, second = (ask_directly(web, player.game, **headers).raise_for_status().text for web in public.webs)
        assert (first, Page(first).version) == (second, page.version)
        player.move(page)
    assert player.post("/accounts/logout/").status_code == 302
    assert [ask_directly(web, player.game, **headers).status_code for web in public.webs] == [404, 404]


def test_the_proxy_insists_on_tls_and_passes_on_the_visitors_real_address(public):
    plain = httpx.get(f"http://127.0.0.1:{public.proxy.plain_port}/rules/", trust_env=False)
    assert (plain.status_code, plain.headers["location"]) == (301, "https://127.0.0.1/rules/")
    visitor = visit(public, "127.0.0.9")
    response = visitor.get("/play/", headers={"X-Forwarded-For": "198.51.100.1", "X-Forwarded-Proto": "http"})
    assert ("Secure" in response.headers["set-cookie"], "strict-transport-security" in response.headers) == (True, True)
    assert "127.0.0.9 GET games:play 200" in "".join(web.output() for web in public.webs)
    assert visitor.get("/metrics", headers={"Authorization": f"Bearer {TOKEN}"}).status_code == 404
    assert visitor.get("/static/css/table.css").status_code == 200


def test_more_hanging_mails_than_the_worker_has_processes_hold_up_no_computer(public, post):
    names = ("ana", "bruno", "carla")
    post.slow_for = {f"{name}@example.org" for name in names}
    for name in names:
        player = HttpPlayer(public.url)
        player.move_to(public.url, public.trust)
        form = {"username": name, "password1": PASSWORD, "password2": PASSWORD, "email": f"{name}@example.org"}
        assert player.post("/accounts/signup/", **form).status_code == 302
    eventually(lambda: len(post.received) == len(names), "every mail to hang")
    player.start()
    while not player.move(before := player.my_turn()).startswith("discard"):
        pass
    assert player.my_turn().version > before.version + 1
    post.slow_for.clear()


def test_with_redis_frozen_a_move_is_played_and_open_pages_are_told_to_catch_up(public):
    player = HttpPlayer(public.url)
    player.move_to(public.url, public.trust)
    player.start()
    page = player.my_turn()
    with player.socket() as socket:
        public.redis.freeze()
        try:
            player.move(page)
            while json.loads(socket.recv(PATIENCE)) != {"catch_up": True}:
                pass
            assert player.table().version > page.version
        finally:
            public.redis.thaw()


@pytest.mark.parametrize(("server", "finding"), [("redis", "broker: failing"), ("postgresql", "database: failing")])
def test_health_names_the_part_that_is_down_and_recovers(public, server, finding):
    visitor = visit(public)
    eventually(lambda: visitor.get("/healthz").is_success, "a healthy site")
    getattr(public, server).kill()
    try:
        response = eventually(lambda: (got := visitor.get("/healthz")).is_error and got, "the failure to show")
    finally:
        getattr(public, server).start()
    assert (response.status_code, finding in response.text) == (503, True)
    eventually(lambda: all(ask_directly(web, "/healthz").is_success for web in public.webs), "the site to recover")
