"""The offer to keep one's place, the ways other than a link, and what no longer needs a password."""

import json
import re
from datetime import timedelta

import pytest
from allauth.mfa.models import Authenticator
from django.test import Client

from tests.accounts.keys.steps import get_link, who
from tests.support.arranging import arrange
from tests.support.members import PASSWORD, start_game
from tests.support.post import give_address, links_in
from tests.support.reading import Page

OFFER = "Keep your place"
CUT_SHORT = json.dumps({"id": "AA", "rawId": "AA", "response": {"clientDataJSON": "e30", "attestationObject": "oQ"}})


def offered_ways(member, **options):
    page = Page(member.client.get("/keep/", **options).text)
    return [each.text for each in page.soup.select(".link-list span > b")]


def test_the_table_offers_after_the_first_turn_until_there_is_a_way_back(nina, ana, time_machine):
    game = start_game(nina, ana)
    arrange(game.id, hands=["5s 9d Kd", "4s Kh Qh"], turn=0, phase="play")
    assert OFFER not in nina.client.get(nina.url).text
    nina.press("discard", "Kd")
    assert OFFER in nina.client.get(nina.url).text
    assert nina.client.post(f"/keep/?next={nina.url}")["location"] == nina.url
    assert OFFER not in nina.client.get(nina.url).text
    assert OFFER in nina.read("/")
    time_machine.shift(timedelta(days=3, seconds=1))
    assert OFFER in nina.client.get(nina.url).text
    get_link(nina)
    assert OFFER not in nina.client.get(nina.url).text + nina.read("/") + ana.read("/")


def test_only_ways_that_the_site_has_are_offered(nina, settings):
    assert offered_ways(nina) == ["Password"]
    settings.MAIL_ENABLED = True
    assert offered_ways(nina, secure=True) == ["Password", "A code by e-mail", "Passkey"]


def test_a_first_password_is_typed_once_and_leads_back_to_the_game(nina, client):
    response = nina.client.post("/accounts/password/set/?next=/lobby/", {"password1": f"{PASSWORD} "})
    assert (response["location"], who(nina.client)) == ("/lobby/", "Niná")
    client.post("/accounts/login/", {"login": "Niná", "password": PASSWORD})
    assert who(client) == "Niná"


def test_every_password_field_has_a_show_button(nina, ana, client):
    pages = [(client, "/accounts/login/"), (client, "/accounts/signup/"), (client, "/admin/login/")]
    pages += [(ana.client, path) for path in ("/accounts/password/change/", "/accounts/reauthenticate/")]
    pages += [(ana.client, "/settings/delete/"), (nina.client, "/accounts/password/set/")]
    for browser, path in pages:
        soup = Page(browser.get(path).text).soup
        fields = [each["id"] for each in soup.select("[type=password]")]
        assert fields
        assert [each["aria-controls"] for each in soup.select("[data-hide-password]")] == fields


@pytest.mark.parametrize("is_guest", [False, True])
def test_a_mailed_code_signs_in(nina, post, player, is_guest):
    if is_guest:
        player.start()
    nina.client.post("/accounts/email/", {"email": "nina@example.org", "action_add": ""})
    nina.client.post(links_in(post.collect()[0])[0])
    asked = player.client.post("/accounts/login/code/?next=/lobby/", {"email": " Nina@Example.org "})
    [mail] = post.collect()
    code = " ".join(re.search(r"(\d{4})-(\d{4})", mail.get_content()).groups())
    assert "Incorrect code" in player.client.post(asked["location"], {"code": "1"}).text
    assert player.client.post(asked["location"], {"code": code})["location"] == "/lobby/"
    assert who(player.client) == "Niná"
    assert nina.user.seats.count() == is_guest


def test_a_code_goes_only_to_a_confirmed_address_and_not_too_often(nina, ana, post):
    def ask(address):
        return Page(Client().post("/accounts/login/code/", {"email": address}).text).text(".errorlist")

    assert ask(give_address(nina, verified=False)) == ""
    assert post.collect() == []
    address = give_address(ana)
    assert [ask(address)[:14] for _ in range(4)] == ["", "", "", "Too many codes"]


def test_a_passkey_is_never_a_second_factor(ana, post, client):
    Authenticator.objects.create(user=ana.user, type="webauthn", data={})
    client.post("/accounts/login/", {"login": "Ana", "password": PASSWORD})
    assert who(client) == "Ana"
    client.post("/accounts/email/", {"email": "ana@example.org", "action_add": ""})
    assert len(post.collect()) == 1


@pytest.mark.parametrize("credential", ["1", "[1]", "{", '{"id": "AA"}', CUT_SHORT])
def test_a_spoiled_passkey_is_refused(nina, client, credential):
    sent = {"credential": credential}
    assert Page(nina.client.post("/settings/passkeys/", sent, secure=True).text).text("main .error:not([hidden])")
    assert client.post("/accounts/login/passkey/?next=/lobby/", sent)["location"] == "/accounts/login/?next=/lobby/"


def test_a_passkey_is_removed_only_by_its_owner_or_with_the_account(nina, ana):
    passkey = Authenticator.objects.create(user=nina.user, type="webauthn", data={})
    assert ana.client.post(f"/settings/passkeys/{passkey.id}/remove/").status_code == 404
    nina.client.post("/settings/delete/", {"name": "Niná"})
    assert not Authenticator.objects.exists()


def test_signing_out_with_no_way_back_warns_first(nina):
    assert "no way back in yet" in nina.client.post("/accounts/logout/", follow=True).text
    assert who(nina.client) == "Niná"
    nina.client.post("/accounts/logout/", {"warned": ""})
    assert who(nina.client) == ""


def test_an_address_is_a_way_back_only_if_it_is_confirmed_and_the_site_sends_mail(nina, settings):
    give_address(nina, verified=False)
    for is_confirmed, sends_mail in ((False, True), (True, False), (True, True)):
        nina.user.emailaddress_set.update(verified=is_confirmed)
        settings.MAIL_ENABLED = sends_mail
        assert ("no way back" in nina.read("/accounts/logout/")) != (is_confirmed and sends_mail)


def test_a_link_in_anothers_mail_does_not_sign_out_someone_with_no_way_back(nina, ana, post):
    ana.client.post("/accounts/email/", {"email": "ana@example.org", "action_add": ""})
    nina.client.post(links_in(post.collect()[0])[0])
    assert who(nina.client) == "Niná"


def test_an_account_with_no_password_is_deleted_by_its_name(nina):
    assert "That is not your name." in nina.client.post("/settings/delete/", {"name": "Ana"}).text
    assert nina.post("/settings/delete/", name=" nina ") == "Your account has been deleted."


def test_an_account_with_a_password_still_needs_it(ana):
    assert ana.client.post("/settings/delete/", {"name": "Ana"}).status_code == 422


def test_reauthentication_passes_an_account_with_nothing_to_ask_for(nina):
    assert nina.client.get("/accounts/reauthenticate/?next=/lobby/")["location"] == "/lobby/"
