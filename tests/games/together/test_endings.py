"""Ending after this deal, and calling a game off."""

import pytest

from games.models import Award, Game, RatingChange
from games.together.services.proposals import MOST_A_DAY
from tests.games.together.steps import answer, game_of, mail_to, offer
from tests.support.members import win
from tests.support.reading import Page

CALL_OFF = "Ana proposes to call the game off"
GONE = "That proposal no longer stands."


def propose(member, kind):
    return member.post(f"{member.url}end/", kind=kind)


def said(member, answer_given, page):
    form = page.soup.select_one("form[action$='/answer/']")
    data = {"proposal": form.select_one("[name=proposal]")["value"], "answer": answer_given}
    return Page(member.client.post(form["action"], data, follow=True).text).text(".banner.info")


def test_a_game_is_called_off_only_once_all_four_agree(club, post, time):
    ana, bruno, carla, dino = club
    game = game_of(*club, length=3000)
    propose(ana, "call-off")
    assert [offer(member) for member in club] == ["", CALL_OFF, CALL_OFF, CALL_OFF]
    assert dino.read("/rules/", "#company") == f"{CALL_OFF}. Answer"
    time.run_for(minutes=1)
    assert mail_to(post, dino) == [CALL_OFF]
    assert answer(bruno, "yes") == answer(carla, "yes") == "You have agreed. The game goes on until everyone has."
    assert not ana.game.is_over
    answer(dino, "yes")
    assert ana.game.outcome == Game.Outcome.CALLED_OFF
    assert {member.coins for member in club} == {(100_000, 0)}
    assert (RatingChange.objects.filter(game=game).count(), Award.objects.count()) == (0, 0)
    assert ana.read("/", ".verdict") == "Called off"


def test_an_agreed_last_deal_is_played_out_and_counts_like_any_game(ana, bruno):
    game = game_of(ana, bruno, length=3000)
    before = ana.table()
    propose(ana, "last-deal")
    assert answer(bruno, "yes") == offer(ana) == "Agreed: this is the last deal"
    refreshed = ana.client.get(before.soup.select_one("#table")["hx-get"], headers={"HX-Request": "true"})
    assert Page(refreshed.text).text(".race small") == "last deal"
    assert ana.send("draw", version=before.version).status_code == 303
    assert propose(bruno, "last-deal") == "This is already the last deal."
    assert "Ended by agreement, after 1 deal." in win(game, ana).text(".podium")
    assert (ana.coins, bruno.coins) == ((106_000, 0), (94_000, 0))
    assert (RatingChange.objects.count(), Award.objects.get().points) == (2, 60)


def test_a_no_is_news_to_the_proposer_once_and_changes_nothing(ana, bruno):
    game_of(ana, bruno)
    propose(ana, "call-off")
    answer(bruno, "no")
    assert (offer(ana), offer(bruno)) == ("Bruno prefers to play on", "")
    answer(ana, "seen")
    assert (offer(ana), ana.game.is_over) == ("", False)


@pytest.mark.parametrize("change", ["withdrawn", "replaced", "new deal", "a player left"])
def test_a_yes_from_an_old_page_ends_nothing(club, change):
    ana, bruno, carla, dino = club
    game = game_of(*club, length=3)
    propose(ana, "call-off")
    answer(carla, "yes")
    answer(dino, "yes")
    page = bruno.table()
    if change == "withdrawn":
        answer(ana, "no", Page(ana.client.get(f"{ana.url}end/").text))
    elif change == "replaced":
        propose(dino, "last-deal")
    elif change == "new deal":
        win(game, ana)
    else:
        dino.resign()
    assert said(bruno, "yes", page) == GONE
    assert (ana.game.is_over, ana.game.last_deal) == (False, None)


def test_the_same_proposal_twice_is_one_and_from_both_is_an_agreement(ana, bruno):
    game = game_of(ana, bruno)
    propose(ana, "call-off")
    propose(ana, "call-off")
    assert (game.proposals.count(), ana.game.is_over) == (1, False)
    propose(bruno, "call-off")
    assert ana.game.is_called_off


@pytest.mark.parametrize("kind", ["call-off", "last-deal"])
def test_partners_cannot_escape_a_loss_to_computers(ana, carla, kind):
    game = game_of(ana, None, carla, None, length=3000)
    assert "End the game early" not in ana.table().text(".menu")
    assert propose(ana, kind) == "Ending early takes a person on each side. Computers do not agree to it."
    assert not game.proposals.exists()


def test_a_computer_and_a_leaver_have_no_say_and_a_forfeit_stands(ana, bruno, carla):
    game_of(ana, bruno, carla, None)
    carla.resign()
    assert propose(carla, "call-off") == "You have left this game."
    propose(ana, "call-off")
    assert offer(carla) == ""
    answer(bruno, "yes")
    assert ana.game.is_called_off
    assert [member.coins for member in (ana, bruno, carla)] == [(100_000, 0), (106_000, 0), (94_000, 0)]


def test_calling_off_does_not_spare_a_leavers_rating(ana, bruno, carla, dino):
    game_of(ana, bruno, carla, dino)
    carla.resign()
    propose(ana, "call-off")
    answer(bruno, "yes")
    answer(dino, "yes")
    assert [(change.user, change.mu < 0) for change in RatingChange.objects.all()] == [(carla.user, True)]


def test_a_proposal_cannot_be_answered_from_another_game(ana, bruno, carla):
    game = game_of(ana, bruno)
    propose(ana, "call-off")
    game_of(bruno, carla)
    carla.post(f"{carla.url}answer/", proposal=game.proposals.get().id, answer="no")
    assert game.proposals.get().is_open


def test_proposals_are_limited_each_day_and_never_mailed_to_one_who_has_blocked(ana, bruno, post, time):
    game_of(bruno, ana, length=2)
    time.run_for(minutes=5)
    post.collect()
    bruno.to(ana, "block")
    for number in range(MOST_A_DAY):
        assert propose(ana, ("call-off", "last-deal")[number % 2]) == ""
    assert propose(ana, "last-deal") == "You can make 5 proposals a day in one game. Try again tomorrow."
    time.run_for(days=1)
    assert mail_to(post, bruno) == []
    assert propose(ana, "last-deal") == ""


def test_no_offer_lies_over_a_turn_that_has_begun_or_over_a_live_clock(ana, bruno):
    game_of(bruno, ana, clock="live")
    propose(ana, "call-off")
    assert offer(bruno) == ""
    game_of(bruno, ana)
    propose(ana, "call-off")
    assert offer(bruno) == CALL_OFF
    hand = bruno.press("draw").hand
    assert offer(bruno) == ""
    bruno.press("discard", hand[0])
    assert offer(bruno) == CALL_OFF
    slot = bruno.table().soup.select_one("#offer")["hx-get"]
    assert bruno.client.get(slot).status_code == 204
