"""Settings that stop the start, and those of a public site."""

import os
import re
import runpy
import sys
from unittest.mock import patch

import pytest
from django.core.exceptions import ImproperlyConfigured

from buraco_site import environment
from buraco_site.backends.body_limit import MOST_BYTES_WITH_A_FILE
from buraco_site.checks import misspelt_variables
from games.study.services import uploads
from tests.support.servers import CELERY, ROOT, Site

PUBLIC = {"BURACO_URL": "https://buraco.example.org"}
POSTGRESQL = {"DATABASE_URL": "postgres://buraco:hunter2@127.0.0.1/buraco"}


def read_settings(variables):
    with patch.dict(os.environ, variables), patch.dict(environment.keys), patch.dict(sys.modules):
        for name in [name for name in sys.modules if name.startswith("buraco_site.settings")]:
            del sys.modules[name]
        return runpy.run_path(str(ROOT / "buraco_site/settings/__init__.py"))


@pytest.mark.parametrize(
    ("variables", "advice"),
    [
        ({"DATABASE_URL": "localhost/buraco"}, "DATABASE_URL cannot be read"),
        ({"DATABASE_URL": "mysql://buraco:hunter2@localhost/buraco"}, "looks like postgres://"),
        ({"DATABASE_URL": "postgres://buraco:hunter2/x@localhost/buraco"}, "write / as %2F"),
        ({"DATABASE_URL": "postgres://buraco:hunter2#x@localhost/buraco"}, "# as %23"),
        ({"DATABASE_URL": "postgres://buraco:hunter2@localhost"}, "DATABASE_URL cannot be read"),
        (POSTGRESQL | {"REDIS_URL": "localhost:6379"}, "looks like redis://"),
        (POSTGRESQL | {"REDIS_URL": "redis://:hunter2@localhost:port/0"}, "REDIS_URL cannot be read"),
        (POSTGRESQL | {"BURACO_POOL_SIZE": "0"}, "BURACO_POOL_SIZE"),
        ({"REDIS_URL": "redis://localhost"}, "Set DATABASE_URL, or unset REDIS_URL"),
        ({"EMAIL_URL": "submission://ana:12#hunter2@localhost"}, "# as %23"),
        ({"EMAIL_URL": "submission:localhost"}, "EMAIL_URL cannot be read"),
        ({"EMAIL_URL": "submission://ana:hunter2é@localhost"}, "has an accent"),
        ({"EMAIL_URL": "smtp://ana:hunter2%C3%A9@localhost"}, "has an accent"),
        ({"EMAIL_URL": "smtp://joão:hunter2@localhost"}, "has an accent"),
        ({"EMAIL_URL": "smtp://ana:hunter2@localhost?timeout=0"}, "Give seconds"),
        ({"EMAIL_URL": "smtp://ana:hunter2@localhost?timeout=soon"}, "?timeout=300"),
        (POSTGRESQL | {"REDIS_URL": "rediss://:hunter2@localhost?ssl_ca_certs=no.pem"}, "no.pem, and that file cannot"),
        (POSTGRESQL | {"REDIS_URL": "rediss://:hunter2@localhost?ssl_cert_reqs=yes"}, "ssl_cert_reqs=yes. Remove it"),
        (POSTGRESQL | {"REDIS_URL": "redis://:hunter2@localhost?ssl_cert_reqs=required"}, "Begin it with rediss://"),
        ({"BURACO_URL": "http://[1:::2]"}, "an address such as"),
        ({"BURACO_MAIL_FROM": "Club"}, "Give it an address"),
        ({"BURACO_ALLOWED_HOSTS": "*"}, "with no scheme, port or"),
        ({"BURACO_ALLOWED_HOSTS": "a.example, https://b.example"}, "'https://b.example'"),
        ({"BURACO_PROXIES": "nginx"}, "List addresses such as"),
        ({"BURACO_PROXIES": "0.0.0.0/0"}, "anyone could pose as anyone"),
        ({"BURACO_LOG_LEVEL": "loud"}, "error, warning, info"),
        ({"BURACO_METRICS_TOKEN": "hunter2"}, "16 or more"),
        (PUBLIC | {"BURACO_DEBUG": "true"}, "Unset BURACO_DEBUG"),
        (PUBLIC | {"BURACO_SECRET_KEY": "hunter2"}, "50 or more"),
    ],
)
def test_a_wrong_or_unsafe_setting_says_what_to_change(variables, advice):
    with pytest.raises(ImproperlyConfigured) as refusal:
        read_settings(variables)
    assert advice in str(refusal.value)
    assert "hunter2" not in str(refusal.value)


def test_quotes_around_a_value_are_dropped_and_port_465_means_tls():
    read = read_settings(
        {"BURACO_URL": '"https://buraco.example.org/"', "EMAIL_URL": "'submission://a:b@localhost:465'"}
    )
    assert (read["SITE_URL"], read["EMAIL_USE_SSL"], read["EMAIL_USE_TLS"]) == (PUBLIC["BURACO_URL"], True, False)


@pytest.mark.parametrize(
    ("url", "uses_starttls", "timeout"),
    [
        ("smtp://a:b@localhost:587", True, 300),
        ("smtp://a:b@localhost:587?timeout=40", True, 40),
        ("smtp://a:b@localhost:587?tls=false", False, 300),
        ("smtp://a:b@localhost:587?ssl=true", False, 300),
        ("smtp://localhost:587", False, 300),
        ("smtp://a:b@localhost:1025", False, 300),
        ("smtp://a:b@localhost:2525?tls=true", True, 300),
    ],
)
def test_what_the_mail_servers_address_decides(url, uses_starttls, timeout):
    read = read_settings({"EMAIL_URL": url})
    assert (read["EMAIL_USE_TLS"], read["EMAIL_TIMEOUT"]) == (uses_starttls, timeout)


@pytest.mark.parametrize("host", ["[2001:db8::1]", "[2001:0DB8:0:0:0:0:0:1]"])
def test_an_ipv6_address_needs_no_other_setting(host):
    read = read_settings({"BURACO_URL": f"http://{host}:8000/"})
    assert (read["SITE_URL"], read["ALLOWED_HOSTS"][-1]) == ("http://[2001:db8::1]:8000", "[2001:db8::1]")
    assert read["PUSH_CONTACT"] == "mailto:buraco@localhost"


def test_nginx_has_the_sites_limit_which_lets_the_largest_upload_through():
    nginx = re.search(r"client_max_body_size (\d+)k", (ROOT / "deploy/nginx/site.conf").read_text())[1]
    assert int(nginx) * 1024 == MOST_BYTES_WITH_A_FILE > uploads.MOST_BYTES + 2000


def test_no_proxy_is_believed_unless_the_site_has_one():
    assert read_settings({})["TRUSTED_PROXIES"] == []
    assert list(map(str, read_settings(PUBLIC)["TRUSTED_PROXIES"])) == ["127.0.0.1/32", "::1/128"]


def test_a_misspelt_variable_is_pointed_out(monkeypatch):
    monkeypatch.setenv("BURACO_ALOWED_HOSTS", "kitchen")
    monkeypatch.setenv("BURACO_SERVICE_PORT", "8000")  # As Kubernetes sets.
    monkeypatch.setenv("BURACO_REDIS_URL", "redis://localhost")
    hints = [warning.hint for warning in misspelt_variables()]
    assert hints == ["Did you mean BURACO_ALLOWED_HOSTS?", "Did you mean REDIS_URL?"]


def test_a_public_site_passes_djangos_deployment_checks(tmp_path):
    result = Site(tmp_path, env=PUBLIC).run("check", "--deploy", "--fail-level", "WARNING")
    assert (result.returncode, "no issues" in result.stdout) == (0, True), result.stderr


def test_celery_by_itself_needs_redis(tmp_path):
    result = Site(tmp_path, command=CELERY).run("worker")
    assert (result.returncode, "Set REDIS_URL" in result.stderr) == (1, True)


def test_a_damaged_database_is_explained(tmp_path):
    (tmp_path / "buraco.sqlite3").write_text("Dear diary, " * 100)
    result = Site(tmp_path).run("serve")
    assert (result.returncode, "buraco restore" in result.stderr, "Traceback" in result.stderr) == (1, True, False)


def test_the_manual_lists_every_setting():
    read_settings(POSTGRESQL)
    table = (ROOT / "docs/running.md").read_text().partition("## Settings")[2]
    listed = {name for row in table.splitlines() for name in re.findall(r"`([A-Z_]+)`", row.partition(" | ")[0])}
    assert environment.names_read - listed == set()
