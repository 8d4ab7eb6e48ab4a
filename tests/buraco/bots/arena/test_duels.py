"""Summing up a duel."""

import pytest

from buraco.bots.arena.duels import Outcome, Summary


def test_the_interval_counts_a_draw_as_half_and_a_deck_as_one_trial():
    summary = Summary.of([Outcome(lead, 40) for lead in (100, 0, -40, 20)] * 50)
    assert (summary.deals, summary.win, summary.margin) == (200, 0.625, 20)
    assert summary.ci95 == pytest.approx(0.028, abs=0.001)
