"""Same-cards matches, played through Django's test client."""

from django.db import transaction
from django.utils import timezone

from buraco import bots
from games.matches.models import Match
from games.matches.services import deadlines, joining
from games.models import Uptime
from games.play.services.moves import apply_moves
from games.store import StoredGame
from tests.support.arranging import arrange
from tests.support.members import ABOUT_TO_CLOSE
from tests.support.reading import Page

# What the computer is left holding. Each card adds ten to the player's lead.
_TENS = ["Kh", "Qh", "Jh", "Th", "Ks", "Qs"]


def new_match(host, *, rival=None, **settings):
    path = f"/matches/challenge/{rival.user.username}/" if rival else "/matches/new/"
    response = host.client.post(path, {"mode": "open"} | settings)
    assert response.status_code == 303, response.context["form"].errors
    return Match.objects.get(id=response["location"].split("/")[2])


def match_of(host, *others, **settings):
    """A match that these have all joined. Unless a `size` is given, it is full."""
    match = new_match(host, **{"size": 1 + len(others)} | settings)
    for member in others:
        joining.join(match.id, member.user, timezone.now())
    return match


def step(member, match, name, **data):
    """Press one of the match's buttons. Returns the refusal, if there was one."""
    return member.post(f"{match.get_absolute_url()}{name}/", **data)


def begin(member, match):
    member.url = member.client.post(f"{match.get_absolute_url()}play/")["location"]
    return member.game


def about_to_close(tens):
    return ABOUT_TO_CLOSE | {"hands": ["Kd", " ".join(_TENS[:tens])], "turn": 0}


def play(member, match, *tens):
    """Close one deal for each number given. The greater the number, the greater the lead."""
    game = begin(member, match)
    for each in tens:
        arrange(game.id, **about_to_close(each))
        assert member.send("discard", "Kd", member.game.seats.get(number=0).version).status_code == 303
    return member.game


@transaction.atomic
def play_out(game_id, player=bots.LEVELS["medium"]):
    """Play the real deals to the end, with `player` in the person's seat and `medium` in the computer's."""
    stored = StoredGame.lock(game_id)
    while seat := stored.mover:
        bot = bots.LEVELS["medium"] if seat.is_computer else player
        _after, moves = bots.play_turn(*stored.deal.as_played_by(seat), bot)
        apply_moves(stored, seat, moves, timezone.now())


def let_pass(time, **duration):
    """Time passes with the site up, and then the matches' sweep runs. No computer takes a turn."""
    time.be_down_for(**duration)
    Uptime.objects.update(last_seen_running=timezone.now())
    deadlines.sweep(timezone.now())


def texts(member, path, selector):
    """The text of each element that the selector finds on a page."""
    return [" ".join(each.text.split()) for each in Page(member.client.get(path).text).soup.select(selector)]
