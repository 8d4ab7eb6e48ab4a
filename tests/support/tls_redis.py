"""A Redis server that speaks nothing but TLS, and wants a password."""

from benchmarks.live.servers import Redis
from tests.support.certificates import Certificate


class TlsRedis(Redis):
    def __init__(self, logs):
        super().__init__(logs)
        self.certificate = Certificate.make(logs)
        self.command += ["--port", "0", "--tls-port", str(self.port), "--tls-auth-clients", "no"]
        self.command += ["--tls-cert-file", str(self.certificate.file), "--tls-key-file", str(self.certificate.key)]
        self.command += ["--requirepass", "hunter;2$"]
        self.url = f"rediss://:hunter;2%24@127.0.0.1:{self.port}/0?ssl_ca_certs={self.certificate.file}"
