"""Which names `buraco serve --host` answers to."""

from types import SimpleNamespace

import pytest

from buraco_site import network


@pytest.mark.parametrize(
    ("host", "names"),
    [("0.0.0.0", ["192.0.2.7", "kitchen", "kitchen.local"]), ("127.0.0.2", ["127.0.0.2"]), ("::1", ["[::1]"])],
)
def test_the_machines_own_names_count_only_when_it_listens_everywhere(monkeypatch, host, names):
    addresses = ("127.0.0.1", "192.0.2.7", ("::1", 0, 0))
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=address) for address in addresses])
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: [adapter])
    monkeypatch.setattr(network.socket, "gethostname", lambda: "Kitchen")
    assert network.names_for(host) == names
