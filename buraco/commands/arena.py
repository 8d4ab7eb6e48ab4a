"""`buraco arena`: measure one player against another."""

import json
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import closing
from dataclasses import asdict
from functools import partial

from tqdm import tqdm

from buraco.bots import LEVELS
from buraco.bots.arena.duels import DEALS_A_DECK, Summary
from buraco.bots.arena.external import BotError, ExternalBot
from buraco.bots.arena.parallel import Duel, Entrant, cores
from buraco.bots.levels import ready
from buraco.commands import exits
from buraco.i18n import gettext as _
from buraco.i18n import gettext_noop
from buraco.rules import MODES, Mode, NotationError, parse_mode
from buraco.rules.deal import check_table_size

HELP = gettext_noop("Play one computer player against another, each deck from both sides.")
MOST_DEALS = 1_000_000
MOST_SECONDS = 3600
MOST_JOBS = 256
_EXTERNAL = "exec:"
_THOUSANDS_SEPARATOR = re.compile(r"[.,_ ](?=\d{3}(\D|$))")


def add_arguments(parser: ArgumentParser) -> None:
    player_help = _("%(levels)s, or exec:COMMAND") % {"levels": ", ".join(LEVELS)}
    parser.add_argument("a", metavar="A", type=_player, help=player_help)
    parser.add_argument("b", metavar="B", type=_player, help=player_help)
    parser.add_argument("--mode", type=_mode, default="open", metavar="M", help=", ".join(MODES))
    parser.add_argument("--players", type=int, choices=(2, 4), default=2)
    parser.add_argument("--deals", type=_deals, default=200, metavar="N", help=_("an even number; 200 by default"))
    parser.add_argument("--seed", type=int, default=0, metavar="S", help=_("the same seed gives the same decks"))
    parser.add_argument("--timeout", type=_seconds, metavar="SECONDS", help=_("for an outside bot's answer"))
    parser.add_argument("--jobs", type=_jobs, default=cores(), metavar="N", help=_("one for each core by default"))
    parser.add_argument("--json", action="store_true", help=_("print the result as one line of JSON"))


def run(arguments: Namespace) -> int:
    try:
        check_table_size(arguments.mode, arguments.players)
    except ValueError as error:
        return exits.fail(exits.UNREADABLE, error)
    try:
        summary = _measure(arguments)
    except BotError as error:
        return exits.fail(exits.REFUSED, error)

    setup = {"a": arguments.a, "b": arguments.b, "players": arguments.players, "seed": arguments.seed}
    figures = {name: round(value, 4) for name, value in asdict(summary).items()}
    if arguments.json:
        print(json.dumps(setup | {"mode": arguments.mode.key} | figures))
        return exits.OK
    report = _(
        "%(a)s against %(b)s: %(mode)s, %(players)s players, %(deals)s deals of %(turns).0f turns on average.\n"
        "%(a)s won %(win).1f%% ± %(ci95).1f (95%% interval), with a mean lead of %(margin)+.0f points."
    )
    percentages = {"win": 100 * summary.win, "ci95": 100 * summary.ci95}
    print(report % (setup | {"mode": arguments.mode.name} | figures | percentages))
    return exits.OK


def _measure(arguments: Namespace) -> Summary:
    def entrant(player: str) -> Entrant:
        if player in LEVELS:
            return partial(ready, player, arguments.mode)
        return partial(ExternalBot, player.removeprefix(_EXTERNAL), arguments.timeout)

    entrants = entrant(arguments.a), entrant(arguments.b)
    duel = Duel(entrants, arguments.mode, arguments.players, arguments.deals // DEALS_A_DECK, arguments.seed)
    # A terminal gets a moving bar, and a log file an update now and then.
    interval = 0.2 if sys.stderr.isatty() else 5
    with (
        closing(duel.outcomes(arguments.jobs)) as outcomes,
        tqdm(outcomes, total=arguments.deals, unit=_("deal"), mininterval=interval) as progress,
    ):
        return Summary.of(list(progress))


def _player(text: str) -> str:
    if text.startswith(_EXTERNAL):
        return text
    level = text.strip().lower()
    if level not in LEVELS:
        message = _("“%(text)s” is not a player. Give %(levels)s, or exec:COMMAND.")
        raise ArgumentTypeError(message % {"text": text, "levels": ", ".join(LEVELS)})
    return level


def _mode(text: str) -> Mode:
    try:
        return parse_mode(text)
    except NotationError as error:
        raise ArgumentTypeError(str(error)) from None


def _deals(text: str) -> int:
    digits = _THOUSANDS_SEPARATOR.sub("", text.strip())
    allowed = range(DEALS_A_DECK, MOST_DEALS + 1, DEALS_A_DECK)
    if not re.fullmatch(r"\d{1,7}", digits) or int(digits) not in allowed:
        message = _("Each deck is played twice, so give an even number from 2 to %(most)s.")
        raise ArgumentTypeError(message % {"most": MOST_DEALS})
    return int(digits)


def _seconds(text: str) -> float:
    number = text.strip().replace(",", ".")
    if not re.fullmatch(r"\d*\.?\d+", number) or not 0 < float(number) <= MOST_SECONDS:
        raise ArgumentTypeError(_("Give a number of seconds above 0 and up to %(most)s.") % {"most": MOST_SECONDS})
    return float(number)


def _jobs(text: str) -> int:
    if not re.fullmatch(r"\d{1,4}", text.strip()) or not 1 <= int(text) <= MOST_JOBS:
        raise ArgumentTypeError(_("Give a number of processes from 1 to %(most)s.") % {"most": MOST_JOBS})
    return int(text)
