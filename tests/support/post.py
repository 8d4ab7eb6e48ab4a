"""A real SMTP server and a mock push service, each on a free loopback port."""

import asyncio
import json
import re
import secrets
from base64 import urlsafe_b64decode, urlsafe_b64encode
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import http_ece
from aiosmtpd.controller import Controller
from allauth.account.models import EmailAddress
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from accounts.inbox.dispatcher import Dispatcher
from tests.support.servers import PATIENCE, free_port


def deliver():
    """Do what a worker would, and wait for the end. Mails go one by one, and so in order, however busy the machine."""
    dispatcher = Dispatcher(mail_head_start=PATIENCE)
    while dispatcher.step():
        dispatcher.wait()


def give_address(member, *, verified=True):
    address = f"player{member.user.id}@example.org"
    EmailAddress.objects.create(user=member.user, email=address, primary=True, verified=verified)
    return address


def links_in(mail):
    return re.findall(r"https?://\S+", mail.get_content())


class MailServer:
    """`refusals` maps MAIL, RCPT or DATA to the reply that the command gets. `calls` counts attempts.

    It takes a mail for an address in `slow_for`, and says so only once the address is removed. Options are aiosmtpd's.
    """

    def __init__(self, **options):
        self.slow_for = set()
        self._options = {"server_hostname": "localhost", "ready_timeout": PATIENCE, **options}
        self.port, self.refusals, self.calls, self.received = free_port(), {}, 0, []
        self._controller = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_exception):
        self.stop()

    def start(self):
        self._controller = Controller(self, "127.0.0.1", self.port, **self._options)
        self._controller.start()

    def stop(self):
        if self._controller:
            self._controller.stop()
            self._controller = None

    def use_in(self, settings):
        settings.MAIL_ENABLED, settings.EMAIL_BACKEND = True, "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", self.port

    def collect(self):
        """Do what the worker would, and return the mail that has come since the last call."""
        deliver()
        mails, self.received = self.received, []
        return mails

    def subjects(self):
        return [mail["Subject"].removeprefix("Buraco: ") for mail in self.collect()]

    async def handle_MAIL(self, server, session, envelope, address, options):  # noqa: N802
        self.calls += 1
        envelope.mail_from = None if "MAIL" in self.refusals else address
        return self.refusals.get("MAIL", "250 OK")

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        envelope.rcpt_tos.append(address)
        return self.refusals.get("RCPT", "250 OK")

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        if "DATA" not in self.refusals:
            mail = message_from_bytes(envelope.content, policy=policy.default)
            mail.recipients = envelope.rcpt_tos
            self.received.append(mail)
        while self.slow_for.intersection(envelope.rcpt_tos):
            await asyncio.sleep(0.01)
        return self.refusals.get("DATA", "250 OK")


class Device:
    """A browser's subscription. Its push service answers with `status`, while `is_answering` is set."""

    def __init__(self, endpoint):
        self.endpoint, self.status, self.calls, self.received = endpoint, 201, 0, []
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self.is_answering = Event()
        self.is_answering.set()

    def form(self, point_format=PublicFormat.UncompressedPoint):
        point = self._key.public_key().public_bytes(Encoding.X962, point_format)
        return {"endpoint": self.endpoint, "p256dh": _encode(point), "auth": _encode(self._auth)}

    def collect(self):
        """Do what the worker would, and return the messages that have come since the last call, decrypted."""
        deliver()
        requests, self.received = self.received, []
        return [
            json.loads(http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth))
            | {"vapid": _verified(headers["Authorization"])}
            for headers, body in requests
        ]


class PushService(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _PushHandler)
        self.url, self.devices = f"http://127.0.0.1:{self.server_port}", {}

    def __enter__(self):
        Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_exception):
        for device in self.devices.values():
            device.is_answering.set()
        self.shutdown()
        self.server_close()

    def new_device(self):
        path = f"/send/{secrets.token_hex(8)}"
        self.devices[path] = Device(self.url + path)
        return self.devices[path]

    def subscribe(self, member):
        device = self.new_device()
        assert member.client.post("/settings/notifications/subscribe/", device.form()).status_code == 204
        return device


class _PushHandler(BaseHTTPRequestHandler):
    def do_POST(self):
        device, body = self.server.devices[self.path], self.rfile.read(int(self.headers["Content-Length"]))
        device.calls += 1
        device.is_answering.wait()
        if device.status == 201:
            device.received.append((self.headers, body))
        self.send_response(device.status)
        self.send_header("Location", self.path)
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_arguments):
        pass


def _verified(authorization):
    """The claims of a VAPID header, and the key that has been checked to have signed them."""
    token, key = re.fullmatch(r"vapid t=(\S+?), ?k=(\S+)", authorization).groups()
    signed, signature = token.rsplit(".", 1)
    numbers = (int.from_bytes(half) for half in (_decode(signature)[:32], _decode(signature)[32:]))
    signer = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _decode(key))
    signer.verify(encode_dss_signature(*numbers), signed.encode(), ec.ECDSA(hashes.SHA256()))
    return json.loads(_decode(signed.split(".")[1])) | {"key": key}


def _encode(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def _decode(text):
    return urlsafe_b64decode(text + "==")
