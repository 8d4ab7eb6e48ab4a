"""Two people scoring one table at the same moment."""

from functools import partial

from tests.support.clubhouse import Phone, clubhouse
from tests.support.members import Member
from tests.support.racing import at_once, real_transactions  # noqa: F401
from tournaments.models import Scorecard
from tournaments.sheets import Sheet

TABLES = (1, 2, 3)


def test_of_two_who_enter_at_once_one_is_saved_and_the_other_keeps_their_figures():
    tournament = clubhouse(Member("Dora"), count=6)
    for table in TABLES:
        phones = [Phone(tournament, table, side) for side in (0, 1)]
        at_once(*(partial(phone.enter, cards_1=f"{phone.side + 1}0") for phone in phones))
        first, second = sorted(phones, key=lambda phone: phone.status)
        assert (first.status, second.status) == (200, 409)
        assert second.page.text("#claim table") == first.page.text("#claim table")
        assert second.page.value("cards_1") == f"{second.side + 1}0"


def test_a_confirmation_never_lands_on_figures_that_replace_the_ones_shown():
    tournament = clubhouse(Member("Dora"), count=6)
    for table in TABLES:
        ours, partner = Phone(tournament, table), Phone(tournament, table)
        ours.enter()
        partner.enter(cards_0="545")
        theirs = Phone(tournament, table, side=1)
        at_once(partial(theirs.press, "confirm"), partial(partner.enter, cards_0="545"))
        agreed = Sheet.from_json(Scorecard.objects.get(fixture__table=table).agreed)
        assert (agreed.totals, partner.status) == (([0, 0], 200) if theirs.refusal else ([445, -90], 409))


def test_a_table_and_its_director_finishing_at_once_give_one_result():
    director = Member("Dora")
    tournament = clubhouse(director, count=6, deals=1)
    for table in TABLES:
        phone = Phone(tournament, table).enter()
        sheet = {"round": 1, "table": table, "total_0": 500, "total_1": 0}
        type_in = partial(director.client.post, f"/tournaments/{tournament.id}/paper/", sheet)
        _phone, typed = at_once(partial(phone.press, "confirm"), type_in)
        scores = tournament.rounds.get().fixtures.get(table=table).scores
        assert (scores, typed.status_code) == (([500, 0], 303) if phone.refusal else ([445, -90], 422))
    assert tournament.rounds.get().is_over
