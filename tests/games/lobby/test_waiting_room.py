"""What the waiting room tells those who are seated."""

from urllib.parse import parse_qs, urlsplit

import pytest

from accounts.inbox.models import Notice
from games.lobby import notices
from tests.support.reading import Page

WARNING = "you could lose your stake but win nothing"


def status_for(member, table):
    return member.read(table.get_absolute_url(), "#room [role=status]")


def test_whatsapp_and_the_share_sheet_get_a_message_that_ends_in_the_link(ana, settings):
    settings.SITE_URL = "https://cards.example"
    path = ana.open_table(mode="closed").get_absolute_url()
    soup = Page(ana.client.get(path).text).soup
    whatsapp = urlsplit(soup.select_one("#table-link a")["href"])
    message = f"Come and play Closed Buraco with me!\nhttps://cards.example{path}"
    assert (whatsapp.netloc, parse_qs(whatsapp.query)) == ("wa.me", {"text": [message]})
    assert soup.select_one("#share-invitation")["data-message"] == message


@pytest.mark.parametrize(("seat", "is_warned"), [(2, True), (1, False)])
def test_partners_who_would_face_only_computers_are_both_warned(ana, bruno, seat, is_warned):
    table = ana.open_table(players=4)
    assert WARNING in ana.read(table.get_absolute_url())
    bruno.at(table, "join", seat=seat)
    assert (WARNING in ana.read(table.get_absolute_url())) == is_warned
    ana.at(table, "start")
    assert (WARNING in bruno.read(table.get_absolute_url())) == is_warned


def test_a_live_proposal_that_has_lapsed_is_worded_truly_to_each_player(ana, bruno, time):
    def notice_for(member):
        return notices.TABLE.describe(Notice(user=member.user, subject=table.id))

    table = ana.open_table(players=4, clock="live")
    bruno.at(table, "join")
    ana.at(table, "start")
    assert status_for(bruno, table) == "Ana wants to start now, with computers in the empty seats."
    assert notice_for(bruno).headline == "Ana wants to start"
    time.run_for(seconds=40)
    assert status_for(ana, table) == "You proposed to start with computers, and then were away. Are you ready now?"
    assert status_for(bruno, table) == "Ana proposed to start with computers, and then went away."
    assert notice_for(ana) is notice_for(bruno) is None
    bruno.at(table, "agree")
    assert ana.at(table, "agree")["location"].startswith("/games/")
