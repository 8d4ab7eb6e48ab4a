"""A move takes a fixed, small number of queries, however long the game has been going."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from benchmarks.live.table_parser import ParsedTable
from buraco import rules
from games.play.services import moves
from games.store import StoredGame
from tests.support.arranging import arrange
from tests.support.members import Member, start_game

pytestmark = pytest.mark.django_db
FRAGMENT = {"headers": {"HX-Request": "true"}}
HANDS = ["5s 6s 7s Kh 9h Kc", "Kd 4h Ts"]


def queries(member, action, cards=""):
    version = ParsedTable.read(member.client.get(member.url, **FRAGMENT).text).version
    with CaptureQueriesContext(connection) as captured:
        assert member.send(action, cards, version, **FRAGMENT).status_code == 200
    return sum("SAVEPOINT" not in query["sql"] for query in captured)


def test_turn_100_takes_the_same_queries_as_turn_1():
    members = [Member("Ana"), Member("Bruno")]
    game = start_game(*members, mode="open-dirty", length=4)

    def plain_turn():
        seat = (stored := StoredGame.read(game.id)).mover.number
        return queries(members[seat], "draw"), queries(members[seat], "discard", stored.deal.state.hands[seat][0])

    first, stored = plain_turn(), StoredGame.lock(game.id)
    while stored.game.turn_number < 100:
        discard = rules.Move(rules.Action.DISCARD, stored.deal.state.hands[stored.game.turn][:1])
        move = rules.Move(rules.Action.DRAW) if stored.deal.state.phase is rules.Phase.DRAW else discard
        moves.apply_moves(stored, stored.mover, [move], timezone.now())
    assert plain_turn() == first


@pytest.mark.parametrize(("players", "clock", "most"), [(2, "live", 12), (2, "3d", 14), (4, "live", 13), (4, "3d", 15)])
def test_the_heaviest_move_of_a_deal_is_a_discard_after_melds(players, clock, most):
    ana, *others = (Member(name) for name in ("Ana", "Bruno", "Carla", "Dino")[:players])
    arrange(start_game(ana, *others, clock=clock).id, hands=[*HANDS, "Qd", "Jd"][:players])
    counts = [queries(ana, "draw"), queries(ana, "meld", "5s 6s 7s"), queries(ana, "discard", "Kh")]
    assert max(counts) == counts[-1] <= most
