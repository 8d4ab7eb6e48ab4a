"""Rule sets drawn at random, for tests that must hold under every combination of switches."""

from random import Random

from buraco.rules import MODES, SWITCHES, Mode, takes_switches, with_switches

CLASSIC_MODES = [mode for mode in MODES.values() if takes_switches(mode)]


def random_switches(rng: Random) -> dict:
    """A value for every switch, in a combination that is allowed."""
    switches = {name: rng.choice(switch.values) for name, switch in SWITCHES.items()}
    ranks = SWITCHES["sets"].values
    switches["sets"] = "".join(rng.sample(ranks, rng.choice([0, 1, 2, 6, 12, 13])))
    if switches["pile"] == "open-meld":
        switches["opening"] = 0
    return switches


def random_rules(rng: Random) -> Mode:
    return with_switches(rng.choice(CLASSIC_MODES), random_switches(rng))


def random_vulnerable(rng: Random) -> tuple[bool, bool]:
    return rng.choice([(True, True), (True, True), (True, False), (False, True), (False, False)])
