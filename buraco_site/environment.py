"""What the settings take from outside the code: environment variables and the data folder."""

import os
import secrets
from pathlib import Path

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
