"""Puts a stored game in a set position."""

from django.db import transaction
from django.utils import timezone

from buraco import rules
from games.play.services.publishing import publish
from games.store import StoredGame

POT = "3c 4d 6c 8d 9c Td Jc Qd Kc Ac 5h"


@transaction.atomic
def arrange(game_id, vulnerable=(False, False), **position):
    stored = StoredGame.lock(game_id)
    deal = stored.deal
    state = rules.from_position(deal.state.mode, {"stock": "Qs Js 3s 4s 9s 8s"} | position, vulnerable)
    deal.row.melds.all().delete()
    deal.row.moves.all().delete()
    deal.row.hands.update(news_from=0)
    deal.row.move_count = 0
    stored.deal = type(deal).load(deal.row)
    stored.deal.save(state)
    publish(stored, timezone.now(), is_new_deal=True)
