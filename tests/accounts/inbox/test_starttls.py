"""A password on port 587 goes only over TLS, and only to the server that was named."""

import logging

import pytest
from aiosmtpd.smtp import AuthResult
from django.utils import timezone

from accounts.inbox import account_mail
from accounts.inbox.selectors import failed_mail
from tests.buraco_site.test_settings import read_settings
from tests.support.certificates import Certificate
from tests.support.post import MailServer

pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data")


@pytest.mark.parametrize(
    ("address", "has_tls", "is_trusted", "failure"),
    [
        ("127.0.0.1:587", True, True, ""),
        ("127.0.0.1:587", True, False, "certificate verify failed"),
        ("localhost:587", True, True, "Hostname mismatch"),
        ("127.0.0.1:587", False, True, "STARTTLS extension not supported"),
        ("127.0.0.1:587?tls=false", False, True, ""),
    ],
)
def test_who_is_given_the_password(time, settings, tmp_path, monkeypatch, address, has_tls, is_trusted, failure):
    certificate = Certificate.make(tmp_path)
    if is_trusted:
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate.file))
    sign_ins = []

    def accept(_server, session, _envelope, _mechanism, given):
        sign_ins.append((given.password, session.ssl is not None))
        return AuthResult(success=True)

    context = certificate.server_context() if has_tls else None
    monkeypatch.setattr(logging.getLogger("mail.log"), "disabled", True)  # It logs an error when a client walks away.
    with MailServer(tls_context=context, authenticator=accept, auth_require_tls=False) as post:
        post.use_in(settings)
        for name, value in read_settings({"EMAIL_URL": f"smtp://club:pa%24%25word@{address}"}).items():
            if name.startswith("EMAIL_") and name != "EMAIL_PORT":
                setattr(settings, name, value)
        account_mail.enqueue("ana@example.org", "A letter", "", timezone.now())
        assert post.subjects() == ([] if failure else ["A letter"])
    assert sign_ins == ([] if failure else [(b"pa$%word", has_tls)])
    assert failure in failed_mail().reason
