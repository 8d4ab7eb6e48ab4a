from functools import partial

from games.models import ChatLine
from tests.support.racing import ROUNDS, at_once, members, real_transactions  # noqa: F401


def test_a_line_said_as_the_game_starts_reaches_the_game():
    for round_number in range(ROUNDS):
        host, guest = members(2, round_number)
        table = host.open_table(clock="7d")
        at_once(partial(host.at, table, "chat", text="Anyone?"), partial(guest.at, table, "join"))
        table.refresh_from_db()
        assert ChatLine.objects.get(author=host.user).game == table.game is not None
