"""Asking a computer why, with a real thinker. The tests stand in for the queue's worker."""

import pytest
from django.core.cache import cache
from django.utils import timezone

from buraco import bots
from buraco.bots.search.searcher import warm_up
from games import queues, tasks
from games.computer.services import searches
from games.models import Game
from games.store import record_of
from games.study.display.replay import position_at, turn_starts
from tests.games.study.test_reviews import not_now, play_out
from tests.support.members import Member, start_game
from tests.support.reading import Page, cards_in
from tests.support.servers import eventually

pytestmark = pytest.mark.django_db


@pytest.fixture
def sent(monkeypatch):
    """The questions that were queued."""
    cache.clear()
    questions = []
    monkeypatch.setattr(queues, "send_on_commit", lambda task, *ids: task == "games.why" and questions.append(ids))
    return questions


def throw_wilds_away(question):
    wilds = [move for move in question.legal if move.action == "discard" and move.cards[0].can_be_wild]
    return wilds[0] if wilds and question.view.turn == 2 else bots.LEVELS["medium"](question)


@pytest.fixture
def ana(monkeypatch):
    """Has played a practice deal, with a partner who throws wild cards away."""
    monkeypatch.setattr("secrets.token_hex", lambda size: "07" * size)
    member = Member("Ana")
    member.start("burraco", players=4, level="easy")
    play_out(member.game, throw_wilds_away)
    member.why = f"{member.url}deals/1/why/"
    return member


def listed(member, address):
    return [int(button["value"]) for button in Page(member.client.get(address).text).soup.select(".why-turns button")]


def test_a_partner_owns_up_from_what_it_could_see(ana, sent, monkeypatch):
    warm_up()
    searches.warm_up()
    eventually(lambda: searches.pool.is_warm, "the kernel")
    record = record_of(ana.game.deals.get())
    starts = turn_starts(record.replay())
    assert ana.why in ana.client.get(ana.url).text
    assert listed(ana, ana.why) == [turn for turn, move in enumerate(starts, 1) if position_at(record, move).turn != 0]

    rows = Page(ana.client.get(ana.why).text).soup.select(".why-turns li")
    wild = next(row for row in rows if "your partner" in row.text and "discard Joker" in " ".join(row.text.split()))
    turn = int(wild.button["value"])
    address = ana.client.post(ana.why, {"turn": turn})["location"]
    with monkeypatch.context() as cold:
        cold.setattr(searches.pool, "call", not_now)
        tasks.answer_why(*sent[0])
    assert "Let me think back" in ana.read(address)
    assert len(sent) == 1

    tasks.answer_why(*sent[0])
    page = Page(ana.client.get(address).text)
    assert "I discarded Joker, though it is a wild card." in page.text("#answer")
    assert "better:" in page.text("#answer .mistake")
    assert not page.soup.select("#answer[hx-get]")
    (hand,) = page.soup.select("#seen details:first-of-type .open-hand:has([role=img])")
    assert sorted(cards_in(hand).split()) == sorted(map(str, position_at(record, starts[turn - 1]).hand))

    ana.client.post(ana.why, {"turn": turn})
    assert len(sent) == 1


def test_only_a_question_sets_the_computer_thinking(ana, sent):
    theirs = listed(ana, ana.why)
    own = next(turn for turn in range(1, 5) if turn not in theirs)
    assert "no answer ready" in ana.read(f"{ana.why}?turn={theirs[0]}")
    for turn in (own, 0, 9999, "x", ""):
        assert ana.client.post(ana.why, {"turn": turn})["location"] == ana.why
    assert sent == []
    replays = [ana.client.get(f"{ana.url}deals/1/replay/?turn={turn}").text for turn in (own, theirs[0])]
    assert [ana.why in replay for replay in replays] == [False, True]


def test_turns_copied_from_another_deal_are_not_the_computers(ana):
    starts = turn_starts(record_of(ana.game.deals.get()).replay())
    ana.url = ana.client.post(f"{ana.url}deals/1/again/", {"move": starts[6]})["location"]
    play_out(ana.game, bots.LEVELS["medium"])
    assert listed(ana, f"{ana.url}deals/1/why/")[:3] == [8, 9, 10]


def test_a_computer_answers_only_for_the_turns_after_its_player_left():
    eva, bruno = Member("Eva"), Member("Bruno")
    game = start_game(eva, bruno, mode="burraco")
    play_out(game, bots.LEVELS["medium"])
    address = f"{eva.url}deals/1/why/"
    assert "No computer played" in eva.read(address)
    moves = game.deals.get().moves
    last_turn = moves.filter(seat=1, notation__regex="^(draw|take)").last()
    moves.filter(number__gte=last_turn.number).update(made_at=(later := timezone.now()))
    game.seats.filter(number=1).update(level="medium", left_at=later)
    assert len(listed(eva, address)) == 1


def test_nothing_is_told_of_a_deal_in_play_or_a_sealed_deck_or_to_a_stranger(ana, sent):
    bruno = Member("Bruno")
    bruno.start()
    in_play = f"{bruno.url}deals/1/why/"
    bruno.url = bruno.client.post("/daily/")["location"]
    play_out(bruno.game, bots.LEVELS["medium"])
    Game.objects.filter(id=ana.game.id).update(is_public=True)
    for address in (in_play, f"{bruno.url}deals/1/why/", ana.why):
        answers = [bruno.client.get(address), *(bruno.client.post(address, {"turn": turn}) for turn in (1, 2))]
        assert [answer.status_code for answer in answers] == [404] * 3
    assert sent == []
    assert "/why/" not in bruno.client.get(bruno.url).text
