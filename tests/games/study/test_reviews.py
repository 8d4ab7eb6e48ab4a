"""Reviews and the daily computer, with a real thinker. The tests stand in for the queue's worker."""

import pytest
from django.core.cache import cache
from django.utils import timezone

from buraco import bots, rules
from buraco.bots.heuristic.players import draw_and_discard
from buraco.bots.search.pool import PoolUnavailableError
from buraco.bots.search.searcher import warm_up
from games import queues
from games.clocks.services import sweep
from games.computer.services import searches, turns
from games.models import Review
from games.play.services.moves import apply_moves
from games.store import StoredGame
from games.study.display.decisions import in_words
from games.study.services import reviews
from tests.support.client_player import ClientPlayer
from tests.support.house_rules import rule_set, start_under
from tests.support.members import Member, start_game
from tests.support.reading import Page, cards_in
from tests.support.servers import eventually

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _warm(db):
    cache.clear()
    warm_up()
    searches.warm_up()
    eventually(lambda: searches.pool.is_warm, "the kernel")


def not_now(*_call, **_limits):
    raise PoolUnavailableError


def throw_wilds_away(question):
    wilds = [move for move in question.legal if move.action == "discard" and move.cards[0].can_be_wild]
    return wilds[0] if wilds and question.view.turn == 0 else bots.LEVELS["medium"](question)


def play_out(game, bot, is_automatic=lambda _turn: False):
    stored, turn = StoredGame.lock(game.id), 0
    while seat := stored.mover:
        moves = bots.play_turn(*stored.deal.as_played_by(seat), bot)[1]
        apply_moves(stored, seat, moves, timezone.now(), is_automatic=is_automatic(turn := turn + 1))


def test_a_review_shows_its_progress_and_then_the_costliest_decisions(monkeypatch):
    monkeypatch.setattr("secrets.token_hex", lambda size: "07" * size)
    ana, bruno = Member("Ana"), Member("Bruno")
    game = start_game(ana, bruno, mode="burraco")
    play_out(game, throw_wilds_away, is_automatic=lambda turn: turn <= 2)
    address = f"{ana.url}deals/1/review/"
    for _click in range(2):
        ana.client.post(address)
    review = Review.objects.get()
    assert (
        len(review.turns)
        == game.deals.get()
        .moves.filter(seat=0, number__gt=1, notation__regex="^(draw|take)", is_automatic=False)
        .count()
    )

    with monkeypatch.context() as cold:
        cold.setattr(searches.pool, "call", not_now)
        reviews.judge_next_turn(timezone.now())
    reviews.judge_next_turn(timezone.now())
    assert Page(ana.client.get(address).text).soup.progress.attrs.items() >= {
        ("value", "1"),
        ("max", str(len(review.turns))),
    }
    for _turn in review.turns:
        reviews.judge_next_turn(timezone.now())

    page = Page(ana.client.get(address).text)
    assert len(page.soup.polyline["points"].split()) == len(review.turns) + 1
    lessons = page.soup.select(".lesson-learnt")
    assert 1 <= len(lessons) <= 3
    assert "wild" in " ".join(lesson.text for lesson in lessons)
    assert [len(lesson.select(".open-hand:has([role=img])")) for lesson in lessons] == [1] * len(lessons)
    assert not Page(bruno.client.get(address).text).soup.select("progress, .graph")

    for link in page.soup.select(".plot a")[:3]:
        opened = Page(ana.client.get(address + link["href"].split("#")[0]).text)
        chances = [int(cell.text.rstrip("%")) for cell in opened.soup.select(".plays td > b")]
        assert opened.text(".lesson-learnt h3") == f"Turn {link.span.text}"
        assert (1 <= len(chances) <= 4, len(opened.soup.select(".plays .mine"))) == (True, 1)
    assert len(opened.soup.select(".plot a")) == len(review.turns)
    assert "1 turn in your seat was not played by you" in page.text()
    assert 1 <= ana.user.puzzles.count() <= 3

    again = ClientPlayer(ana.client)
    again.url = ana.client.post(f"{ana.url}deals/1/again/", {"move": lessons[0].button["value"]})["location"]
    assert sorted(cards_in(lessons[0].select_one(".open-hand.lit")).split()) == sorted(again.table().hand)


def test_reviews_are_taken_in_order_show_their_places_and_queue_one_task(monkeypatch):
    sent = []
    monkeypatch.setattr(queues, "send_on_commit", lambda *task: sent.append(task))
    members = [Member(name) for name in ("Ana", "Bruno", "Carla")]
    for member in members:
        member.start()
        play_out(member.game, draw_and_discard)
        member.client.post(f"{member.url}deals/1/review/")
    for review in Review.objects.all():
        Review.objects.filter(id=review.id).update(turns=review.turns[:2])

    def places():
        return [member.read(f"{member.url}deals/1/review/", "#place, .waiting .lead") for member in members]

    first = "You are first in the queue."
    reviews.resume()
    assert (places(), sent.count(("games.review",))) == ([first, "2", "3"], 1)
    reviews.judge_next_turn(timezone.now())
    assert (places(), sent.count(("games.review",))) == ([first, "2", "3"], 2)
    reviews.judge_next_turn(timezone.now())
    assert places() == ["", first, "2"]

    monkeypatch.setattr(searches.pool, "call", not_now)
    reviews.judge_next_turn(timezone.now())
    assert places() == ["", first, "2"]
    monkeypatch.setattr(reviews, "_SEARCH_SECONDS", 0)  # Now the search seems to have run out of time.
    reviews.judge_next_turn(timezone.now())
    assert places() == ["", "2", first]
    members[2].game.deals.update(deck=["Zz"])
    with pytest.raises(ValueError, match="Zz"):
        reviews.judge_next_turn(timezone.now())
    assert places() == ["", first, "2"]


def test_after_try_it_from_here_only_the_players_own_decisions_are_judged():
    ana = Member("Ana")
    ana.start()
    play_out(ana.game, draw_and_discard)
    draws = ana.game.deals.get().moves.filter(seat=1, notation="draw").values_list("number", flat=True)
    turn = draws[3]
    ana.url = ana.client.post(f"{ana.url}deals/1/again/", {"move": turn + 1})["location"]
    play_out(ana.game, draw_and_discard)
    address = f"{ana.url}deals/1/review/"
    ana.client.post(address)
    assert Review.objects.get().turns[0] == turn
    Review.objects.update(turns=[turn])
    reviews.judge_next_turn(timezone.now())
    [verdict] = Review.objects.get().verdicts
    assert verdict["at"] == turn + 1

    # A release judged the copied turns too.
    Review.objects.update(turns=[draws[0], turn], verdicts=[verdict | {"at": draws[0], "is_mistake": True}, verdict])
    page = Page(ana.client.get(address).text)
    assert len(page.soup.select(".plot a")) == 1
    assert "3 turns in your seat were not played by you" in page.text()


def test_plays_that_differ_only_in_their_meld_read_differently():
    position = {"hands": ["2h 6d 9s 9c", "Kh"], "melds": [["4s 5s 6s", "Tc Jc Qc"], []], "stock": "3d", "phase": "play"}
    deal = rules.from_position(rules.MODES["open"], position)
    assert [in_words(deal, [f"add {meld} 2h", "discard 6d"]) for meld in (0, 1)] == [
        ["add 2♥ to the meld that begins 4♠ 5♠ 6♠", "discard 6♦"],
        ["add 2♥ to the meld that begins 10♣ J♣ Q♣", "discard 6♦"],
    ]


def test_a_meld_is_named_only_if_the_card_fits_another():
    melds = [["4s 5s 6s", "8s 9s Ts"], []]
    deal = rules.from_position(
        rules.MODES["open"], {"hands": ["3s 7s 6d 9c", "Kh"], "melds": melds, "stock": "3d", "phase": "play"}
    )
    assert in_words(deal, ["add 0 3s", "add 1 7s"]) == ["add 3♠", "add 7♠ to the meld that begins 8♠ 9♠ 10♠"]


def test_a_deal_with_no_move_has_nothing_to_review(player):
    player.start()
    player.client.post(f"{player.url}resign/")
    assert "You made no move" in player.client.post(f"{player.url}deals/1/review/", follow=True).text


def test_the_daily_computer_answers_everyone_alike_and_never_gives_way(monkeypatch):
    def moves_of(member):
        member.url = member.client.post("/daily/")["location"]
        for _turn in range(8):
            stored = StoredGame.lock(member.game.id)
            if not stored.mover.is_computer:
                apply_moves(stored, stored.mover, turns.think(stored, stored.mover, "medium"), timezone.now())
                continue
            with monkeypatch.context() as cold:
                cold.setattr(searches.pool, "call", not_now)
                for late in (0, 2):
                    sweep.wake(stored.game.id, timezone.now() + late * turns.PATIENCE)
                    turns.search_turn(stored.game.id, stored.game.version, timezone.now)
            assert (member.game.version, member.game.wake_at is not None) == (stored.game.version, True)
            turns.search_turn(stored.game.id, stored.game.version, lambda: timezone.now() + 9 * turns.PATIENCE)
            assert member.game.version > stored.game.version
        return list(member.game.deals.get().moves.values_list("notation", flat=True))

    assert moves_of(Member("Ana")) == moves_of(Member("Bruno"))


def test_a_review_judges_a_vulnerable_deal_under_its_own_rules():
    eva = Member("Eva")
    game = start_under(eva.user, rule_set("italiano", opening=75))
    game.deals.update(vulnerable=[True, True])
    play_out(game, throw_wilds_away)
    address = f"{game.get_absolute_url()}deals/1/review/"
    eva.client.post(address)
    Review.objects.update(turns=Review.objects.get().turns[:3])  # The first turns are those before the opening.
    for _turn in range(3):
        reviews.judge_next_turn(timezone.now())
    assert [bool(verdict) for verdict in Review.objects.get().verdicts] == [True] * 3
    assert "Vulnerable: 75 to open" in eva.read(address)


def test_a_play_that_differs_only_in_melding_nothing_says_so():
    deal = rules.from_position(rules.MODES["open"], {"hands": ["3s 4s 5s 6d Kc", "4h"], "stock": "9c", "phase": "play"})
    assert in_words(deal, ["discard 6d"], ["meld 3s 4s 5s", "discard 6d"]) == ["put nothing down", "discard 6♦"]
    assert in_words(deal, ["discard 6d"], ["discard Kc"]) == ["discard 6♦"]
