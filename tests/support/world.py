"""A small site with one of everything, all of it Ana's, and an address for every route."""

import re
from contextlib import contextmanager
from datetime import date
from secrets import SystemRandom
from unittest import mock

from django.db import transaction
from django.test import Client
from django.urls import get_resolver
from django.utils import timezone

from accounts.wallet.models import Entry
from buraco.rules import RULE_SETS
from games.models import ChatLine, Daily
from games.rule_sets.chosen import ChosenRules
from games.study.services import uploads
from games.study.services.daily import daily_for
from moderation.models import Action, Report, SignupCode
from tests.support.arranging import arrange
from tests.support.client_player import ClientPlayer
from tests.support.matches import new_match
from tests.support.members import Member, Moderator, start_game, win
from tests.support.tournaments import enter, open_fixtures, score, start, tournament_of
from tournaments import partner_links
from tournaments.models import Correction, Season
from tournaments.services.table_codes import codes_for

# The routes that name the tournament which is taking entries. The others name the one that is running.
BEFORE_THE_START = re.compile(
    r"<tournament_id>/(edit|call-off|enter|with|accept|decline|take-back|check-in|leave|roster)/"
)


def routes(patterns=None, prefix=""):
    for each in patterns or get_resolver().url_patterns:
        route = prefix + str(each.pattern).strip("^$")
        yield from routes(each.url_patterns, route) if hasattr(each, "url_patterns") else [re.sub(r"<\w+:", "<", route)]


@contextmanager
def undone_afterwards(client):
    cookies = client.cookies.copy()
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
    client.cookies.clear()
    client.cookies.update(cookies)


class World:
    """Ana is to move in the second deal of a private game, with Carla as her partner."""

    def __init__(self):
        ana, bruno, carla, dino, elsa, otto = map(Member, ("Ana", "Bruno", "Carla", "Dino", "Elsa", "Otto"))
        self.ana, self.moderator, guest = ana, Moderator(), ClientPlayer(Client())
        guest.start()
        self.game = start_game(ana, bruno, carla, dino, private="on", length=2)
        win(self.game, ana)
        arrange(self.game.id, hands=["5s 9d", "Kh", "Qh", "Jh"])
        ana.befriend(dino)
        self.table = ana.challenge(bruno, players=4)
        self.match = new_match(ana, size=3)
        bruno.give(ana, "trinket-cake", note="For you")
        ana.buy("picture-fox")
        bruno.client.post(f"{bruno.url}chat/", {"text": "Hello"})
        self.line = ChatLine.objects.get()
        ana.post(f"/report/chat/{self.line.id}/")
        self.moderator.take("suspend", otto, days=7)
        daily_for(date(2027, 1, 1))
        self.upload = uploads.keep(ana.client.get(f"{ana.url}record.json").content, timezone.now())
        self._saved_rules = ana.user.saved_rules.create(
            saved_at=timezone.now(), **ChosenRules(RULE_SETS["burako"].mode, "Ana’s").columns
        )
        self._hold_tournaments(bruno, carla, dino)
        self.roles = {"stranger": Client(), "guest": guest.client, "other": elsa.client, "partner": carla.client}
        self.roles |= {"suspended": otto.client, "moderator": self.moderator.client}
        self._objects = {
            "action": Action.objects.get().id,
            "controls": 1,
            "entry": Entry.objects.first().id,
            "game": self.game.id,
            "item": "picture-fox",
            "report": Report.objects.get().id,
            "signupcode": SignupCode.objects.create(label="A friend").id,
            "table": self.table.id,
            "user": ana.user.id,
        }

    def _hold_tournaments(self, bruno, carla, dino):
        """Ana directs both. In the clubhouse her table has finished, and her correction waits for its answer."""
        ana = self.ana
        season = Season.objects.create(name="Winter", best=3, created_at=timezone.now())
        self.evening = tournament_of(ana, (bruno, dino))
        alone = enter(self.evening, ana).players.get()
        self.tournament = tournament_of(ana, (ana, carla), (bruno, dino), count=5, form="clubhouse", season=season)
        with mock.patch.object(SystemRandom, "shuffle"):  # The lot keeps the order of entering.
            start(self.tournament)
        fixture, other = open_fixtures(self.tournament)
        score(fixture, 900, 500)
        correction = Correction.objects.create(fixture=fixture, proposed_by=ana.user, side=1, scores=[900, 505])
        entry = self.tournament.players.get(user=bruno.user).entry
        self._tournament_values = {
            "season_id": season.id,
            "entry_id": entry.id,
            "fixture_id": fixture.id,
            "player_id": entry.players.first().id,
            "penalty_id": entry.penalties.create(vp=-1).id,
            "correction_id": correction.id,
        }
        self._tournament_keys = {
            "with": partner_links.path_of(alone).split("/")[-2],
            "roster": "pair-by-lot",
            "score": codes_for(self.tournament.id, other.table)[-1].key,
        }

    def address(self, route):
        if "(?P" in route:
            return "/" + re.sub(
                r"\(\?P<(\w+)>[^)]*\)", lambda found: "games" if found[1] == "app_label" else "0", route
            )
        values = {
            "game_id": self.game.id,
            "table_id": self.table.id,
            "match_id": self.match.id,
            "saved_id": self._saved_rules.id,
            "left": 1,
            "right": 2,
            "present_id": self.ana.user.presents_received.get().id,
            "name": "Bruno",
            "number": 1,
            "key": "warn" if route.startswith("admin/") else "picture-fox",
            "kind": "chat",
            "target": self.line.id,
            "target_id": self.ana.user.id,
            "day": Daily.objects.get().day,
            "upload_id": self.upload.id,
            "puzzle_id": self.game.id,
            "token": "0",
            "pk": 0,
            "content_type_id": 0,
            "object_id": self._objects.get((route.split("/") + [""] * 2)[2], 0),
        }
        if route.startswith("tournaments/"):
            values |= self._tournament_values
            values["tournament_id"] = (self.evening if BEFORE_THE_START.search(route) else self.tournament).id
            values["key"] = next((key for word, key in self._tournament_keys.items() if f"/{word}/" in route), "")
        return "/" + re.sub(r"<(\w+)>", lambda found: str(values[found[1]]), route)
