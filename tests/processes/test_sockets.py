"""The socket of a running site, misused."""

import json
from contextlib import suppress
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from common import rate_limits
from tests.support.http_player import HttpPlayer
from tests.support.servers import PATIENCE

QUERIES = [
    "",
    "watch=",
    "watch=%00",
    "watch=%ff%fe",
    "watch=user.1",
    "watch=lobby%0a",
    "watch=game." + "-" * 36,
    "&=&" * 500,
]


def test_nothing_sent_to_the_socket_harms_it(site):
    player, chance = HttpPlayer(site.url), Random(6)
    player.start()
    before = site.output()
    for query in QUERIES:
        with (
            suppress(InvalidStatus),
            connect(f"{site.url.replace('http', 'ws')}/ws/?{query}", origin=site.url, proxy=None),
        ):
            pass
    with player.socket() as socket:
        for message in (
            "",
            "{",
            "null",
            '{"type": "forward"}',
            *(chance.randbytes(chance.randrange(900)) for _ in range(50)),
        ):
            socket.send(message)
        player.move(player.my_turn())
        assert json.loads(socket.recv(PATIENCE)).keys() == {"game", "version"}
    assert "Traceback" not in site.output().removeprefix(before)


def test_one_socket_too_many_is_closed_with_4429(site):
    player = HttpPlayer(site.url)
    player.start()

    def open_many():
        # Enough to pass the limit even if a new window begins on the way.
        for _socket in range(2 * rate_limits.SOCKETS.most + 50):
            with player.socket() as socket:
                socket.ping().wait(PATIENCE)
                with suppress(TimeoutError):
                    socket.recv(0)

    with pytest.raises(ConnectionClosed, match="4429"):
        open_many()
