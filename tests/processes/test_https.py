"""The proxies in deploy/: Caddy in front of the embedded site, and what nginx does by itself."""

import json

import httpx
import psutil
import pytest

from benchmarks.live.proxy import Proxy
from games.study.services import uploads
from tests.support.caddy import Caddy
from tests.support.http_player import HttpPlayer
from tests.support.servers import PATIENCE, Site, eventually, free_port, service

TOKEN = "sixteen-letters!"


@pytest.fixture(scope="module")
def behind_caddy(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("data"), env={"BURACO_METRICS_TOKEN": TOKEN, "BURACO_LOG_LEVEL": "info"})
    with service(Caddy, site.port) as caddy:
        site.env["BURACO_URL"] = caddy.url
        with site:
            yield site, caddy


def visit(proxy, address="127.0.0.1"):
    transport = httpx.HTTPTransport(verify=proxy.trust, local_address=address)
    return httpx.Client(base_url=proxy.url, transport=transport, timeout=PATIENCE)


def test_a_move_is_played_through_caddy_and_heard_on_the_socket(behind_caddy):
    _site, caddy = behind_caddy
    player = HttpPlayer(caddy.url)
    player.move_to(caddy.url, caddy.trust)
    player.start()
    page = player.my_turn()
    with player.socket() as socket:
        player.move(page)
        while (notice := json.loads(socket.recv(PATIENCE)))["version"] <= page.version:
            pass
    assert notice["version"] == player.table().version


def test_caddy_insists_on_tls_and_passes_on_the_visitors_real_address(behind_caddy):
    site, caddy = behind_caddy
    plain = httpx.get(f"http://localhost:{caddy.plain_port}/rules/", trust_env=False)
    assert (plain.status_code, plain.headers["location"]) == (308, f"{caddy.url}/rules/")
    visitor = visit(caddy, "127.0.0.9")
    response = visitor.get("/play/", headers={"X-Forwarded-For": "198.51.100.1", "X-Forwarded-Proto": "http"})
    assert ("Secure" in response.headers["set-cookie"], "strict-transport-security" in response.headers) == (True, True)
    eventually(lambda: "127.0.0.9 GET games:play 200" in site.output(), "the visitor's address in the log")
    assert visitor.get("/metrics", headers={"Authorization": f"Bearer {TOKEN}"}).status_code == 404


def test_caddy_lets_the_largest_upload_reach_the_site(behind_caddy):
    _site, caddy = behind_caddy
    response = visit(caddy).post("/play/", files={"record": bytes(uploads.MOST_BYTES)})
    assert response.status_code == 403  # The site's own answer to a form with no token.


def test_the_tests_caddy_listens_only_on_loopback(behind_caddy):
    _site, caddy = behind_caddy
    assert {socket.laddr.ip for socket in psutil.Process(caddy.process.pid).net_connections()} == {"127.0.0.1"}


@pytest.mark.parametrize(("kind", "upstream"), [(Caddy, int), (Proxy, lambda port: [port])], ids=["caddy", "nginx"])
def test_no_log_quotes_a_link_that_is_opened_while_the_site_is_down(kind, upstream):
    with service(kind, upstream(free_port())) as proxy:
        link = f"{proxy.url}/in/hunter2/?key=hunter2"
        assert visit(proxy).get(link, headers={"Referer": link}).status_code == 502
        httpx.get(f"http://localhost:{proxy.plain_port}/in/hunter2/", trust_env=False)

        def logs():
            return "".join(log.read_text() for log in proxy.log.parent.glob("*.log"))

        eventually(lambda: '"status":502' in logs() or "GET 502" in logs(), "the failure in the log")
        assert "hunter2" not in logs()


def test_nginx_answers_certificate_challenges_and_listens_on_ipv6():
    with service(Proxy, [free_port()]) as nginx:
        challenge = nginx.log.parent / ".well-known/acme-challenge/token"
        challenge.parent.mkdir(parents=True)
        challenge.write_text("proof")
        for host in ("127.0.0.1", "[::1]"):
            with httpx.Client(base_url=f"http://{host}:{nginx.plain_port}", verify=nginx.trust, trust_env=False) as web:
                assert web.get("/.well-known/acme-challenge/token").text == "proof"
                assert web.get("/rules/").headers["location"] == f"https://{host}/rules/"
                assert web.get(f"https://{host}:{nginx.port}/metrics").status_code == 404
