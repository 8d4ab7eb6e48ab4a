"""The dashboard's checklist, against servers on loopback."""

import ssl
from contextlib import contextmanager
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer
from ipaddress import ip_address
from threading import Thread

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from django.test import Client
from django.utils import timezone

from accounts.inbox import account_mail
from common import last_backup
from moderation.models import CheckResult
from tests.support.members import Member
from tests.support.post import MailServer, give_address
from tests.support.reading import Page
from tests.support.servers import free_port


@pytest.fixture
def host(time, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    settings.SITE_URL = f"http://127.0.0.1:{free_port()}"
    return Member("Host", is_staff=True, is_superuser=True)


def press(host, kind, **more):
    return Page(host.client.post("/admin/check/", {"kind": kind} | more, follow=True).text)


@contextmanager
def proxy(settings, body=None, *, certificate=None):
    """Stands at the site's address, and answers with `body` or else with what the site does. Yields the paths asked."""
    body, asked = body or Client().get("/fingerprint").content, []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_response(302 if body == b"moved" else 200)
            self.send_header("Location", "/elsewhere")
            self.end_headers()
            self.wfile.write(body)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(certificate)
            server.socket = context.wrap_socket(server.socket, server_side=True)
        settings.SITE_URL = f"{'https' if certificate else 'http'}://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield asked
        finally:
            server.shutdown()


@pytest.fixture
def certificate(tmp_path):
    """A self-signed one for 127.0.0.1, with its key. It is valid by the real clock as well as by the test's."""
    key = ec.generate_private_key(ec.SECP256R1())
    name, now = x509.Name.from_rfc4514_string("CN=Test"), timezone.now()
    decade = timedelta(days=3650)
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - decade, now + 5 * decade)
    builder = builder.add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))]), False)
    pem, file = serialization.Encoding.PEM, tmp_path / "site.pem"
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    file.write_bytes(builder.sign(key, hashes.SHA256()).public_bytes(pem) + secret)
    return file


def test_nothing_is_ticked_untested_and_only_a_host_sees_the_list(host, mira):
    assert host.read("/admin/", "#checklist summary") == "Checklist: 0 of 4 working"
    assert mira.read("/admin/", "#checklist") == ""
    assert mira.client.post("/admin/check/", {"kind": "address"}).status_code == 403


def test_the_address_must_be_answered_by_this_very_site(host, settings):
    assert "Nothing answered" in press(host, "address").text("#check-address.failed")
    with proxy(settings, b"moved") as asked:
        assert "it was not this site" in press(host, "address").text("#check-address.failed")
    assert asked == ["/fingerprint"]
    with proxy(settings):
        page = press(host, "address")
    assert "The site reached itself there. Only this computer can open" in page.text("#check-address.to-do")
    assert not page.soup.select(".qr-code")


def test_a_result_counts_only_for_the_address_that_was_tested(host, settings):
    settings.SITE_URL = "https://club.example.org"
    CheckResult.objects.create(kind="address", target=settings.SITE_URL, outcome="passed", tested_at=timezone.now())
    page = Page(host.client.get("/admin/").text)
    assert page.text("#checklist summary") == "Checklist: 2 of 4 working"
    assert page.soup.select_one(".qr-code")["aria-label"] == settings.SITE_URL
    settings.SITE_URL = "https://new.example.org"
    assert host.read("/admin/", "#checklist summary") == "Checklist: 0 of 4 working"


def test_https_needs_a_trusted_certificate(host, settings, certificate, monkeypatch):
    with proxy(settings, certificate=certificate):
        assert "is not trusted" in press(host, "address").text("#check-https.failed")
        monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(certificate))
        assert "was valid" in press(host, "address").text("#check-https.done")


def test_a_test_mail_goes_to_the_host_and_says_what_the_server_answered(host, settings):
    assert "set EMAIL_URL" in host.read("/admin/", "#check-mail")
    with MailServer() as server:
        server.use_in(settings)
        assert "an address on your account" in press(host, "mail").text(".messagelist")
        address = give_address(host, verified=False)
        server.refusals = {"RCPT": "550 No relaying"}
        assert "No relaying" in press(host, "mail").text("#check-mail.failed")
        server.refusals = {}
        assert "accepted the test" in press(host, "mail", to="eve@example.org").text("#check-mail.done")
        [mail] = server.received
    assert (mail["Subject"], mail.recipients) == ("Buraco: A test mail", [address])
    assert "No connection" in press(host, "mail").text("#check-mail.failed")


def test_mail_that_waits_is_shown_with_the_servers_reason_until_it_has_gone(host, settings, time):
    give_address(host)
    with MailServer() as server:
        server.use_in(settings)
        assert press(host, "mail").text("#check-mail.done")
        server.refusals = {"RCPT": "553 5.7.1 <b>Sender</b> address rejected"}
        account_mail.enqueue("ana@example.org", "A password reset", "", timezone.now())
        server.collect()
        assert "The reason: 553 5.7.1 <b>Sender</b> address rejected" in host.read("/admin/", "#check-mail.failed")
        assert "1 Failed mail" in host.read("/admin/", ".figures")
        server.refusals = {}
        time.run_for(minutes=1)
        server.collect()
    assert "could not be sent" not in host.read("/admin/", "#check-mail.done")


def test_the_last_backup_must_be_recent_and_have_worked(host, time, tmp_path):
    assert "None yet" in host.read("/admin/", "#check-backup.to-do")
    last_backup.note_success(tmp_path / "monday.zip", timezone.now())
    assert "monday.zip" in host.read("/admin/", "#check-backup.done")
    time.be_down_for(days=2)
    assert "overdue" in host.read("/admin/", "#check-backup.failed")
    last_backup.note_failure("No space left on device")
    assert "No space left" in host.read("/admin/", "#check-backup.failed")
