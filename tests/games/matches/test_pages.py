"""What the table, the home page and a match's own page say of a match."""

from django.utils import timezone

from accounts.wallet.services import adjust, top_up_everyone
from tests.support.matches import begin, let_pass, match_of, new_match, play, step, texts


def test_the_table_shows_the_deadline_until_the_match_is_over_and_leads_to_the_match(ana, bruno, time):
    match = match_of(ana, bruno, hours=24)
    game = begin(ana, match)
    assert ana.table().text(".clock .unseen") == "24 hours left"
    assert ana.table().text(f".menu [href='/matches/of/{game.id}/']") == "See the match"
    let_pass(time, hours=25)
    assert ana.table().text(".clock") == ""


def test_the_table_of_the_daily_deal_shows_its_deadline(ana, time):
    ana.url = ana.client.post("/daily/")["location"]
    assert ana.table().text(".clock .unseen") == "12 hours left"


def test_beating_the_computer_is_not_celebrated_as_a_win(ana, bruno):
    play(ana, match_of(ana, bruno), 6)
    table = ana.table()
    assert table.text(".daily-lead").startswith("Your lead is your score minus the computer’s: +")
    assert not table.soup.select(".trophy, .crowned, .result.won")


def test_a_match_comes_before_a_challenge_on_home_only_while_it_waits_for_the_player(ana, bruno, carla):
    match = match_of(ana, bruno)
    carla.challenge(ana)
    assert texts(ana, "/", "main h2") == ["Same-cards matches See all", "Challenges and tables"]
    play(ana, match, 1)
    assert texts(ana, "/", "main h2") == ["Challenges and tables", "Same-cards matches See all"]


def test_whoever_has_declined_is_told_that_they_are_out(ana, bruno):
    match = new_match(ana, rival=bruno)
    step(bruno, match, "decline")
    assert bruno.read(match.get_absolute_url(), ".lead") == "You are not taking part in this match."


def test_a_refusal_for_too_few_coins_says_when_more_come(time, ana, bruno):
    match = new_match(ana, rival=bruno)
    adjust(bruno.user, -bruno.coins[0], "first", timezone.now())
    top_up_everyone(timezone.now())
    adjust(bruno.user, -bruno.coins[0], "second", timezone.now())
    assert step(bruno, match, "join") == (
        "The bet is 6,000 coins, and you have 0 that are not already staked. "
        "You will be topped up to 30,000 coins tomorrow at 00:00."
    )
