"""`buraco replay`: play records, and report on them."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from typing import Any

from buraco.commands import exits, sources
from buraco.i18n import gettext as _
from buraco.i18n import gettext_noop
from buraco.rules import (
    Deal,
    Ending,
    Meld,
    Mode,
    Record,
    RecordError,
    Replay,
    by_suit,
    describe,
    label_cards,
    opening_due,
    score_sheet,
    scores,
    to_position,
)
from buraco.rules.errors import quote
from buraco.rules.rule_sets import name_of
from buraco.rules.sides import SIDES

HELP = gettext_noop("Play each record in a file up to its first refused move.")


def add_arguments(parser: ArgumentParser) -> None:
    sources.add_file_argument(parser)
    parser.add_argument("--json", action="store_true", help=_("print one line of JSON for each record"))


def run(arguments: Namespace) -> int:
    try:
        records = sources.load(arguments.file)
    except RecordError as error:
        return exits.fail(exits.UNREADABLE, error)

    status = exits.OK
    for number, record in enumerate(records, 1):
        replay = record.replay()
        if arguments.json:
            print(json.dumps(_as_json(replay)))
        else:
            print("\n".join(_as_text(number, record, replay)))
        if replay.refused:
            status = exits.REFUSED
    return status


def _as_json(replay: Replay) -> dict[str, Any]:
    return {
        "refused": replay.refused._asdict() if replay.refused else None,
        "ended": replay.deal.ended,
        "scores": scores(replay.deal),
        "position": to_position(replay.deal),
    }


def _as_text(number: int, record: Record, replay: Replay) -> Iterator[str]:
    start = record.start
    heading = _("Record %(number)s: %(mode)s, %(players)s players")
    yield heading % {"number": number, "mode": name_of(start.mode), "players": start.players}
    names = [_seat_name(seat) for seat in range(start.players)]
    for name, hand in zip(names, start.hands, strict=True):
        yield f"  {name}: {label_cards(sorted(hand, key=by_suit))}"
    if record.deck and start.pile:
        yield "  " + _("Turned up: %(card)s") % {"card": label_cards(start.pile)}
    for side in SIDES:
        if due := opening_due(start, side):
            yield "  " + _("Side %(side)s is vulnerable, and needs %(points)s points to open.") % {
                "side": side,
                "points": due,
            }
    for index, events in enumerate(replay.events):
        yield f"{index:5}  " + " ".join(describe(event, names[event.seat]) for event in events)
    if refused := replay.refused:
        values = {"number": refused.move, "move": quote(record.moves[refused.move]), "rule": refused.message}
        yield _("Move %(number)s, %(move)s, is refused. %(rule)s") % values
    yield _ending(replay.deal)
    for side in SIDES:
        yield from _side_as_text(replay.deal, side)
    yield ""


def _ending(deal: Deal) -> str:
    if deal.ended is Ending.STOCK and deal.stock:
        return _("The deal ended with the stock down to its last cards.")
    sentences = {
        Ending.CLOSED: _("The deal ended when %(name)s closed."),
        Ending.STOCK: _("The deal ended when the stock ran out."),
        None: _("The deal is not over: %(name)s is to move. As it stands:"),
    }
    return sentences[deal.ended] % {"name": _seat_name(deal.turn)}


def _side_as_text(deal: Deal, side: int) -> Iterator[str]:
    score = score_sheet(deal)[side]
    yield _("Side %(side)s: %(points)s points") % {"side": side, "points": score.total}
    items = [(meld.points(deal.mode), _meld_as_text(meld, deal.mode)) for meld in deal.melds[side]]
    items += [
        (score.closing, _("Closing")),
        (score.held, _("In hand: %(cards)s") % {"cards": label_cards(score.held_cards)}),
        (score.no_pot, _("No pot picked up")),
        (score.unused_pot, _("Pot picked up and unused")),
    ]
    for points, what in items:
        if points:
            yield f"{points:+7}  {what}"


def _meld_as_text(meld: Meld, mode: Mode) -> str:
    cards = label_cards(meld.cards)
    if run := meld.run(mode):
        return f"{cards} ({run.label} +{mode.bonus(run)})"
    return cards


def _seat_name(seat: int) -> str:
    return _("Seat %(seat)s") % {"seat": seat}
