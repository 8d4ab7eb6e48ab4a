import pytest

from games.models import ChatLine
from moderation.models import Action, Report
from tests.support.members import PASSWORD, Moderator, start_game
from tests.support.reading import Page


def say(member, text):
    member.client.post(f"{member.url}chat/", {"text": text})
    return ChatLine.objects.latest("id")


def report(member, kind, target, comment="Please look"):
    assert member.client.post(f"/report/{kind}/{target}/", {"comment": comment}).status_code == 303
    return Report.objects.latest("id")


def page_of(found):
    return f"/admin/moderation/report/{found.id}/change/"


def test_a_report_keeps_the_words_and_their_context_whatever_happens_to_them(ana, bruno, mira):
    start_game(ana, bruno)
    say(ana, "Good luck")
    found = report(ana, "chat", say(bruno, "<b>Idiot</b>").id, comment="")
    say(bruno, "Sorry")
    bruno.post("/settings/delete/", password=PASSWORD)
    assert mira.read(page_of(found), ".transcript") == "1 Mar, 12:00 Ana Good luck 1 Mar, 12:00 Bruno <b>Idiot</b>"
    assert "A chat message: Bruno <b>Idiot</b>" in mira.read("/admin/moderation/report/", "#result_list")


def test_each_kind_reaches_one_queue_once_and_its_reporter_is_told(ana, bruno, mira):
    game = start_game(ana, bruno)
    bruno.give(ana, "trinket-cake", note="Choke on it")
    for _click in range(2):
        for kind, target in (
            ("player", bruno.user.id),
            ("game", game.id),
            ("note", ana.user.presents_received.get().id),
        ):
            report(ana, kind, target)
    assert mira.read("/admin/", ".figures li").startswith("3 Open reports")
    first, second, third = Report.objects.order_by("id")
    for _click in range(2):
        assert mira.client.post(page_of(first), {"reason": "Nothing wrong here"})["location"] == page_of(second)
    mira.take("hide", third, close="on")
    assert "A message from the moderators" in ana.read("/", ".banner")
    told = ana.read("/moderators/")
    assert [told.count(words) for words in ("has taken no action. Nothing wrong here", "has acted on it")] == [1, 1]
    assert "House rules" not in told
    assert "A message from the moderators" not in ana.read("/", "body")
    assert "Choke" not in ana.read("/presents/")
    assert "Ana" not in bruno.read("/moderators/")


def test_only_what_one_can_see_can_be_reported(ana, bruno, carla):
    game = start_game(ana, bruno, private="on")
    line = say(bruno, "Hello")
    bruno.give(ana, "trinket-cake", note="For you")
    present = ana.user.presents_received.get()
    for path in (
        f"chat/{line.id}",
        f"game/{game.id}",
        f"note/{present.id}",
        f"player/{carla.user.id}",
        "game/1",
        "x/1",
    ):
        assert carla.client.post(f"/report/{path}/", {"comment": "?"}).status_code == 404
    assert ana.client.post(f"/report/player/{bruno.user.id}/").status_code == 422
    assert not Report.objects.exists()


def test_a_comment_is_measured_as_the_browser_measures_it(ana, bruno):
    assert report(ana, "player", bruno.user.id, "a\r\n" * 499 + "ab").comment == "a\n" * 499 + "ab"


def test_a_moderator_neither_sees_nor_closes_a_report_of_their_own(ana, bruno, mira):
    game = start_game(mira, bruno)
    own = [report(mira, "player", ana.user.id), report(ana, "player", mira.user.id), report(ana, "game", game.id)]
    about_an_opponent = report(ana, "player", bruno.user.id)
    assert [mira.client.post(page_of(found)).status_code for found in own] == [404] * 3
    assert "You are playing Bruno" in Page(mira.client.post(page_of(about_an_opponent)).text).text(".desk")
    assert not Action.objects.exists()
    other = Moderator("Otto")
    other.client.post(page_of(own[1]), {"reason": "I will have a word with her"})
    assert "have a word" in ana.read("/moderators/")
    assert "have a word" not in mira.read("/admin/moderation/action/")


@pytest.mark.parametrize("is_lifted", [True, False])
def test_a_suspension_is_appealed_once(ana, mira, is_lifted):
    mira.take("suspend", ana, days=0)
    ana.post("/moderators/appeal/", comment="It was my grandson")
    assert "no suspension left" in ana.post("/moderators/appeal/", comment="Again")
    appeal = Report.objects.get()
    assert "Lift the suspension" in mira.read(page_of(appeal))
    if is_lifted:
        mira.take("reverse", Action.objects.get(), appeal)
    else:
        mira.client.post(page_of(appeal))
    assert not Report.objects.filter(closed_at=None).exists()
    assert ("Suspension lifted" if is_lifted else "Appeal turned down") in ana.read("/moderators/")
    assert ana.client.get("/lobby/").status_code == (200 if is_lifted else 303)


def test_a_reporter_is_told_when_no_moderator_is_free_to_look(ana, bruno, mira):
    assert "must wait" in ana.post(f"/report/player/{mira.user.id}/", comment="Rude")
    assert "will look at it" in ana.post(f"/report/player/{bruno.user.id}/", comment="Rude")
