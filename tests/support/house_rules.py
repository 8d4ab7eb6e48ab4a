"""Practice games under house rules."""

from django.utils import timezone

from buraco import rules
from games.kinds import GameKind
from games.models import Game, Pledge
from games.play.services import starting


def rule_set(key, **switches):
    """A mode or a named rule set, with these switches."""
    base = rules.RULE_SETS[key].mode if key in rules.RULE_SETS else rules.MODES[key]
    return rules.with_switches(base, switches)


def start_under(user, mode, *, players=2, length=1, name="", seed=1):
    """A seeded game against `medium`, in which the user begins."""
    game = Game(kind=GameKind.PRACTICE, mode=mode.key, mode_values=mode.to_json(), rules_name=name, length=length)
    seats = starting.solo_seats(user, players, "medium")
    return starting.begin(game, seats, Pledge(root=f"{seed:064x}"), timezone.now(), starter=0)
