"""Caddy with the Caddyfile in deploy/, kept to loopback and to its own certificate authority."""

import ssl

from benchmarks.live.servers import ROOT, Server, free_port, installed

_ON_LOOPBACK = """
{{
    admin off
    default_bind 127.0.0.1
    http_port {plain_port}
    local_certs
    skip_install_trust
    ocsp_stapling off
"""


class Caddy(Server):
    def __init__(self, folder, web_port):
        port, self.plain_port = free_port(), free_port()
        self.url = f"https://localhost:{port}"
        options = _ON_LOOPBACK.format(plain_port=self.plain_port)
        caddyfile = folder / "Caddyfile"
        caddyfile.write_text((ROOT / "deploy/caddy/Caddyfile").read_text().replace("\n{\n", options, 1))
        env = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(folder))
        env |= {"SITE_ADDRESS": self.url, "SITE_UPSTREAM": f"127.0.0.1:{web_port}"}
        super().__init__([installed("caddy"), "run", "--config", caddyfile], folder / "caddy.log", port=port, env=env)
        self._authority = folder / "caddy/pki/authorities/local/root.crt"

    @property
    def trust(self):
        return ssl.create_default_context(cafile=self._authority)

    def is_ready(self):
        return super().is_ready() and "certificate obtained successfully" in self.output()
