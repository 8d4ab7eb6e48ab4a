import pytest

from common.rate_limits import CHAT
from games.chat.selectors import unread_in
from games.lobby import tasks
from games.models import Bookmark, ChatLine
from moderation.models import Report
from tests.games.chat.reading import lines_on
from tests.support.members import PASSWORD
from tests.support.reading import Page


@pytest.fixture
def table(ana, bruno):
    table = ana.open_table(players=4, clock="7d")
    bruno.at(table, "join")
    return table


def heard(member, table):
    return lines_on(Page(member.client.get(table.get_absolute_url(), follow=True).text))


def read(member, table):
    return member.client.get(f"{table.get_absolute_url()}chat/")


def test_only_the_seated_read_and_write(ana, bruno, carla, table):
    assert ana.at(table, "chat", text="Shall we wait?")["location"] == f"{table.get_absolute_url()}chat/"
    assert (heard(bruno, table), heard(carla, table)) == (["Ana Shall we wait?"], [])
    bruno.at(table, "leave")
    for outsider in (bruno, carla):
        assert (read(outsider, table).status_code, outsider.at(table, "chat", text="Hi").status_code) == (404, 404)


def test_lines_and_bookmarks_go_into_the_game_and_a_late_line_follows(ana, bruno, carla, dino, table):
    bruno.at(table, "chat", text="Early")
    read(ana, table)
    carla.at(table, "join")
    dino.at(table, "join")
    bruno.at(table, "chat", text="Late")
    table.refresh_from_db()
    assert heard(ana, table) == ["Bruno Early", "Bruno Late"]
    assert [unread_in(each.user, [table.game_id])[table.game_id].count for each in (ana, dino)] == [1, 2]


def test_someone_who_has_left_can_be_muted_and_a_block_holds(ana, bruno, carla, table):
    carla.at(table, "join")
    bruno.at(table, "chat", text="Rude")
    carla.at(table, "chat", text="Ruder")
    bruno.at(table, "leave")
    ana.at(table, "chat", mute=bruno.user.id)
    assert heard(ana, table) == ["Carla Ruder"]
    ana.to(carla, "block")
    assert heard(ana, table) == []
    assert ana.read(table.get_absolute_url(), "#chat-lines button") == "Unmute Bruno"


def test_a_line_is_reported_with_its_context_and_hidden(ana, bruno, carla, mira, table):
    carla.open_table(players=4)
    carla.at(carla.user.places.get().table, "chat", text="Elsewhere")
    ana.at(table, "chat", text="Hello")
    bruno.at(table, "chat", text="Rude")
    address = f"/report/chat/{ChatLine.objects.latest('id').id}/"
    assert carla.client.post(address).status_code == 404
    assert ana.client.post(address)["location"] == table.get_absolute_url()
    report = Report.objects.get()
    transcript = mira.read(f"/admin/moderation/report/{report.id}/change/", ".transcript")
    assert transcript == "1 Mar, 12:00 Ana Hello 1 Mar, 12:00 Bruno Rude"
    assert mira.take("hide", report) == ""
    assert heard(ana, table) == ["Ana Hello", "Bruno Hidden by a moderator."]
    mira.take("mute", bruno, days=1)
    assert "muted you" in bruno.at(table, "chat", text="Again").text


def test_a_player_who_has_left_can_report_only_what_they_read(ana, bruno, table):
    bruno.at(table, "chat", text="Rude")
    read(ana, table)
    ana.at(table, "leave")
    bruno.at(table, "chat", text="Good riddance")
    ana.post(f"/report/player/{bruno.user.id}/", comment="Rude to me")
    assert [line["words"] for line in Report.objects.get().evidence["lines"]] == ["Rude"]


@pytest.mark.usefixtures("rate_limits")
def test_it_shares_the_limit_on_chat(ana, table):
    for _earlier in range(CHAT.most):
        CHAT.spend(ana.user.id)
    assert ana.at(table, "chat", text="Hi").status_code == 429


def test_lines_are_exported_and_go_with_the_account(ana, bruno, table):
    bruno.at(table, "chat", text="I am Bruno")
    read(bruno, table)
    exported = bruno.client.get("/settings/export/").json()
    assert [(line["waiting_room"], line["text"]) for line in exported["chat"]] == [(str(table.id), "I am Bruno")]
    bruno.post("/settings/delete/", password=PASSWORD)
    assert (heard(ana, table), Bookmark.objects.count()) == ([], 0)


def test_a_closed_tables_chat_can_be_read_for_a_month_and_then_goes(ana, bruno, table, time):
    bruno.at(table, "chat", text="Anyone?")
    read(ana, table)
    time.be_down_for(days=8)
    tasks.expire()
    assert heard(ana, table) == ["Bruno Anyone?"]
    refused = Page(ana.at(table, "chat", text="Too late").text)
    assert (refused.text(".refusal"), refused.value("text")) == ("This table has closed.", "Too late")
    time.be_down_for(days=22)
    tasks.expire()
    assert (ChatLine.objects.count(), Bookmark.objects.count()) == (0, 0)
