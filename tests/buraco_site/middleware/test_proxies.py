"""Whose word is taken for a visitor's address."""

from ipaddress import ip_network

import pytest
from asgiref.sync import async_to_sync

from buraco_site.middleware.proxies import ProxyMiddleware

VISITOR, FORGED = "203.0.113.7", "198.51.100.1"


def seen(peer, kind="http", **headers):
    scopes = []

    async def application(scope, _receive, _send):
        scopes.append(scope)

    lines = [(f"x-forwarded-{name.rstrip('_')}".encode(), value.encode()) for name, value in headers.items()]
    middleware = ProxyMiddleware(application, [ip_network("10.0.0.0/24"), ip_network("::1")], scheme="https")
    async_to_sync(middleware)({"type": kind, "scheme": "http", "client": (peer, 1), "headers": lines}, None, None)
    return scopes[0]["client"][0], scopes[0]["scheme"]


@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        ("10.0.0.1", VISITOR, VISITOR),
        ("10.0.0.1", f"{FORGED}, {VISITOR}", VISITOR),
        ("10.0.0.1", f"{FORGED}, {VISITOR}, 10.0.0.2", VISITOR),
        ("::ffff:10.0.0.1", "2001:DB8::0001", "2001:db8::1"),
        ("::1", f"{FORGED}, unknown", "::1"),
        ("10.0.0.1", "", "10.0.0.1"),
        (VISITOR, FORGED, VISITOR),
    ],
)
def test_the_client_is_the_first_stranger_from_the_end(peer, forwarded, client):
    assert seen(peer, for_=forwarded)[0] == seen(peer, "websocket", for_=forwarded)[0] == client


def test_only_a_proxy_can_say_that_a_request_was_encrypted():
    assert seen("10.0.0.1", proto="http")[1] == seen(VISITOR, proto="https")[1] == "http"
    assert seen("10.0.0.1", proto="https")[1] == seen("10.0.0.1")[1] == "https"
    assert seen("10.0.0.1", "websocket")[1] == "wss"


def test_a_proxy_that_is_not_listed_is_pointed_out(caplog):
    seen("192.0.2.9", for_=VISITOR)
    assert "192.0.2.9 forwards requests for others. If it is your proxy, add it to BURACO_PROXIES" in caplog.text
