"""The names by which other devices can reach this machine."""

import socket
from ipaddress import ip_address

import ifaddr

EVERY_INTERFACE = ("0.0.0.0", "::")  # noqa: S104


def as_url_host(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def own_addresses() -> list[str]:
    """The IPv4 address of each network that this machine is on."""
    addresses = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str))
    return [text for text in addresses if not (ip_address(text).is_loopback or ip_address(text).is_link_local)]


def names_for(host: str) -> list[str]:
    """What a browser may call a server that listens on `host`."""
    if host not in EVERY_INTERFACE:
        return [as_url_host(host)]
    name = socket.gethostname().lower()
    return [*own_addresses(), name, f"{name.removesuffix('.local')}.local"]
