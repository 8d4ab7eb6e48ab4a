"""Which addresses are of any use on someone else's device."""

from ipaddress import ip_address
from urllib.parse import urlsplit


def is_only_local(url: str) -> bool:
    """Whether the URL means “this computer” wherever it is opened."""
    host = urlsplit(url).hostname or ""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.rsplit(".", 1)[-1] == "localhost"
