"""Who gets mail, what it looks like, and how to stop it."""

import pytest
from django.test import Client

from accounts.inbox.models import Notice
from accounts.models import User
from tests.accounts.inbox.steps import RUNNING_OUT, YOUR_TURN, choose, waiting_game
from tests.support.members import Member
from tests.support.post import give_address, links_in

LONG_URL = "https://buraco.the-thursday-evening-card-club.example.org"


def test_an_unconfirmed_address_gets_nothing(bruno, carla, time, post):
    give_address(bruno, verified=False)
    waiting_game(bruno, carla)
    time.run_for(minutes=5)
    assert post.collect() == []
    assert not Notice.objects.exists()


def test_with_no_mail_server_nothing_piles_up(ana, bruno, time, post, settings):
    settings.MAIL_ENABLED = False
    waiting_game(ana, bruno)
    time.run_for(minutes=5)
    assert post.collect() == []
    assert not Notice.objects.exists()


def test_one_click_stops_mail_and_a_mere_visit_does_not(ana, bruno, time, post, push_service, settings):
    settings.SITE_URL = LONG_URL
    phone, scanner = push_service.subscribe(ana), Client(enforce_csrf_checks=True)
    waiting_game(ana, bruno, clock="1d")
    time.run_for(minutes=5)
    [mail] = post.collect()
    link = links_in(mail)[-1]
    assert link.startswith(f"{LONG_URL}/u/")
    assert dict(mail.raw_items())["List-Unsubscribe"].strip() == f"<{link}>"
    assert mail["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"

    assert "Stop mail about your games?" in scanner.get(link).text
    time.run_for(hours=20)
    assert post.subjects() == [RUNNING_OUT]

    assert "No more mail" in scanner.post(link, {"List-Unsubscribe": "One-Click"}).text
    time.run_for(hours=5)
    assert post.collect() == []
    assert phone.collect()[-1]["title"] == "You missed a turn against Bruno"

    choose(ana)
    waiting_game(ana, bruno)
    time.run_for(minutes=5)
    assert post.subjects() == [YOUR_TURN]


@pytest.mark.parametrize("token", ["1", "1.", "1.forged", "é.é", "%00"])
def test_a_wrong_unsubscribe_link_is_not_found(ana, token):
    assert Client().post(f"/u/{token}/").status_code == 404


@pytest.mark.parametrize("name", ["João D'Ávila", "<b>&%(x)s{{ 1 }}", "Eve\r\nBcc: eve@example.org"])
def test_a_name_stays_text(ana, time, post, name):
    """Sign-up refuses the last two, and mail does not count on that."""
    other = Member("Other")
    waiting_game(ana, other)
    User.objects.filter(id=other.user.id).update(username=name)
    time.run_for(minutes=5)
    [mail] = post.collect()
    assert mail["Subject"] == f"Buraco: Your turn against {' '.join(name.split())}"
    assert (mail.get_content_type(), mail.recipients, mail["Bcc"]) == ("text/plain", [ana.address], None)
    assert name in mail.get_content()
