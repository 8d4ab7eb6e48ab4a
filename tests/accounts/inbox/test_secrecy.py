"""Two games that differ only in hidden cards look the same, by every channel, to all but the seat that holds them."""

import re

import pytest
from django.test import Client

from common import sockets
from moderation.models import Report
from tests.support.arranging import POT, arrange
from tests.support.members import Member, Moderator, start_game
from tests.support.post import give_address
from tests.support.world import undone_afterwards

SEEN = {"pile": "4h 8h", "melds": [["3h 4h 5h"], ["6d 7d 8d"]]}
OTHER_POT = "3s 4s 6s 8s 9s Ts Js Qs Ks As 7h"
# Ana draws a different card, and in the second game tries a meld and takes it back.
ONE = SEEN | {"hands": ["9d 5s Kc Ah", "Kh Qh", "Jh Th", "7c 7d"], "stock": "Qs Js 3s 9h 9h", "pots": [POT]}
OTHER = SEEN | {"hands": ["9d 4c 5c 6c", "Kh Qh", "Jh Th", "7c 7d"], "stock": "2s 2d Kd Ad Ad", "pots": [OTHER_POT]}
TOKENS = re.compile(r'(name="(csrfmiddlewaretoken|key)" value=")[^"]+|data-commitment="\w+|/u/[^/]+/')


@pytest.fixture
def socket_messages(monkeypatch):
    """All that is handed to the channel layer. tests/processes shows that sockets pass it on unchanged."""
    sent = []
    monkeypatch.setattr(sockets, "send", sent.extend)
    return sent


@pytest.mark.parametrize("mode", ["open", "closed"])
def test_nobody_else_can_tell_them_apart(ana, bruno, carla, time, post, socket_messages, mode):
    dino, host = Member("Dino"), Moderator("Host", is_superuser=True)
    for member in (bruno, carla, dino):
        give_address(member)
    game = start_game(ana, bruno, carla, dino, mode=mode)
    bruno.post(f"/report/game/{game.id}/", comment="Is Ana cheating?")
    url, report = game.get_absolute_url(), Report.objects.get()
    own_pages = [url, f"{url}chat/", f"{url}record.json", f"{url}deals/1/", "/", "/lobby/", "/players/Ana/"]
    admin_pages = [f"games/game/{game.id}/change/", "games/game/?q=Kc", f"moderation/report/{report.id}/change/"]
    visits = [
        *((client, path) for client in (bruno.client, carla.client, dino.client, Client()) for path in own_pages),
        (carla.client, "/settings/export/"),
        *((host.client, f"/admin/{path}") for path in admin_pages),
    ]

    def look():
        pages = [client.get(path).text for client, path in visits]
        fragments = [client.get(path, headers={"HX-Request": "true"}).text for client, path in visits if path == url]
        return [line for text in pages + fragments for line in TOKENS.sub("", text).splitlines()]

    def everything_seen(position, *, tries_a_meld):
        with undone_afterwards(Client()):
            socket_messages.clear()
            arrange(game.id, **position)
            ana.press("draw")
            if tries_a_meld:
                ana.press("meld", "4c 5c 6c")
            seen = look()
            if tries_a_meld:
                ana.press("undo")
            ana.press("discard", "9d")
            time.run_for(minutes=5)
            mails = [(mail["To"], mail["Subject"], TOKENS.sub("", mail.get_content())) for mail in post.collect()]
            messages = [each for each in socket_messages if each[0] != f"user.{ana.user.id}"]
            seen += [*look(), *mails, *messages]
            time.be_down_for(minutes=-5)
        assert mails
        assert len(messages) > 10
        return seen

    assert everything_seen(ONE, tries_a_meld=False) == everything_seen(OTHER, tries_a_meld=True)
