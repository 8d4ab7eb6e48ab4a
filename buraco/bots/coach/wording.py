"""A verdict in words for the player: its reason, its size, and what the advice itself costs."""

from collections.abc import Iterable

from buraco.bots.coach.costs import Drawback, drawbacks_of, grave_drawbacks
from buraco.bots.coach.effects import Effect
from buraco.bots.coach.kinds import VerdictReason
from buraco.bots.coach.reasons import completing_in_pile, fitting_in_pile, only_laid_by
from buraco.bots.coach.verdicts import Verdict
from buraco.i18n import gettext as _
from buraco.i18n import gettext_noop, ngettext
from buraco.rules import Deal, Meld, NoPot, Pile, label_cards, legal_moves, parse_move, side_of, view
from buraco.rules.sides import other_side

_SENTENCES: dict[str, str] = {
    VerdictReason.GENERAL: gettext_noop(
        "No single reason stands out. The coach played the deal out many times, and this play did better than yours."
    ),
    VerdictReason.LEFT_RUN: gettext_noop(
        "It was better to take the pile. You could have made a run with %(completing)s."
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
    VerdictReason.DIRTIED_SIX: gettext_noop(
        "You put a wild card on six clean cards. One more natural card would have made a clean run."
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
    VerdictReason.FED_NEEDLESSLY: gettext_noop(
        "You discarded %(discard)s, which fits the other side’s %(fed)s. You could have let go of %(spare)s."
    ),
    VerdictReason.FED_MELD: gettext_noop("You discarded %(discard)s, which fits the other side’s %(fed)s."),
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
_DRAWBACKS = {
    Drawback.FEEDS: gettext_noop("%(card)s fits the other side’s %(meld)s."),
    Drawback.DIRTIES: gettext_noop("It puts a wild card on the clean %(meld)s."),
    Drawback.THROWS_WILD: gettext_noop("It throws away a wild card, %(card)s."),
    Drawback.SPENDS_WILD: gettext_noop("It uses up a wild card."),
    Drawback.HOLDS_POINTS: gettext_noop("It keeps %(points)s points in hand, with the end near."),
    Drawback.THROWS_FITTING_CARD: gettext_noop("It throws away %(card)s, which fits a meld on its own side."),
    Drawback.BREAKS_UP: gettext_noop("It breaks up %(card)s %(others)s."),
}
_SMALLEST_CHANCE_NAMED = 0.01
_LARGEST_CHANCE_WITH_POINTS = 0.05
_MOSTLY = 0.75
_POINTS_ROUNDED_TO = 5
_LONGEST_MELD_SPELT_OUT = 7


def explain(verdict: Verdict, before: Deal) -> str:
    """Why the better play is better, and what it visibly costs. `before` is the deal at `verdict.at`."""
    if not verdict.better:
        sentences = [_("The coach found no better play.")]
        if len(verdict.plays) > 1 and _is_grave(verdict.played, before):
            sentences.append(_("Yours had a price, but the others did no better."))
    elif not verdict.is_mistake:
        sentences = [_("It was a close call. Another play may be a shade better, but not enough to call yours wrong.")]
    else:
        sentences = [_reason(verdict, before)]
        if costs := drawbacks(verdict.better, before):
            sentences += [_("The better play has a price."), *costs]
    if _passes_over_a_higher_chance(verdict, before):
        sentences.append(_("One play shows a higher chance, but the coach is not sure that it is worth its price."))
    return " ".join(sentences)


def _passes_over_a_higher_chance(verdict: Verdict, before: Deal) -> bool:
    """Whether a play with a grave drawback is listed below one that it seems to beat."""
    return any(
        play.chance >= verdict.plays[0].chance + _SMALLEST_CHANCE_NAMED and _is_grave(play.moves, before)
        for play in verdict.plays
        if not play.is_played
    )


def _is_grave(moves: Iterable[str], before: Deal) -> bool:
    return bool(grave_drawbacks(Effect.of(map(parse_move, moves), view(before, before.turn))))


def gain_in_words(verdict: Verdict) -> str:
    """What a mistake cost: in chances or, where these hardly moved, in points. Empty for a sound play."""
    if not verdict.is_mistake:
        return ""
    chance, points = verdict.cost, 0
    if verdict.plays:
        best, played = verdict.plays[0], next(play for play in verdict.plays if play.is_played)
        chance = best.chance - played.chance
        points = _POINTS_ROUNDED_TO * round((best.lead - played.lead) / _POINTS_ROUNDED_TO)
    if points <= 0 and chance < _SMALLEST_CHANCE_NAMED:
        return _("Your play cost next to nothing this time, but it gained nothing either.")
    count = max(round(100 * chance), 1)
    values = {"count": count, "points": points}
    if chance < _SMALLEST_CHANCE_NAMED:
        return _("Your play hardly changed the chance of winning, but cost about %(points)s points.") % values
    if points > 0 and chance < min(_MOSTLY * verdict.cost, _LARGEST_CHANCE_WITH_POINTS):
        return (
            ngettext(
                "Your play cost about %(points)s points, and %(count)s win in 100 deals.",
                "Your play cost about %(points)s points, and %(count)s wins in 100 deals.",
                count,
            )
            % values
        )
    return (
        ngettext(
            "Your play cost about %(count)s win in 100 deals.",
            "Your play cost about %(count)s wins in 100 deals.",
            count,
        )
        % values
    )


def drawbacks(moves: Iterable[str], before: Deal) -> list[str]:
    """A sentence for each cost of a play that shows on the table or in the hand. A forced play has none."""
    if len(legal_moves(before)) == 1:
        return []
    effect = Effect.of(map(parse_move, moves), view(before, before.turn))
    return [_drawback(drawback, effect) for drawback in drawbacks_of(effect)]


def label_meld(meld: Meld) -> str:
    """The meld's cards, or only the ends of a long one."""
    if len(meld) <= _LONGEST_MELD_SPELT_OUT:
        return label_cards(meld.cards)
    return f"{label_cards(meld.cards[:2])} … {label_cards(meld.cards[-2:])}"


def _drawback(drawback: Drawback, effect: Effect) -> str:
    if drawback is Drawback.LEAVES_PILE:
        return _leaves_pile(effect)
    melds = effect.melds_fed if drawback is Drawback.FEEDS else effect.melds_dirtied
    return _(_DRAWBACKS[drawback]) % {
        "card": effect.discard.label if effect.discard else "",
        "meld": label_meld(max(melds, key=len)) if melds else "",
        "others": label_cards(effect.partners_of_discard),
        "points": effect.points_kept,
    }


def _leaves_pile(effect: Effect) -> str:
    seen = effect.seen
    # In a closed pile, the discard will bury the top card.
    if seen.mode.pile is not Pile.CLOSED and (theirs := fitting_in_pile(seen, other_side(side_of(seen.turn)))):
        return _("It leaves %(cards)s in the pile, for the other side’s melds.") % {"cards": label_cards(theirs)}
    if seen.pile_size == 1:
        return _("It leaves %(card)s in the pile.") % {"card": label_cards(seen.pile)}
    text = ngettext(
        "It leaves a pile of %(count)s card for others to take.",
        "It leaves a pile of %(count)s cards for others to take.",
        seen.pile_size,
    )
    return text % {"count": seen.pile_size}


def _reason(verdict: Verdict, before: Deal) -> str:
    seen = view(before, before.turn)
    us = side_of(seen.turn)
    played = Effect.of(map(parse_move, verdict.played), seen)
    better = Effect.of(map(parse_move, verdict.better), seen)
    values = {
        "top": label_cards(seen.pile[-1:]),
        "completing": label_cards(completing_in_pile(seen)),
        "fitting": label_cards(fitting_in_pile(seen, us)),
        "theirs": label_cards(fitting_in_pile(seen, other_side(us))),
        "discard": played.discard.label if played.discard else "",
        "fed": label_meld(max(played.melds_fed, key=len)) if played.melds_fed else "",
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
