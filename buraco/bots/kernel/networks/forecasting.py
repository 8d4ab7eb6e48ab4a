"""The forecast of a deal's scores. It reads every hand, so only a sample is ever put to it."""

from buraco.bots.kernel.jit import compiled, entry_point
from buraco.bots.kernel.layout import SIDE_COUNT, DealState, RuleTables
from buraco.bots.kernel.networks.context import survey, survey_mover
from buraco.bots.kernel.networks.layout import HAND_WORTH, MELD_WORTH, SPREAD, SUIT_WORTH, Networks
from buraco.bots.kernel.networks.levels import signed_level
from buraco.bots.kernel.networks.prospects import Gone
from buraco.bots.kernel.networks.rating import prime, rate
from buraco.bots.kernel.networks.worth import POINTS_UNIT, rate_hand, rate_meld_on_table, rate_suits
from buraco.bots.kernel.outlook import assess
from buraco.bots.kernel.sides import next_seat, side_of

_LEAST_SPREAD = 50
_USUAL_ROOT_OF_SPREAD = 15.0


@compiled
def _gone(state: DealState) -> Gone:
    """What is in neither the stock nor a pot."""
    twice = state.melded_twice | state.melded_once & state.pile_cards
    once = state.melded_once | state.pile_cards
    for seat in range(state.players):
        twice |= state.twice[seat] | once & state.once[seat]
        once |= state.once[seat]
    return once, twice


@entry_point
def forecast(state: DealState, rules: RuleTables, networks: Networks) -> tuple[float, float, float]:
    """At the start of a turn, each side's expected score, and the lead that counts as about a 73% chance of winning.

    A score is what the side has melded, and what each of its hands, melds and suits is rated to add.
    """
    assess(state, rules)
    gone = _gone(state)
    first, second = float(state.points[0]), float(state.points[1])
    seat = state.turn
    for seats_after_mover in range(state.players):
        side = side_of(seat)
        context = survey(state, rules, seat, state.once[seat], state.twice[seat])
        prime(state, networks, HAND_WORTH, context)
        worth = rate_hand(state, rules, networks, seat, gone)
        if seats_after_mover < SIDE_COUNT:
            prime(state, networks, SUIT_WORTH, context)
            worth += rate_suits(state, networks, side, gone)
            prime(state, networks, MELD_WORTH, context)
            for place in range(state.meld_count[side]):
                worth += rate_meld_on_table(state, rules, networks, side, state.melds[side, place], gone)
        if side:
            second += POINTS_UNIT * worth
        else:
            first += POINTS_UNIT * worth
        seat = next_seat(seat, state.players)

    prime(state, networks, SPREAD, survey_mover(state, rules))
    lead = second - first if side_of(state.turn) else first - second
    root = rate(state, networks, SPREAD, _USUAL_ROOT_OF_SPREAD, (signed_level(lead / POINTS_UNIT),))
    return first, second, _LEAST_SPREAD + root * root
