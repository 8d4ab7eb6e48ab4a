from tests.support.http_player import HttpPlayer
from tests.support.members import PASSWORD
from tests.support.post import MailServer, links_in
from tests.support.servers import Site, eventually


def test_the_worker_sends_the_confirmation(data_dir):
    with MailServer() as post, Site(data_dir, env={"EMAIL_URL": f"smtp://127.0.0.1:{post.port}"}) as site:
        visitor = HttpPlayer(site.url)
        form = {"username": "João", "password1": PASSWORD, "password2": PASSWORD, "email": "joao@example.org"}
        assert visitor.post("/accounts/signup/", **form).status_code == 302
        [mail] = eventually(lambda: post.received, "the confirmation")
        assert (mail.recipients, mail["From"]) == (["joao@example.org"], "Buraco <buraco@localhost>")
        [link] = links_in(mail)
        assert link.startswith(f"{site.url}/accounts/confirm-email/")
        assert visitor.post(link).status_code == 302
        assert "Mail goes to joao@example.org." in visitor.client.get("/settings/notifications/").text
        assert "ERROR" not in site.output()
