"""Certificates for servers on loopback."""

import ssl
import subprocess
from pathlib import Path
from typing import NamedTuple

_SELF_SIGNED = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=buraco -days 2"


class Certificate(NamedTuple):
    """It is its own authority, and is for 127.0.0.1 alone: not for localhost."""

    file: Path
    key: Path

    @classmethod
    def make(cls, folder):
        file, key = folder / "certificate.pem", folder / "key.pem"
        options = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", file, "-keyout", key]
        subprocess.run([*_SELF_SIGNED.split(), *options], check=True, capture_output=True)
        return cls(file, key)

    def server_context(self):
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        context.load_cert_chain(self.file, self.key)
        return context
