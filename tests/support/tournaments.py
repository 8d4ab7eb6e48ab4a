"""Tournaments, set up and played through services."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from buraco import bots, rules
from buraco.bots.heuristic.players import draw_and_discard
from buraco.tournaments import rest_score
from games.models import Uptime
from games.play.services import organising
from games.play.services.moves import apply_moves
from games.store import StoredGame
from tournaments.models import Director, Fixture, Player, Tournament
from tournaments.results import StoredTournament
from tournaments.services import rounds, sweep
from tournaments.services.tables import LockedTable


def users(count, name="Player"):
    """Accounts with no client, which cost far less than a `Member`."""
    return [User.objects.create_user(f"{name} {number}") for number in range(1, count + 1)]


def tournament_of(director, *entries, count=0, **columns):
    """An online evening of one deal a round, for single players unless the first entry is a pair.

    An entry is a `Member`, a user, a clubhouse's name or a tuple of those. New ones are added until there are `count`.
    """
    director = getattr(director, "user", director)
    Director.objects.get_or_create(user=director)
    entries = [entry if isinstance(entry, tuple) else (entry,) for entry in entries]
    rest = rest_score(columns.get("deals", 1))
    defaults = {
        "name": "Friday club night",
        "form": Tournament.Form.EVENING,
        "mode": "open",
        "mode_values": rules.MODES[columns.get("mode", "open")].to_json(),
        "entry_size": len(entries[0]) if entries else 1,
        "deals": 1,
        "systems": ["mitchell", "mitchell", "danish"],
        "clock": "" if columns.get("form") == Tournament.Form.CLUBHOUSE else "live",
        "round_time": timedelta(minutes=30),
        "rest_vp": rest.vp,
        "rest_mp": rest.mp,
    }
    tournament = Tournament.objects.create(created_by=director, created_at=timezone.now(), **defaults | columns)
    for entry in entries:
        enter(tournament, *entry)
    for _entry in range(count - len(entries)):
        names = [f"Player {Player.objects.count() + place + 1}" for place in range(tournament.entry_size)]
        enter(tournament, *(names if tournament.is_in_clubhouse else map(User.objects.create_user, names)))
    return tournament


def enter(tournament, *players):
    """Add an entry whose players have checked in."""
    entry = tournament.entries.create()
    for player in players:
        who = {"name": player} if isinstance(player, str) else {"user": getattr(player, "user", player)}
        entry.players.create(tournament=tournament, is_checked_in=True, **who)
    return entry


def start(tournament):
    """Start the next round, and return it."""
    played = rounds.start_round(tournament.id, tournament.rounds.count() + 1, tournament.created_by, timezone.now())
    tournament.refresh_from_db()
    return played


def open_fixtures(tournament):
    return list(Fixture.objects.filter(round__tournament=tournament, finished_at=None))


def fixture_of(tournament, player):
    """The player's fixture in the latest round. A `Member` gets its game as their `url`."""
    entry = tournament.players.get(user=getattr(player, "user", player)).entry_id
    fixture = next(each for each in tournament.rounds.last().fixtures.all() if entry in each.entry_ids)
    if fixture.game and hasattr(player, "client"):
        player.url = fixture.game.get_absolute_url()
    return fixture


@transaction.atomic
def score(fixture, *scores, **result):
    """Give the fixture these totals, or `absent` sides, and stop its game if it has one."""
    table = LockedTable.lock(fixture.id)
    table.stop(timezone.now())
    rounds.save_result(table.fixture, timezone.now(), scores=scores, **result)
    fixture.refresh_from_db()


@transaction.atomic
def play_turns(game_id, count, player=draw_and_discard):
    """Play this many whole turns, or as many as the game has left."""
    stored = StoredGame.lock(game_id)
    for _turn in range(count):
        if seat := stored.mover:
            _after, moves = bots.play_turn(*stored.deal.as_played_by(seat), player)
            apply_moves(stored, seat, moves, timezone.now())
    return stored.game


@transaction.atomic
def play_last_lap(game_id, player=draw_and_discard):
    """The quickest real end to a game: time is called, and the last lap is played."""
    stored = StoredGame.lock(game_id)
    organising.call_last_lap(stored)
    return play_turns(game_id, stored.game.turns_left, player)


def finish_round(tournament):
    """Play out each open table. In a clubhouse, side 0 wins by 100 for each table's number."""
    for fixture in open_fixtures(tournament):
        if fixture.game_id:
            play_last_lap(fixture.game_id)
        else:
            score(fixture, 500 + 100 * fixture.table, 500)
    tournament.refresh_from_db()


def play_to_the_end(tournament):
    while not tournament.is_finished:
        if not open_fixtures(tournament):
            start(tournament)
        finish_round(tournament)
    return tournament


def standings(tournament):
    """Each entry's name, victory points and match points, best first."""
    stored = StoredTournament.read(Tournament.objects.get(id=tournament.id))
    return [(stored.entries[row.entry].name, row.vp, row.mp) for row in stored.standings]


def let_pass(time, **duration):
    """Time passes with the site up, and then the tournaments' sweep runs. No turn's clock runs out."""
    time.be_down_for(**duration)
    Uptime.objects.update(last_seen_running=timezone.now())
    sweep.sweep(timezone.now())
