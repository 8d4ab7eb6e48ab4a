"""What a stored site has beyond the demo's games. scripts/store-site calls it."""

import json
from datetime import timedelta

from django.utils import timezone

from accounts.guests import create_guest
from accounts.models import User
from benchmarks.live.fixtures import SignedInUser, start_game
from buraco import bots, rules
from buraco.bots.coach import review_turn
from buraco.bots.heuristic.players import draw_and_discard
from games.clocks.services import timeouts
from games.models import Deal
from games.play.services import finishing, moves, starting
from games.store import StoredGame, record_of
from games.study.services import daily, retries, reviews, uploads
from moderation import evidence
from moderation.services import players, reports
from moderation.services.log import Decision

NAMES = ("Velho João", "Vecchia Zoë", "Old North", "Old West")
PASSWORD = "a site from long ago"


def add():
    everyone = [User.objects.create_user(name, password=PASSWORD) for name in NAMES]
    everyone[0].muted.add(everyone[1])
    members = [SignedInUser(user, "") for user in everyone]

    while not _melds_and_may_undo(game_id := start_game(members[2:], "open-dirty", "live")):
        finishing.resign(game_id, everyone[2], timezone.now())

    missed = StoredGame.read(start_game(members[2:], "closed", "1d"))
    timeouts.miss_turn(missed, missed.mover, timezone.now() + timedelta(days=1, seconds=1))

    finishing.resign(start_game(members, "burraco", "7d"), everyone[3], timezone.now())  # The partner plays on.

    practice = starting.PracticeSettings(rules.MODES["quick"], players=2, length=1, level="easy")
    starting.start_practice(create_guest(), practice, timezone.now(), starter=1)  # The computer is due.

    _study(everyone[0])
    _moderate(everyone[0], User.objects.create_user("Rude Rex"))


def _study(player):
    now, deal = timezone.now(), Deal.objects.filter(ending="closed").earliest("id")
    daily.attempt(player, now)
    retries.from_the_other_side(player, deal, now)
    uploads.keep(json.dumps(record_of(deal).to_json()).encode(), now)
    review = reviews.ask_for(deal, deal.game.seats.filter(user__isnull=False).first(), now)
    review.verdicts, review.is_done = [review_turn(record_of(deal), turn).to_json() for turn in review.turns], True
    review.save()


def _moderate(reporter, reported):
    now, host = timezone.now(), User.objects.create_superuser("Old Host", password=PASSWORD)
    report = reports.send(evidence.draft(reporter, "player", str(reported.id)), "Rude at the table", now)
    players.warn(Decision(host, "House rules", now, report), reported)
    players.adjust_coins(Decision(host, "A forfeit", now), reported, -500)
    players.suspend(Decision(host, "Again", now), reported, now + timedelta(days=7))
    reports.appeal(reported, "It was my cat", now)


def _melds_and_may_undo(game_id):
    stored = StoredGame.read(game_id)
    while not (stored.game.is_over or stored.mover.draft):
        seat = stored.mover
        question = bots.ask(*stored.deal.as_played_by(seat))
        melds = [move for move in question.legal if move.action is rules.Action.MELD]
        stored = moves.make_move(
            game_id, seat.user, seat.version, [*melds, draw_and_discard(question)][0], timezone.now()
        )
    return not stored.game.is_over
