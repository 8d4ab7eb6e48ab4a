"""A verdict's reason, in words for the player."""

from buraco.bots.coach.effects import Effect
from buraco.bots.coach.reasons import fitting_in_pile, only_laid_by
from buraco.bots.coach.verdicts import Verdict, VerdictReason
from buraco.i18n import gettext as _
from buraco.i18n import gettext_noop
from buraco.rules import Deal, NoPot, label_cards, parse_move, side_of, view
from buraco.rules.sides import other_side

_SENTENCES: dict[str, str] = {
    VerdictReason.NOTHING_BETTER: gettext_noop("The coach found no better play."),
    VerdictReason.GENERAL: gettext_noop(
        "No single reason stands out. The coach played the deal out many times, and this play did better than yours."
    ),
    VerdictReason.LEFT_FITTING_CARD: gettext_noop(
        "It was better to take the pile. You could have added %(fitting)s to your melds."
    ),
    VerdictReason.LEFT_WILD: gettext_noop("It was better to take the pile, which had a wild card in it."),
    VerdictReason.LEFT_THEIR_CARD: gettext_noop(
        "It was better to take the pile. You left %(theirs)s there, which the other side could add to their melds."
    ),
    VerdictReason.LEFT_PILE: gettext_noop(
        "It was better to take the pile. It was worth more to you than an unknown card from the stock."
    ),
    VerdictReason.TOOK_PILE: gettext_noop(
        "It was better to draw from the stock. The pile did not help you enough to give up a fresh card."
    ),
    VerdictReason.TOOK_PILE_WITH_WILD: gettext_noop(
        "It was better to draw from the stock. Taking the pile used up a wild card, and the pile was not worth it."
    ),
    VerdictReason.MISPLACED_TOP_CARD: gettext_noop(
        "You could take the pile in a better way, by playing %(top)s as shown."
    ),
    VerdictReason.MISSED_CLOSE: gettext_noop(
        "You could have closed the deal on this turn. "
        "Closing earns %(closing)s points, and stops the other side from scoring more."
    ),
    VerdictReason.CLOSED_EARLY: gettext_noop("You closed too soon. Your side stood to gain more by playing on."),
    VerdictReason.MISSED_POT: gettext_noop(
        "You could have emptied your hand and picked up the pot. A side that never takes it loses %(penalty)s points."
    ),
    VerdictReason.RUSHED_POT: gettext_noop(
        "The pot could wait. Emptying your hand for it used cards that were better kept."
    ),
    VerdictReason.DIRTIED_RUN: gettext_noop(
        "You made a clean run dirty. A run earns a bigger bonus with no wild card in it."
    ),
    VerdictReason.MISSED_RUN: gettext_noop("The better play earns %(bonus)s more points in bonuses for runs."),
    VerdictReason.SPENT_WILD: gettext_noop("You used a wild card too soon. It was worth more in your hand, for later."),
    VerdictReason.HELD_POINTS: gettext_noop(
        "The deal was near its end, when cards in your hand count against you. "
        "You kept %(kept)s points, and could have kept only %(better_kept)s."
    ),
    VerdictReason.HELD_BACK: gettext_noop("It was better to put down %(unlaid)s now. Cards score only on the table."),
    VerdictReason.MELDED_EARLY: gettext_noop(
        "It was too soon to put down %(laid)s. A card on the table can never be moved, so waiting leaves more choices."
    ),
    VerdictReason.DISCARDED_WILD: gettext_noop(
        "You discarded a wild card, %(discard)s. It can stand for any card, so it is too useful to throw away."
    ),
    VerdictReason.FED_RUN: gettext_noop("You discarded %(discard)s, which the other side could use to complete a run."),
    VerdictReason.FED_MELD: gettext_noop("You discarded %(discard)s, which fits one of the other side’s melds."),
    VerdictReason.DISCARDED_FITTING_CARD: gettext_noop("You discarded %(discard)s, which fits one of your own melds."),
    VerdictReason.DISCARDED_USEFUL_CARD: gettext_noop(
        "You discarded %(discard)s, which went with another card in your hand. You would have missed %(spare)s less."
    ),
    VerdictReason.OTHER_DISCARD: gettext_noop(
        "The coach played the deal out many times, and discarding %(spare)s did better than discarding %(discard)s."
    ),
}
_MISSED_POT_UNLESS_NEITHER = gettext_noop(
    "You could have emptied your hand and picked up the pot. "
    "If only the other side takes one, you lose %(penalty)s points."
)


def explain(verdict: Verdict, before: Deal) -> str:
    """Why the better play is better, from what the seat could see. `before` is the deal at `verdict.at`."""
    seen = view(before, before.turn)
    us = side_of(seen.turn)
    played = Effect.of(map(parse_move, verdict.played), seen)
    better = Effect.of(map(parse_move, verdict.better), seen)
    values = {
        "top": label_cards(seen.pile[-1:]),
        "fitting": label_cards(fitting_in_pile(seen, us)),
        "theirs": label_cards(fitting_in_pile(seen, other_side(us))),
        "discard": played.discard.label if played.discard else "",
        "spare": better.discard.label if better.discard else "",
        "laid": label_cards(only_laid_by(played, better)),
        "unlaid": label_cards(only_laid_by(better, played)),
        "kept": played.points_kept,
        "better_kept": better.points_kept,
        "bonus": better.bonuses - played.bonuses,
        "closing": seen.mode.closing_bonus,
        "penalty": seen.mode.pot_penalty,
    }
    # A later version may have stored a reason that this one does not know.
    sentence = _SENTENCES.get(verdict.reason, _SENTENCES[VerdictReason.GENERAL])
    if verdict.reason == VerdictReason.MISSED_POT and seen.mode.no_pot is NoPot.UNLESS_NEITHER:
        sentence = _MISSED_POT_UNLESS_NEITHER
    return _(sentence) % values
