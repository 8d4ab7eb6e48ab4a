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
from buraco.rules import MODES, RULE_SETS, Mode, NotationError, parse_mode, switches_of, with_switches
from buraco.rules.deal import check_table_size
from buraco.rules.rule_sets import name_of

HELP = gettext_noop("Play one computer player against another, each deck from both sides.")
MOST_DEALS = 1_000_000
MOST_SECONDS = 3600
MOST_JOBS = 256
_EXTERNAL = "exec:"
_VULNERABLE = {"none": (False, False), "one": (True, False), "both": (True, True)}
_THOUSANDS_SEPARATOR = re.compile(r"[.,_ ](?=\d{3}(\D|$))")


def add_arguments(parser: ArgumentParser) -> None:
    player_help = _("%(levels)s, or exec:COMMAND") % {"levels": ", ".join(LEVELS)}
    parser.add_argument("a", metavar="A", type=_player, help=player_help)
    parser.add_argument("b", metavar="B", type=_player, help=player_help)
    parser.add_argument("--mode", type=_mode, default="open", metavar="M", help=", ".join([*MODES, *RULE_SETS]))
    parser.add_argument("--rules", type=_switches, default={}, metavar="JSON", help=_("switches, as in a record"))
    parser.add_argument(
        "--vulnerable",
        type=str.lower,
        choices=_VULNERABLE,
        default="none",
        help=_("how many sides are vulnerable"),
    )
    parser.add_argument("--players", type=int, choices=(2, 4), default=2)
    parser.add_argument("--deals", type=_deals, default=200, metavar="N", help=_("an even number; 200 by default"))
    parser.add_argument("--seed", type=int, default=0, metavar="S", help=_("the same seed gives the same decks"))
    parser.add_argument("--timeout", type=_seconds, metavar="SECONDS", help=_("for an outside bot's answer"))
    parser.add_argument("--jobs", type=_jobs, default=cores(), metavar="N", help=_("one for each core by default"))
    parser.add_argument("--json", action="store_true", help=_("print the result as one line of JSON"))


def run(arguments: Namespace) -> int:
    try:
        mode = with_switches(arguments.mode, arguments.rules)
        check_table_size(mode, arguments.players)
    except ValueError as error:
        return exits.fail(exits.UNREADABLE, error)
    if mode.opening and arguments.vulnerable == "none":
        exits.warn(_("Nobody is vulnerable, so the opening’s minimum will never apply. Add --vulnerable both."))
    try:
        summary = _measure(arguments, mode)
    except BotError as error:
        return exits.fail(exits.REFUSED, error)

    setup = {"a": arguments.a, "b": arguments.b, "players": arguments.players, "seed": arguments.seed}
    figures = {name: round(value, 4) for name, value in asdict(summary).items()}
    if arguments.json:
        rules: dict[str, object] = {"mode": mode.key}
        if not mode.is_plain:
            rules["rules"] = switches_of(mode)
        if arguments.vulnerable != "none":
            rules["vulnerable"] = arguments.vulnerable
        print(json.dumps(setup | rules | figures))
        return exits.OK
    report = _(
        "%(a)s against %(b)s: %(mode)s, %(players)s players, %(deals)s deals of %(turns).0f turns on average.\n"
        "%(a)s won %(win).1f%% ± %(ci95).1f (95%% interval), with a mean lead of %(margin)+.0f points."
    )
    percentages = {"win": 100 * summary.win, "ci95": 100 * summary.ci95}
    print(report % (setup | {"mode": name_of(mode)} | figures | percentages))
    return exits.OK


def _measure(arguments: Namespace, mode: Mode) -> Summary:
    def entrant(player: str) -> Entrant:
        if player in LEVELS:
            return partial(ready, player, mode)
        return partial(ExternalBot, player.removeprefix(_EXTERNAL), arguments.timeout)

    entrants = entrant(arguments.a), entrant(arguments.b)
    decks = arguments.deals // DEALS_A_DECK
    duel = Duel(entrants, mode, arguments.players, decks, arguments.seed, _VULNERABLE[arguments.vulnerable])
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
    if rule_set := RULE_SETS.get(text.strip().lower()):
        return rule_set.mode
    try:
        return parse_mode(text)
    except NotationError as error:
        named = _("The named rule sets are %(keys)s.") % {"keys": ", ".join(RULE_SETS)}
        raise ArgumentTypeError(f"{error} {named}") from None


def _switches(text: str) -> dict[str, object]:
    try:
        switches = json.loads(text)
    except (ValueError, RecursionError):
        switches = None
    if not isinstance(switches, dict):
        example = """--rules '{"up_card": true, "sets": "A3"}\'"""
        raise ArgumentTypeError(_("Give the switches as a JSON object, as in %(example)s") % {"example": example})
    return switches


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
