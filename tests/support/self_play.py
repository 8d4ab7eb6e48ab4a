"""Real positions: seeded games among people, all of whose moves the `medium` computer chooses."""

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from buraco import bots
from games.kinds import GameKind
from games.models import Game, Pledge, Seat
from games.play.services.moves import apply_moves
from games.play.services.starting import begin
from games.store import StoredGame

COMPANY = ("Maria Aparecida", "Gianfranco", "Zé")


def start(name, mode, players, seed, *, has_hints=False):
    """The named player has the first seat. Returns the game's id."""
    people = [User.objects.get(username=name)]
    for other in COMPANY[: players - 1]:
        people.append(User.objects.filter(username=other).first() or User.objects.create_user(other))
    terms = {"kind": GameKind.PRACTICE} if has_hints else {"kind": GameKind.PEOPLE, "clock": "1d"}
    game = Game(mode=mode, length=5000, **terms)
    begin(game, [Seat(user=user) for user in people], Pledge(root=f"{seed:064x}"), timezone.now(), starter=0)
    Game.objects.filter(id=game.id).update(scores=[2410, 1985])  # As wide as scores get.
    return game.id


@transaction.atomic
def play_on(game_id, decisions):
    """Play until the first seat has made so many moves and is to move again. Returns False if the deal ends first."""
    stored = StoredGame.lock(game_id)
    while not (stored.game.is_over or stored.earlier_deals):
        seat = stored.mover
        if seat.number == 0 and not decisions:
            return True
        decisions -= seat.number == 0
        state, history = stored.deal.as_played_by(seat)
        move = bots.LEVELS["medium"](bots.ask(state, history))
        apply_moves(stored, seat, [move], timezone.now())
    return False
