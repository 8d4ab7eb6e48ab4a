"""Puzzles, from a review as a release stored it and from one with the best plays. No search runs."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from buraco.bots.coach import Play, Verdict
from buraco.bots.heuristic.players import draw_and_discard
from buraco_site.personal_data import delete_account
from games import store, tasks
from games.models import Puzzle, Review
from games.study.display.replay import position_at
from games.study.own_moves import own_moves
from tests.support.client_player import ClientPlayer
from tests.support.matches import play_out, texts
from tests.support.members import PASSWORD, start_game
from tests.support.reading import Page, cards_in


def discards_at(deal, move):
    position = position_at(store.record_of(deal), move)
    return [f"discard {card}" for card in dict.fromkeys(position.hands[position.turn])]


def store_review(game, *, is_old=False):
    """A mistake in each of the first two turns, the second the costlier. Returns the second's plays, best first."""
    deal = game.deals.get()
    turns = own_moves(deal, game.seats.get(number=0)).turns[:2]
    verdicts = []
    for turn, cost, reason in zip(turns, (0.08, 0.2), ("other-discard", "discarded-wild"), strict=True):
        moves = [move for move in discards_at(deal, turn + 1) if not verdicts or [move] != verdicts[0]["better"]][:4]
        plays = tuple(Play((move,), 0.6 - 0.1 * index, 50, index == 3, index < 2) for index, move in enumerate(moves))
        verdicts.append(Verdict(0.3, cost, 0.01, True, turn + 1, (moves[3],), (moves[0],), reason, plays).to_json())
    if is_old:
        released = ("chance", "cost", "error", "is_mistake", "at", "played", "better", "reason")
        verdicts = [{name: verdict[name] for name in released} for verdict in verdicts]
    Review.objects.create(deal=deal, seat=0, turns=turns, verdicts=verdicts, is_done=True, touched_at=timezone.now())
    tasks.tidy()
    return moves


@pytest.fixture
def game(ana, bruno):
    game = start_game(ana, bruno)
    play_out(game.id, draw_and_discard)
    return game


def first_puzzle(member):
    return Page(member.client.get("/puzzles/").text).soup.select_one("main .go")["href"]


def test_nobody_without_a_puzzle_is_shown_the_way_to_any(ana, bruno, game):
    assert "/puzzles/" not in ana.client.get("/club/").text
    store_review(game)
    assert "2 puzzles from your own games are waiting" in ana.read("/club/")
    assert texts(ana, "/", "a[href='/puzzles/'] .pill") == ["2"]
    assert "/puzzles/" not in bruno.client.get("/").text
    assert "2 come from this deal" in ana.read(f"{ana.url}deals/1/review/")
    assert "/puzzles/" not in bruno.client.get("/club/").text
    for client in (bruno.client, Client()):
        assert "No puzzles yet" in client.get("/puzzles/").text
        assert {client.get(first_puzzle(ana)).status_code, client.post(first_puzzle(ana)).status_code} == {404}


def test_a_puzzle_shows_only_what_its_player_saw_and_not_the_answer(ana, game):
    moves = store_review(game)
    page = Page(ana.client.get(first_puzzle(ana)).text)
    position = position_at(store.record_of(game.deals.get()), Puzzle.objects.latest("cost").move)
    assert sorted(cards_in(page.soup.select_one(".scene")).split()) == sorted([*position.hands[0], *position.pile])
    assert sorted(button["value"] for button in page.soup.select(".answers button")) == sorted(moves)
    assert not page.soup.select("main [data-step], .plays, .slip")
    assert "%" not in page.text("main")
    assert "You drew" in page.text("main")


def test_a_wrong_answer_comes_back_the_next_day_and_a_sound_one_solves_it(ana, game, time):
    _best, good, bad, _played = store_review(game)
    address = first_puzzle(ana)
    assert ana.post(address, play="discard Zz") == "Choose one of the plays."
    for move in (bad, good):  # The second comes too late, from a page that was left open.
        ana.post(address, play=move)
    assert "There was a better play This puzzle comes back in" in ana.read(address)
    assert texts(ana, address, ".plays td > b, .whose") == [
        *("60%", "50%", "Your answer", "40%", "Your play in the game", "30%")
    ]
    assert first_puzzle(ana) != address

    time.be_down_for(days=1)
    assert first_puzzle(ana) == address
    ana.post(address, play=good)
    time.be_down_for(days=3)
    assert "A good play!" in ana.read(address)
    assert "Solved: 1 of 2" in ana.read("/puzzles/")
    assert texts(ana, "/puzzles/", ".habits b") == ["Using wild cards", "Choosing a discard"]


def test_a_new_puzzle_is_asked_though_the_clock_has_been_put_back(ana, game):
    best, *_others = store_review(game)
    Puzzle.objects.update(due_at=timezone.now() + timedelta(hours=1))
    address = first_puzzle(ana)
    assert "What is your best play?" in ana.read(address)
    ana.post(address, play=best)
    assert "That’s the best play!" in ana.read(address)
    assert "1 puzzle from your own games is waiting" in ana.read("/puzzles/")


def test_a_review_from_a_release_opens_turn_by_turn_and_gives_puzzles_once(ana, game):
    best, *_others, played = store_review(game, is_old=True)
    tasks.tidy()
    assert Puzzle.objects.count() == 2
    review = f"{ana.url}deals/1/review/"
    for link in Page(ana.client.get(review).text).soup.select(".plot a"):
        assert len(texts(ana, review + link["href"].split("#")[0], ".plays tbody tr")) == 2
    address = first_puzzle(ana)
    buttons = Page(ana.client.get(address).text).soup.select(".answers button")
    assert {button["value"] for button in buttons} == {best, played}
    ana.post(address, play=best)
    assert "That’s the best play!" in ana.read(address)


def test_puzzles_are_exported_and_go_with_the_account(ana, game):
    store_review(game)
    exported = ana.client.get("/settings/export/").json()["puzzles"]
    assert [(each["game"], each["kind"]) for each in exported] == [
        (str(game.id), "discarding"),
        (str(game.id), "wilds"),
    ]
    delete_account(ana.user, timezone.now())
    Review.objects.update(are_puzzles_set=False)
    tasks.tidy()
    assert not Puzzle.objects.exists()


def test_a_guest_keeps_their_puzzles_on_signing_in(ana):
    guest = ClientPlayer(Client())
    guest.start()
    play_out(guest.game.id, draw_and_discard)
    store_review(guest.game)
    assert "Solved: 0 of 2" in guest.client.get("/puzzles/").text
    guest.client.post("/accounts/login/", {"login": "Ana", "password": PASSWORD})
    assert ana.user.puzzles.count() == 2
