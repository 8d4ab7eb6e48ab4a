"""A name for rules is a player's words, so a mute covers it."""

from datetime import timedelta

from django.utils import timezone

from accounts.models import User
from games.lobby.models import Table
from games.matches.models import Match
from games.rule_sets.chosen import ChosenRules, rules_of
from moderation.services import players
from moderation.services.log import Decision
from tests.games.rule_sets.steps import FAMILY
from tests.support.members import start_game

NAMELESS = ChosenRules(FAMILY.mode)


def mute(member):
    now = timezone.now()
    players.mute(Decision(User.objects.create_superuser("Host"), "Rude", now), member.user, now + timedelta(days=1))


def test_a_muted_player_plays_by_their_rules_with_no_name(ana):
    mute(ana)
    for path in ("/lobby/new/", "/matches/new/") * 2:
        ana.client.post(path, {"mode": FAMILY.code, "key": "tap"})
    assert rules_of(Table.objects.get()) == rules_of(Match.objects.get()) == NAMELESS


def test_a_mute_takes_the_name_off_what_the_player_hosts_and_off_nothing_else(ana, bruno):
    hosted = [start_game(ana, bruno, mode=FAMILY.code), ana.open_table(mode=FAMILY.code)]
    joined = [start_game(bruno, ana, mode=FAMILY.code)]
    for host, guest, rows in ((ana, bruno, hosted), (bruno, ana, joined)):
        address = host.client.post("/matches/new/", {"mode": FAMILY.code})["location"]
        guest.client.post(f"{address}join/")
        guest.client.post(f"{address}play/")
        match = Match.objects.get(id=address.split("/")[-2])
        rows += [match, match.entrants.get(user=guest.user).game]
    mute(ana)
    for row in (*hosted, *joined):
        row.refresh_from_db()
    assert {rules_of(row) for row in hosted} == {NAMELESS}
    assert {rules_of(row) for row in joined} == {FAMILY}
