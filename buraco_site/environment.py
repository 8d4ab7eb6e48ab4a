"""What the settings take from outside the code: environment variables and the data folder."""

import os
import re
import secrets
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parseaddr
from ipaddress import IPv4Network, IPv6Address, IPv6Network, ip_network
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, parse_qsl, urlencode, urlsplit

import dj_database_url
import dj_email_url
from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock
from platformdirs import user_data_path

_TRUE = ("1", "true", "yes", "on")
_FALSE = ("0", "false", "no", "off")
_HOST = r"([a-z0-9._-]+|\[[0-9a-f:]+\])"
_IPV6_IN_URL = re.compile(r"(?<=\[).*(?=\])")
_QUOTED = re.compile(r"""^(?P<quote>["'])(?P<inside>.*)(?P=quote)$""")
_THOUSANDS_SEPARATOR = re.compile(r"[.,_ ](?=\d{3}(\D|$))")
_SMTP_OVER_TLS = 465
_SUBMISSION = 587
_LONGEST_MAIL_TIMEOUT = 86_400
_HOW_TO_ESCAPE = "In a password, write / as %2F, @ as %40, # as %23, ? as %3F, $ as %24 and % as %25."

names_read: set[str] = set()
"""Every variable that the settings have asked for."""
keys: dict[str, str] = {}
"""The site's keys, by the names of their files in the data folder."""


def text(name: str, default: str = "") -> str:
    """The variable's value, without the quotes that some readers of .env files leave on."""
    names_read.add(name)
    value = os.environ.get(name, "").strip()
    return _QUOTED.sub(r"\g<inside>", value) or default


def choice(name: str, choices: tuple[str, ...], default: str) -> str:
    value = text(name, default).lower()
    if value not in choices:
        raise ImproperlyConfigured(f"{name} is {value!r}. Set it to one of {', '.join(choices)}.")
    return value


def flag(name: str, default: bool = False) -> bool:
    value = text(name, str(default)).lower()
    if value not in (*_TRUE, *_FALSE):
        raise ImproperlyConfigured(f"{name} is {value!r}. Set it to true or false.")
    return value in _TRUE


def items(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def whole_number(name: str, default: int) -> int:
    digits = _THOUSANDS_SEPARATOR.sub("", text(name, str(default)))
    if not re.fullmatch(r"[1-9]\d{0,8}", digits):
        raise ImproperlyConfigured(f"{name} is {text(name)!r}. Set it to a whole number from 1 to 999999999.")
    return int(digits)


def origin(name: str) -> str:
    value = text(name).lower().removesuffix("/")
    if not value:
        return ""
    with suppress(ValueError):
        if re.fullmatch(rf"https?://{_HOST}(:\d+)?", value):
            # A browser sends an IPv6 address in its shortest form, however the link spells it.
            return _IPV6_IN_URL.sub(lambda found: str(IPv6Address(found[0])), value)
    raise ImproperlyConfigured(f"{name} is {value!r}. Set it to an address such as https://buraco.example.org.")


def host_names(name: str) -> list[str]:
    hosts = [host.lower() for host in items(name)]
    for host in hosts:
        # That excludes "*", which would let a page on any site open a player's socket.
        if not re.fullmatch(_HOST, host):
            raise ImproperlyConfigured(
                f"{name} has {host!r}. List each name, such as buraco.example.org, with no scheme, port or *."
            )
    return hosts


def networks(name: str, default: str) -> list[IPv4Network | IPv6Network]:
    try:
        found = [ip_network(item, strict=False) for item in items(name) or default.split()]
    except ValueError:
        raise ImproperlyConfigured(
            f"{name} is {text(name)!r}. List addresses such as 10.0.0.5 or 10.0.0.0/24."
        ) from None
    if any(network.prefixlen == 0 for network in found):
        raise ImproperlyConfigured(f"{name} covers every address, so anyone could pose as anyone. List only your own.")
    return found


def postgresql(name: str) -> dict[str, Any]:
    """An entry for Django's DATABASES, or an empty one if the variable is not set."""
    if not text(name):
        return {}
    with suppress(ValueError):
        values = dj_database_url.parse(text(name))
        # An unescaped / in the password leaves the @ in the database's name.
        has_name = values["NAME"] and "@" not in values["NAME"]
        if values["ENGINE"] == "django.db.backends.postgresql" and has_name:
            return dict(values)
    raise ImproperlyConfigured(
        f"{name} cannot be read. It looks like postgres://user:password@host/database. "
        f"{_HOW_TO_ESCAPE} Unset it for SQLite."
    )


def redis_url(name: str) -> str:
    if not text(name):
        return ""
    with suppress(ValueError):
        url = urlsplit(text(name))
        has_server = url.hostname and url.port != 0  # Reading a port that is not a number raises.
        is_database_a_number = re.fullmatch(r"(/\d*)?", url.path)
        if url.scheme in ("redis", "rediss") and has_server and is_database_a_number:
            # Celery would take a ; in the password for the start of a second server's address.
            return url._replace(netloc=url.netloc.replace(";", "%3B"), query=_redis_options(name, url)).geturl()
    raise ImproperlyConfigured(f"{name} cannot be read. It looks like redis://:password@host:6379/0. {_HOW_TO_ESCAPE}")


def _redis_options(name: str, url: SplitResult) -> str:
    """The URL's query, with the checks of TLS spelt out. Celery uses TLS only if they are, whatever the scheme."""
    options = dict(parse_qsl(url.query))
    if url.scheme == "redis":
        if any(option.startswith("ssl_") for option in options):
            raise ImproperlyConfigured(f"{name} has options for TLS. Begin it with rediss://, or remove them.")
        return url.query
    # Celery's manual writes CERT_REQUIRED, which the other clients do not know.
    check = options.get("ssl_cert_reqs", "required").lower().removeprefix("cert_")
    if check not in ("required", "optional", "none"):
        raise ImproperlyConfigured(f"{name} has ssl_cert_reqs={check}. Remove it, and the certificate is checked.")
    for option in ("ssl_ca_certs", "ssl_certfile", "ssl_keyfile"):
        if option in options and not os.access(options[option], os.R_OK):
            raise ImproperlyConfigured(f"{name} has {option}={options[option]}, and that file cannot be read.")
    defaults = {"ssl_check_hostname": "false" if check == "none" else "true"}
    return urlencode(defaults | options | {"ssl_cert_reqs": check})


def mail_server(name: str) -> dict[str, Any]:
    """Django's EMAIL_ settings from a URL, or none of them if it is not set."""
    if not text(name):
        return {}
    with suppress(ValueError):
        url = urlsplit(text(name))
        values = dj_email_url.parse(text(name))
        if url.port == _SMTP_OVER_TLS:
            values |= {"EMAIL_USE_SSL": True, "EMAIL_USE_TLS": False}
        elif url.port == _SUBMISSION and url.password and not {"tls", "ssl"} & dict(parse_qsl(url.query)).keys():
            values["EMAIL_USE_TLS"] = True
        backend = values.get("EMAIL_BACKEND")
        # An unescaped /, ? or # in the password leaves the @ after the host.
        has_server = url.hostname and "@" not in url.path + url.query + url.fragment
        if backend and (has_server or ".smtp." not in backend):
            _check_mail_server(name, values)
            return dict(values)
    # The value holds a password, so it is not repeated.
    raise ImproperlyConfigured(
        f"{name} cannot be read. It looks like submission://user:password@mail.example.org, and may end in "
        f"?timeout=300. {_HOW_TO_ESCAPE}"
    )


def _check_mail_server(name: str, values: Mapping[str, Any]) -> None:
    # Python's smtplib signs in with ASCII alone.
    if not f"{values['EMAIL_HOST_USER']}{values['EMAIL_HOST_PASSWORD']}".isascii():
        raise ImproperlyConfigured(
            f"The name or password in {name} has an accent or another character outside ASCII, and cannot be sent to "
            "a mail server, even percent-encoded. Change it at your mail provider, or make an app password there."
        )
    timeout = values["EMAIL_TIMEOUT"]
    if timeout is not None and not 1 <= timeout <= _LONGEST_MAIL_TIMEOUT:
        raise ImproperlyConfigured(f"{name} has timeout={timeout}. Give seconds, from 1 to {_LONGEST_MAIL_TIMEOUT}.")


def mail_domain(url: str) -> str:
    """The domain of the site's own mail address. An IPv6 address cannot be one, and push services refuse it too."""
    host = urlsplit(url).hostname
    return host if host and ":" not in host else "localhost"


def sender(name: str, default: str) -> str:
    value = text(name, default)
    _display_name, address = parseaddr(value)
    if "@" not in address:
        raise ImproperlyConfigured(f"{name} is {value!r}. Give it an address, as in Buraco <buraco@example.org>.")
    return value


def folder(name: str) -> Path | None:
    return Path(text(name)).expanduser().resolve() if text(name) else None


def data_dir() -> Path:
    """The folder for the database and the secret, made on first use."""
    path = folder("BURACO_DATA_DIR") or user_data_path("buraco", appauthor=False).resolve()
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise _unusable(path, error) from None
    return path


def stored_secret(file: Path) -> str:
    """A key that is generated once and kept in a file, unless a variable gives it, as on a site of several machines."""
    keys[file.name] = text(variable_for(file.name)) or _read_or_generate(file)
    return keys[file.name]


def replace_secret(file: Path, key: str) -> None:
    draft = file.with_suffix(".new")
    draft.touch(mode=0o600)
    draft.write_text(key)
    draft.replace(file)


def variable_for(key: str) -> str:
    return f"BURACO_{key.upper().replace('-', '_')}"


def _read_or_generate(file: Path) -> str:
    with suppress(OSError):  # Reading takes no lock, so that a backup can be made from a folder that is read-only.
        if key := file.read_text().strip():
            return key
    try:
        with FileLock(file.with_suffix(".lock")):
            file.touch(mode=0o600)
            if not file.read_text().strip():
                file.write_text(secrets.token_urlsafe(50))
            return file.read_text().strip()
    except OSError as error:
        raise _unusable(file.parent, error) from None


def _unusable(folder: Path, error: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"The data folder {folder} cannot be used: {error.strerror}. Set BURACO_DATA_DIR to a folder you can write to."
    )
