"""The policy lets a page open its own socket, and no other."""

import pytest

from tests.support.servers import Site


def connect_sources(response):
    directives = (directive.split() for directive in response.headers["content-security-policy"].split(";"))
    return {name: sources for name, *sources in directives}["connect-src"]


@pytest.mark.django_db  # The page that refuses a host shows the site's name.
@pytest.mark.parametrize(
    ("host", "is_secure", "sockets"),
    [
        ("localhost:8000", False, ["ws://localhost:8000"]),
        ("buraco.example.org", True, ["wss://buraco.example.org"]),
        ("buraco.example.org:8443", True, ["wss://buraco.example.org:8443"]),
        ("[::1]:8000", False, []),
        ("elsewhere.example", False, []),
        ("localhost; script-src *", False, []),
    ],
)
def test_the_policy_names_the_socket_at_the_address_that_was_asked_for(client, settings, host, is_secure, sockets):
    settings.ALLOWED_HOSTS = ["localhost", "buraco.example.org", "[::1]"]
    response = client.get("/robots.txt", headers={"Host": host}, secure=is_secure)
    assert connect_sources(response) == ["'self'", *sockets]


def test_behind_a_proxy_it_names_the_public_address(data_dir):
    with Site(data_dir, env={"BURACO_URL": "https://buraco.example.org:8443"}) as site:
        response = site.get("/rules/", Host="buraco.example.org:8443", **{"X-Forwarded-Host": "elsewhere.example"})
    assert connect_sources(response) == ["'self'", "wss://buraco.example.org:8443"]
