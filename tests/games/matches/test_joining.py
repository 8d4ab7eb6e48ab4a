"""Making a match, and coming and going."""

import json

import pytest
from django.test import Client
from django.utils import timezone

from accounts.inbox.kinds import kind_of
from accounts.inbox.models import Notice
from accounts.models import User
from buraco_site.personal_data import delete_account
from games.matches.models import Match
from games.matches.services import joining
from moderation.models import Controls
from tests.support.matches import begin, let_pass, match_of, new_match, play, step
from tests.support.reading import Page

BET = 6000


def outcome(match):
    return Match.objects.get(id=match.id).outcome


def news(member):
    """The headlines that would be sent now."""
    texts = [kind_of(notice).describe(notice) for notice in Notice.objects.filter(user=member.user, channel="mail")]
    return [f"{text.headline}. {text.detail}" for text in texts if text and text.path.startswith("/matches/")]


def test_every_challenge_offers_a_match_beside_the_ordinary_game(ana, bruno):
    for path in ("/lobby/challenge/Bruno/", "/matches/challenge/Bruno/"):
        links = Page(ana.client.get(path).text).soup.select("main .tabs a")
        assert [link["href"] for link in links] == ["/lobby/challenge/Bruno/", "/matches/challenge/Bruno/"]
        assert [link["href"] for link in links if link.get("aria-current")] == [path]


def test_a_challenge_is_for_the_rival_alone_and_the_challenger_need_not_wait(ana, bruno, carla):
    match = new_match(ana, rival=bruno)
    play(ana, match, 1)
    assert (bruno.coins[1], step(carla, match, "join")) == (0, "This match has no free place.")
    assert "Challenges you" in bruno.read("/", ".matches")
    assert bruno.client.get("/games/next/")["location"] == match.get_absolute_url()
    assert news(bruno) == [
        "Ana challenges you to a same-cards match. Open Buraco. Play by Thursday 4 March, 12:00 UTC. "
        "The bet is 6,000 coins."
    ]
    step(bruno, match, "join")
    step(bruno, match, "join")
    assert (bruno.coins[1], news(bruno)) == (BET, [])


def test_a_declined_challenge_returns_the_stake_and_home_says_so(ana, bruno, time):
    match = new_match(ana, rival=bruno)
    step(bruno, match, "decline")
    assert (outcome(match), ana.coins[1]) == ("called-off", 0)
    assert "Bruno declined your challenge" in ana.read("/", ".matches")
    assert news(ana) == [
        "Your same-cards match is over. Open Buraco. Bruno declined your challenge. Your stake is back with you."
    ]
    let_pass(time, days=4)
    assert (ana.read("/", ".matches"), "declined" in ana.read("/matches/")) == ("", True)


def test_one_challenge_waits_at_a_time(ana, bruno):
    new_match(ana, rival=bruno)
    response = ana.client.post("/matches/challenge/Bruno/")
    assert "Bruno has not yet answered" in Page(response.text).text("form.short")
    assert (Match.objects.count(), ana.coins[1]) == (1, BET)


def test_the_same_form_twice_makes_one_match(ana):
    assert new_match(ana, key="abc") == new_match(ana, key="abc")
    assert ana.coins[1] == BET


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"size": 1}, "valid choice"),
        ({"size": 9}, "valid choice"),
        ({"length": 3000}, "valid choice"),
        ({"bet": "5.999"}, "at least 6,000"),
        ({"bet": 0}, "at least 6,000"),
        ({"no_coins": "on"}, "every game with people has a bet"),
        ({"bet": "900 000 000"}, "that are not already staked"),
    ],
)
def test_bad_settings_are_refused_with_the_reason(ana, settings, complaint):
    response = ana.client.post("/matches/new/", settings)
    assert (response.status_code, Match.objects.count()) == (422, 0)
    assert complaint in Page(response.text).text("form.short")


def test_the_host_may_allow_matches_for_no_coins(ana, bruno):
    Controls(id=Controls.ONLY_ID, allows_no_bet=True).save()
    match = match_of(ana, bruno, no_coins="on")
    assert "stake" not in bruno.read(match.get_absolute_url())
    play(ana, match, 2)
    play(bruno, match, 1)
    assert list(match.entrants.values_list("has_won", "coins", "points")) == [(True, 0, 0), (False, 0, 0)]
    assert ana.read(match.get_absolute_url(), ".felt-panel").startswith("You won")


def test_the_link_says_who_invites_and_changes_nothing(ana):
    match = new_match(ana, size=3)
    page = Page(Client().get(match.get_absolute_url()).text)
    assert page.text("h1") == "Ana invites you to a same-cards match"
    assert page.soup.select_one("[property='og:title']")["content"] == page.text("h1")
    assert "free play money" in page.text("main")
    assert match.entrants.count() == 1


def test_a_player_can_leave_until_they_have_seen_the_cards(ana, bruno, carla):
    match = match_of(ana, bruno)
    step(bruno, match, "leave")
    assert (bruno.coins[1], step(carla, match, "join")) == (0, "")
    begin(carla, match)
    assert "You have seen the cards" in step(carla, match, "leave")
    assert carla.coins[1] == BET


def test_leaving_withdraws_a_challenge(ana, bruno):
    match = new_match(ana, rival=bruno)
    step(ana, match, "leave")
    assert (outcome(match), ana.coins[1], news(bruno), bruno.read("/", ".matches")) == ("called-off", 0, [], "")


def test_a_free_place_is_waited_for_until_the_host_gives_it_up(ana, bruno):
    match = new_match(ana, size=3)
    assert step(ana, match, "stop-waiting") == "Nobody else has joined yet."
    step(bruno, match, "join")
    play(ana, match, 1)
    play(bruno, match, 2)
    assert "Only the first player" in step(bruno, match, "stop-waiting")
    assert outcome(match) == ""
    step(ana, match, "stop-waiting")
    assert outcome(match) == "played"


def test_a_friend_is_kept_a_place(ana, bruno, carla):
    match = new_match(ana)
    assert "Only friends" in step(ana, match, "invite", friend="Bruno")
    ana.befriend(bruno)
    step(ana, match, "invite", friend="Bruno")
    assert step(carla, match, "join") == "This match has no free place."
    step(bruno, match, "decline")
    assert "already declined" in step(ana, match, "invite", friend="Bruno")
    assert step(carla, match, "join") == ""


def test_a_rematch_challenges_all_who_can_still_play(ana, bruno, carla, dino):
    match = match_of(ana, bruno, carla, dino, length=2)
    dino.to(ana, "block")
    form = ana.client.get(f"{match.get_absolute_url()}rematch/").context["form"]
    assert (form["size"].value(), form["length"].value()) == (3, 2)
    assert ana.client.post(f"{match.get_absolute_url()}rematch/", {"size": 2}).status_code == 422
    ana.client.post(f"{match.get_absolute_url()}rematch/", {"size": 3})
    assert [len(news(member)) for member in (bruno, carla, dino)] == [1, 1, 0]


@pytest.mark.parametrize("is_blocker", [True, False])
def test_a_block_keeps_two_out_of_one_match(ana, bruno, carla, is_blocker):
    match = new_match(ana, rival=carla, size=4)
    step(bruno, match, "join")
    blocker, blocked = (carla, bruno) if is_blocker else (bruno, carla)
    blocker.to(blocked, "block")
    assert news(carla) == []
    assert step(carla, match, "join") == "This match is not open to you."
    assert bruno.client.post("/matches/challenge/Carla/")["location"] == "/players/Carla/"


def test_a_challenge_that_its_sender_ends_by_a_block_is_not_put_down_to_the_rival(ana, bruno):
    match = new_match(ana, rival=bruno)
    ana.to(bruno, "block")
    assert ana.read(match.get_absolute_url(), "h1") == "Too few players"
    assert ana.coins == (100_000, 0)


def test_the_hour_of_the_deadline_is_shown_only_to_those_whose_time_zone_is_known(ana, time):
    match = new_match(ana)
    assert Page(Client().get(match.get_absolute_url()).text).text("main time") == "3 days left"
    assert ana.read(match.get_absolute_url(), "main time").endswith(f"{match.deadline:%H:%M}")


def test_there_is_a_limit_on_running_matches(ana, bruno, monkeypatch):
    monkeypatch.setattr(joining, "MOST_RUNNING_MATCHES", 1)
    new_match(ana)
    assert "which is the limit" in step(ana, new_match(bruno), "join")


def test_those_who_have_yet_to_finish_are_reminded_once(ana, bruno, time):
    match = match_of(ana, bruno, hours=24)
    play(ana, match, 1)
    let_pass(time, hours=19)
    assert news(bruno) == []
    let_pass(time, hours=1)
    let_pass(time, hours=1)
    assert ([line[:19] for line in news(bruno)], news(ana)) == (["Time is running out"], [])
    play(bruno, match, 2)
    assert news(ana) == ["Your same-cards match is over. Open Buraco. Bruno won. You are down 6,000 coins."]


def test_a_suspended_player_holds_nobody_up(ana, bruno, carla, dino, mira):
    match = match_of(ana, bruno, carla, dino)
    play(ana, match, 1)
    play(bruno, match, 2)
    begin(carla, match)
    step(ana, match, "stop-waiting")
    for member in (bruno, carla, dino):
        assert mira.take("suspend", member, days=7) == ""
    assert list(match.entrants.values_list("user__username", "coins")) == [
        ("Ana", -BET),
        ("Bruno", 2 * BET),
        ("Carla", -BET),
    ]


def test_a_deleted_account_wins_nothing_and_its_play_stays(ana, bruno):
    match = match_of(ana, bruno)
    play(bruno, match, 6)
    delete_account(bruno.user, timezone.now())
    play(ana, match, 1)
    assert (match.entrants.get(has_won=True).user, bruno.coins) == (ana.user, (0, 0))
    address = Page(ana.client.get(match.get_absolute_url()).text).soup.select_one("#compare")["href"]
    assert "Former player" in (page := ana.read(address))
    assert "Bruno" not in page


def test_a_deleted_accounts_returned_stake_goes_to_the_house(ana, bruno, time):
    match = match_of(ana, bruno)
    begin(bruno, match)
    delete_account(bruno.user, timezone.now())
    let_pass(time, days=3)
    assert (outcome(match), bruno.coins, ana.coins[1]) == ("unfinished", (0, 0), 0)


def test_a_match_goes_with_its_only_player(ana, bruno):
    match = new_match(ana, size=3)
    play(ana, match, 1)
    delete_account(ana.user, timezone.now())
    assert (ana.coins, step(bruno, match, "join")) == ((0, 0), "This match is over.")


def test_the_export_has_the_players_own_part(ana, bruno):
    match = match_of(ana, bruno)
    game = play(ana, match, 1)
    [entry] = json.loads(ana.client.get("/settings/export/").content)["matches"]
    assert (entry["match"], entry["lead"], entry["bet"]) == (str(match.id), game.scores[0] - game.scores[1], BET)


def test_a_newcomer_joins_from_the_link_with_one_name(ana):
    match, client = new_match(ana), Client()
    address = f"{match.get_absolute_url()}enter/"
    assert "taken" in Page(client.post(address, {"name": "ana"}).text).text(".newcomer")
    page = Page(client.post(address, {"name": "Zé"}, follow=True).text)
    assert (page.text("#play"), match.entrants.last().user.username) == ("Play", "Zé")
    late = Client().post(address, {"name": "Bia"})
    assert (late.status_code, Page(late.text).text(".banner.error")) == (422, "This match has no free place.")
    assert not User.objects.filter(username="Bia").exists()
