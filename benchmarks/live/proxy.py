"""nginx with the configuration in deploy/, changed only in its ports and paths."""

import re
import ssl
import subprocess
from collections.abc import Sequence
from pathlib import Path

from .servers import ROOT, Server, free_port, installed

_SELF_SIGNED = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=buraco -days 2"
_MAIN = """daemon off; master_process off; pid nginx.pid; error_log stderr;
events {{ worker_connections 4096; }}
http {{ access_log off; {temporary} include upstream.conf; include site.conf; }}
"""


class Proxy(Server):
    def __init__(self, folder: Path, web_ports: Sequence[int]) -> None:
        command = [installed("nginx", Path("/usr/sbin")), "-e", "stderr", "-p", folder, "-c", folder / "nginx.conf"]
        super().__init__(command, folder / "nginx.log", port=free_port())
        self.url = f"https://127.0.0.1:{self.port}"
        self.plain_port = free_port()
        self._write_configuration(folder, web_ports)
        self.trust = _make_certificate(folder)

    def _write_configuration(self, folder: Path, web_ports: Sequence[int]) -> None:
        site = (ROOT / "deploy/nginx/site.conf").read_text()
        for usual, port in ((80, self.plain_port), (443, self.port)):
            site = site.replace(f"listen {usual}", f"listen 127.0.0.1:{port}")
            site = site.replace(f"listen [::]:{usual}", f"listen [::1]:{port}")
        (folder / "site.conf").write_text(re.sub("/etc/buraco/tls|/var/log/nginx|/var/www/html", str(folder), site))

        upstream = (ROOT / "deploy/nginx/upstream.conf").read_text()
        # Each line keeps the options of the file's own, which are the pattern's second group.
        servers = "".join(rf"server 127.0.0.1:{port} \2\n" for port in web_ports)
        (folder / "upstream.conf").write_text(re.sub(r"( +server \S+ (.*)\n)+", servers, upstream))

        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        temporary = "".join(f"{kind}_temp_path tmp;" for kind in kinds)
        (folder / "nginx.conf").write_text(_MAIN.format(temporary=temporary))


def _make_certificate(folder: Path) -> ssl.SSLContext:
    files = ["-addext", "subjectAltName=IP:127.0.0.1,IP:::1", "-keyout", "privkey.pem", "-out", "fullchain.pem"]
    command = [str(installed("openssl")), *_SELF_SIGNED.split(), *files]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)  # noqa: S603
    return ssl.create_default_context(cafile=folder / "fullchain.pem")
