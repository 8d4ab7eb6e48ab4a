"""The lesson: one set deal, played a step at a time. Nothing of it is stored."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from buraco import rules
from games.options import TableOptions
from games.play.display import turn_log
from games.play.display.table import TablePage
from games.store import LogEvent, StoredGame, log_of, play_all

_MODE = rules.MODES["open-dirty"]
_MY_SEAT = 0
_POSITION = {
    "hands": ["5h 6h Th 9c Jc JK Kd", "3s 4s 5s 9s Qs 3d 7d Td 8h 4c Ks"],
    "pile": "9h",
    "stock": "7h 6s Jd 4h 8s As 3c 9d Qd 6d 3h Ts 7s 5d Ad Js 8d Tc 2s 2d",
    "pots": ["Jh Qh Kh Ah 5c 6c 7c 8c Qc Kc 4d", "3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks"],
}
_WHAT_TO_PRESS = {
    rules.Action.DRAW: _("For this step, press Draw."),
    rules.Action.TAKE: _("For this step, press Take the pile."),
    rules.Action.MELD: _("For this step, select all the marked cards, then press New meld."),
    rules.Action.ADD: _("For this step, select all the marked cards, then tap the marked meld on the table."),
    rules.Action.DISCARD: _("For this step, select the marked card, then press Discard."),
}


@dataclass(frozen=True)
class LessonStep:
    title: StrOrPromise
    teaching: StrOrPromise
    notation: str
    replies: tuple[str, ...] = ()
    """The computer's turn, where this step ends the player's."""

    @property
    def move(self) -> rules.Move:
        return rules.parse_move(self.notation)

    @property
    def button(self) -> str:
        """The value of the button that makes the move."""
        move = self.move
        return move.action if move.meld is None else f"{move.action} {move.meld}"

    @property
    def what_to_press(self) -> str:
        return str(_WHAT_TO_PRESS[self.move.action])

    def accepts(self, move: rules.Move) -> bool:
        wanted = self.move
        return (move.action, move.meld, sorted(move.cards)) == (wanted.action, wanted.meld, sorted(wanted.cards))


STEPS = (
    LessonStep(_("Draw"), _("Every turn begins with a new card. Press Draw."), "draw"),
    LessonStep(
        _("Meld"),
        _("Three cards of one suit in a row, or of one rank, make a meld. Tap 5♥, 6♥ and 7♥, then press New meld."),
        "meld 5h 6h 7h",
    ),
    LessonStep(
        _("Use a wild"),
        _("A joker or a 2 can stand for one missing card. Tap 9♣, J♣ and the joker, then press New meld."),
        "meld 9c JK Jc",
    ),
    LessonStep(
        _("Discard"),
        _("A turn ends with one card for the pile. Tap K♦, then press Discard."),
        "discard Kd",
        ("draw", "meld 3s 4s 5s 6s", "discard 8h"),
    ),
    LessonStep(
        _("Take the pile"),
        _("Instead of drawing, you may take the whole pile. Its hearts will help you, so press Take the pile."),
        "take",
    ),
    LessonStep(
        _("Add to a meld"),
        _("Melds grow, and a blue dot marks what is new. Tap 8♥, 9♥ and 10♥, then tap your hearts on the table."),
        "add 0 8h 9h Th",
    ),
    LessonStep(
        _("Get the pot"),
        _("K♦ came back with the pile. Discard it: the first time you empty your hand, you get a pot of 11 cards."),
        "discard Kd",
        ("draw", "discard 3d"),
    ),
    LessonStep(_("A new hand"), _("Here is your pot. Begin your turn as always: press Draw."), "draw"),
    LessonStep(
        _("Make a run"),
        _("Seven cards or more make a run, and with no wild it earns 200. Add all five hearts to your hearts."),
        "add 0 4h Jh Qh Kh Ah",
    ),
    LessonStep(
        _("A dirty run"),
        _("A run with a wild is called dirty, and earns 100. Add all six clubs to your clubs."),
        "add 1 5c 6c 7c 8c Qc Kc",
    ),
    LessonStep(
        pgettext_lazy("the deal", "Close"),
        _("With your pot taken and a run made, emptying your hand closes the deal for 100 more. Discard 4♦."),
        "discard 4d",
    ),
)


def position_before(number: int) -> tuple[rules.Deal, list[LogEvent]]:
    """The deal as it stands at a step, counted from 0, and what has happened since the player's last turn."""
    moves = [rules.parse_move(text) for step in STEPS[:number] for text in (step.notation, *step.replies)]
    start = rules.from_position(_MODE, _POSITION)
    steps = [step for _move, step in play_all(start, moves)]
    my_turn_ends = [
        index + 1 for index, step in enumerate(steps) if step.events[0].seat == _MY_SEAT and step.deal.turn != _MY_SEAT
    ]
    since = max(my_turn_ends, default=0)
    deal = steps[-1].deal if steps else start
    return deal, log_of([step.events for step in steps[since:]], since, _MY_SEAT)


def page_at(number: int, options: TableOptions, selected: rules.Cards = ()) -> TablePage:
    deal, latest = position_before(number)
    stored = StoredGame.unsaved(deal, version=number)
    return TablePage(
        rules.view(deal, _MY_SEAT), stored, stored.seats[_MY_SEAT], turn_log.merged(latest), options, selected
    )
