"""What the settings take from outside the code: environment variables and the data folder."""

import os
import re
import secrets
from contextlib import suppress
from pathlib import Path
from typing import Any

import dj_email_url
from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock
from platformdirs import user_data_path

_TRUE, _FALSE = ("1", "true", "yes", "on"), ("", "0", "false", "no", "off")


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def flag(name: str) -> bool:
    value = text(name).lower()
    if value not in (*_TRUE, *_FALSE):
        raise ImproperlyConfigured(f"{name} is {value!r}. Set it to true or false.")
    return value in _TRUE


def items(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def whole_number(name: str, default: int) -> int:
    digits = re.sub(r"[.,_ ](?=\d{3}(\D|$))", "", text(name, str(default)))
    if not re.fullmatch(r"[1-9]\d{0,8}", digits):
        raise ImproperlyConfigured(f"{name} is {text(name)!r}. Set it to a whole number from 1 to 999999999.")
    return int(digits)


def origin(name: str) -> str:
    value = text(name).lower().removesuffix("/")
    if value and not re.fullmatch(r"https?://([a-z0-9.-]+|\[[0-9a-f:]+\])(:\d+)?", value):
        raise ImproperlyConfigured(f"{name} is {value!r}. Set it to an address such as https://buraco.example.org.")
    return value


def mail_server(name: str) -> dict[str, Any]:
    """Django's EMAIL_ settings from a URL, or none of them if it is not set."""
    if not text(name):
        return {}
    with suppress(ValueError):
        if "EMAIL_BACKEND" in (values := dj_email_url.parse(text(name))):
            return dict(values)
    # The value holds a password, so it is not repeated.
    raise ImproperlyConfigured(f"{name} cannot be read. It looks like submission://user:password@mail.example.org.")


def data_dir() -> Path:
    """The folder for the database and the secret, made on first use."""
    folder = Path(text("BURACO_DATA_DIR") or user_data_path("buraco", appauthor=False)).expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise _unusable(folder, error) from None
    return folder


def stored_secret(file: Path) -> str:
    """A secret that is generated once and then kept, readable by its owner alone."""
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
