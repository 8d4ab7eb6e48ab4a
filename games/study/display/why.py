"""A computer's turns, and its answer to “Why?” about one of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from buraco import rules
from buraco.bots import coach
from games.models import Seat
from games.store import play_all
from games.study.computer_turns import ComputerTurn
from games.study.display.decisions import in_words
from games.study.display.replay import Player, Scene, position_at


class ShownTurn(NamedTuple):
    number: int
    player: Player
    is_partner: bool
    play: str


@dataclass(frozen=True)
class ShownAnswer:
    """On one decision of the turn."""

    verdict: coach.Verdict
    before: rules.Deal
    players: Sequence[Player]
    caption: str

    @cached_property
    def answer(self) -> coach.Answer:
        return coach.Answer.of(self.verdict, self.before)

    @property
    def other_play(self) -> str:
        return _sentence(self.before, self.answer.other.moves, self.verdict.played) if self.answer.other else ""

    @property
    def drawbacks(self) -> list[str]:
        """Those of the other play."""
        return coach.drawbacks(self.answer.other.moves, self.before) if self.answer.other else []

    @property
    def chances(self) -> str:
        """What a mistake cost, if that shows in whole percentages."""
        if not (self.verdict.is_mistake and self.answer.other):
            return ""
        values = {"better": round(100 * self.answer.other.chance), "played": round(100 * self.verdict.chance)}
        if values["better"] <= values["played"]:
            return ""
        return _("My side’s chance of winning would have been about %(better)s%%, and not %(played)s%%.") % values

    @property
    def scene(self) -> Scene:
        """What the computer could see, with the cards marked that it then played or took."""
        steps = play_all(self.before, [rules.parse_move(move) for move in self.verdict.played])
        events = [event for _move, step in steps for event in step.events]
        scene = Scene.as_seen(rules.view(self.before, self.before.turn), events, self.players)
        mover = self.players[self.before.turn]
        hands = [hand._replace(player=mover) if hand.has_moved else hand for hand in scene.near.hands]
        return replace(scene, near=scene.near._replace(hands=hands))


@dataclass(frozen=True)
class WhyPage:
    record: rules.Record
    players: Sequence[Player]
    asker: Seat
    turns: Mapping[int, ComputerTurn]

    @property
    def listed(self) -> list[ShownTurn]:
        """All the turns, in one pass through the deal."""
        listed = []
        deal, played = self.record.start, 0
        for turn in self.turns.values():
            for move in self.record.moves[played : turn.moves.start]:
                deal = rules.play(deal, rules.parse_move(move)).deal
            played = turn.moves.start
            listed.append(self._shown(turn, deal))
        return listed

    def _shown(self, turn: ComputerTurn, before: rules.Deal) -> ShownTurn:
        play = _sentence(before, self.record.moves[turn.moves.start : turn.moves.stop])
        return ShownTurn(turn.number, self.players[turn.seat.number], turn.seat.side == self.asker.side, play)


@dataclass(frozen=True)
class AnswerPage(WhyPage):
    opened: ComputerTurn
    verdicts: Sequence[coach.Verdict] | None
    """None until they have been worked out."""

    @cached_property
    def turn(self) -> ShownTurn:
        return self._shown(self.opened, position_at(self.record, self.opened.moves.start))

    @property
    def earlier(self) -> int | None:
        return max((number for number in self.turns if number < self.opened.number), default=None)

    @property
    def later(self) -> int | None:
        return min((number for number in self.turns if number > self.opened.number), default=None)

    @cached_property
    def answers(self) -> list[ShownAnswer]:
        """A decision of which there is nothing to say is left out."""
        captions = (_("At the start of the turn"), _("Before melding and discarding"), _("With the pot"))
        answers = [
            ShownAnswer(verdict, position_at(self.record, verdict.at), self.players, caption)
            for verdict, caption in zip(self.verdicts or (), captions, strict=False)
        ]
        return [shown for shown in answers if shown.answer.motives]


def _sentence(before: rules.Deal, moves: Sequence[str], instead_of: Sequence[str] = ()) -> str:
    return capfirst(", ".join(in_words(before, moves, instead_of))) + "."
