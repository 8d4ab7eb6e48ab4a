"""A body over the limit is refused as it arrives, with the site's own page."""

import socket

import httpx
import psutil
import pytest

from benchmarks.live.proxy import Proxy
from buraco_site.backends.body_limit import MOST_BYTES_WITH_A_FILE
from tests.support.caddy import Caddy
from tests.support.servers import PATIENCE, service

MEGABYTE = bytes(1_000_000)
FILE = {"Content-Type": "multipart/form-data; boundary=x"}
REFUSAL = "This site takes no file over 500 KB, and no text over 100 KB."


def post(url, content, headers, trust=True):
    return httpx.post(url, content=content, headers=headers, verify=trust, trust_env=False, timeout=PATIENCE)


def video(megabytes):
    return (MEGABYTE for _each in range(megabytes))


@pytest.mark.parametrize("length", [{"Content-Length": "60000000"}, {}], ids=["with a length", "in chunks"])
@pytest.mark.parametrize("path", ["/replay/", "/static/icon.svg"])
def test_a_video_is_refused_and_never_stored(site, path, length):
    site.get("/too-large/")
    server = psutil.Process(site.process.pid)
    before = server.memory_info().rss
    response = post(f"{site.url}{path}", video(60), FILE | length)
    assert (response.status_code, REFUSAL in response.text) == (413, True)
    assert server.memory_info().rss - before < 20_000_000


@pytest.mark.parametrize(
    "start",
    [
        b"Content-Length: 60000000\r\nExpect: 100-continue\r\n\r\n",
        b"Transfer-Encoding: chunked\r\n\r\n3938700\r\n" + bytes(200_000),
    ],
    ids=["with a length", "in chunks"],
)
def test_the_refusal_does_not_wait_for_the_rest(site, start):
    with socket.create_connection(("127.0.0.1", site.port), PATIENCE) as connection:
        connection.sendall(b"POST /replay/ HTTP/1.1\r\nHost: localhost\r\n" + start)
        with connection.makefile("rb") as stream:
            answer = stream.read()
    assert answer.startswith(b"HTTP/1.1 413 ")
    assert REFUSAL.encode() in answer


@pytest.mark.parametrize(("headers", "limit"), [(FILE, MOST_BYTES_WITH_A_FILE), ({}, 100_000)])
def test_the_limit_is_exact(site, headers, limit):
    for send in (bytes, lambda size: iter([bytes(size)])):
        statuses = [post(f"{site.url}/replay/", send(size), headers).status_code for size in (limit, limit + 1)]
        assert statuses[0] in (400, 403)  # It reaches the site, which finds no form in it.
        assert statuses[1] == 413


@pytest.mark.parametrize(("kind", "upstream"), [(Caddy, int), (Proxy, lambda port: [port])], ids=["caddy", "nginx"])
def test_a_proxy_shows_the_same_page(site, kind, upstream):
    with service(kind, upstream(site.port)) as proxy:
        for length in ({"Content-Length": "2000000"}, {}):
            response = post(f"{proxy.url}/replay/", video(2), FILE | length, proxy.trust)
            assert (response.status_code, REFUSAL in response.text) == (413, True)
