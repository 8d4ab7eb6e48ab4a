"""From a table's link to a seat, with a name and nothing else."""

import pytest
from django.core.cache import cache
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from accounts.wallet.selectors import balance_of
from common.rate_limits import SIGN_UPS
from games.models import Game
from moderation.models import Controls, SignupCode
from tests.support.members import PASSWORD, start_game
from tests.support.reading import Page


class Visitor:
    """Someone with no account, who has opened a link."""

    def __init__(self, link, client=None):
        self.client = client or Client()
        self.page = Page(self.client.get(link).text)
        self.form = self.page.soup.select_one(".newcomer form")

    def sit_down(self, name, **more):
        fields = {field["name"]: field.get("value", "") for field in self.form.select("input")}
        response = self.client.post(self.form["action"], fields | {"name": name} | more, follow=True)
        self.page = Page(response.text)
        return response

    @property
    def user(self):
        return User.objects.filter(id=self.client.session.get("_auth_user_id")).first()

    @property
    def complaint(self):
        return self.page.text("main .banner.error, .errorlist")


def set_sign_up(policy):
    Controls.objects.update_or_create(id=Controls.ONLY_ID, defaults={"signup": policy})
    cache.clear()


def link_shared_by(member, table):
    return Page(member.client.get(table.get_absolute_url()).text).soup.select_one("#link")["value"]


def test_a_name_and_one_press_lead_to_the_first_card(ana):
    table = ana.open_table(mode="closed", private="on")
    rosa = Visitor(table.get_absolute_url())
    assert rosa.page.text("h1") == "Ana invites you to play Closed Buraco"
    assert "Coins are free play money: you get 100,000." in rosa.page.text(".newcomer")
    assert [box["name"] for box in rosa.form.select("input:not([type=hidden])")] == ["name"]

    rosa.sit_down("  Vó  Rosa ", time_zone="America/Sao_Paulo", cut="lucky")
    assert len(rosa.page.hand) == 11
    user = rosa.user
    assert (user.username, user.is_member, user.has_usable_password()) == ("Vó Rosa", True, False)
    assert (user.time_zone, tuple(balance_of(user))) == ("America/Sao_Paulo", (94_000, 6000))
    assert table.places.get(user=user).cut == "lucky"


def test_a_newcomer_partners_whoever_sent_the_link_or_takes_another_seat(ana, bruno):
    table = ana.open_table(players=4)
    bruno.at(table, "join", seat=1)
    link = link_shared_by(bruno, table)
    first, second = Visitor(link), Visitor(link)
    assert first.page.text("h1").startswith("Bruno invites you")
    assert (first.page.text(".line-up"), first.page.text("#sit")) == ("With Bruno, against Ana", "Sit down with Bruno")
    first.sit_down("Rosa")
    second.sit_down("Teo")
    assert [seat.user.username for seat in Game.objects.get().seats.all()] == ["Ana", "Bruno", "Teo", "Rosa"]


def test_the_host_stands_in_for_a_sender_who_has_left(ana, bruno):
    table = ana.open_table(players=4)
    bruno.at(table, "join", seat=1)
    link = link_shared_by(bruno, table)
    bruno.at(table, "leave")
    rosa = Visitor(link)
    assert rosa.page.text("h1").startswith("Ana invites you")
    rosa.sit_down("Rosa")
    assert table.places.get(user=rosa.user).number == 2


def test_filling_a_live_table_counts_as_ready(ana, bruno):
    for_newcomer, for_member = ana.open_table(clock="live"), ana.open_table(clock="live")
    Visitor(for_newcomer.get_absolute_url()).sit_down("Rosa")
    form = Page(bruno.client.get(for_member.get_absolute_url()).text).soup.select_one("#room form")
    bruno.client.post(form["action"], {field["name"]: field.get("value", "") for field in form.select("input, #sit")})
    assert Game.objects.count() == 0
    for table in (for_newcomer, for_member):
        ana.at(table, "agree")
    assert Game.objects.count() == 2


@pytest.mark.parametrize(
    ("name", "complaint"),
    [("ANA", "If it is you, sign in"), ("Moderator", "The site uses that name"), ("R", "2 to 24"), (" ", "required")],
)
def test_a_refused_name_stays_in_its_box_with_the_reason(ana, name, complaint):
    rosa = Visitor(ana.open_table().get_absolute_url())
    assert rosa.sit_down(name).status_code == 422
    assert complaint in rosa.complaint
    assert (rosa.page.value("name"), rosa.user, User.objects.count()) == (name, None, 4)


@pytest.mark.parametrize(
    ("clock", "change", "complaint"),
    [("live", "join", "This table is full."), ("1d", "join", "already started"), ("1d", "leave", "has closed")],
)
def test_a_refusal_leaves_no_account_and_spends_no_code(ana, bruno, clock, change, complaint):
    set_sign_up("invitation")
    code = SignupCode.objects.create(label="Rosa")
    table = ana.open_table(clock=clock)
    rosa = Visitor(table.get_absolute_url())
    (bruno if change == "join" else ana).at(table, change)
    rosa.sit_down("Rosa", invitation=code.code)
    assert complaint in rosa.complaint
    assert (rosa.user, User.objects.count(), SignupCode.objects.get().uses_left) == (None, 4, 1)


def test_a_double_tap_makes_one_account_which_nobody_else_can_claim(ana):
    link = ana.open_table().get_absolute_url()
    rosa, stranger = Visitor(link), Visitor(link)
    rosa.sit_down("Rosa")
    rosa.client = Client()  # The second tap cancels the first one's answer, with its cookie.
    rosa.sit_down("Rosa")
    assert (rosa.user.username, len(rosa.page.hand), User.objects.count()) == ("Rosa", 11, 5)
    for key in ({}, {"key": ""}):
        stranger.sit_down("Rosa", **key)
        assert stranger.user is None


def test_the_form_needs_its_token_and_a_second_tab_leads_to_the_seat(ana):
    link = ana.open_table().get_absolute_url()
    browser = Client(enforce_csrf_checks=True)
    first, second = Visitor(link, browser), Visitor(link, browser)
    assert first.sit_down("Rosa", csrfmiddlewaretoken="").status_code == 403
    first.sit_down("Rosa")
    second.sit_down("Rosa Maria")
    assert (second.user.username, len(second.page.hand), User.objects.count()) == ("Rosa", 11, 5)


def test_on_a_site_by_invitation_the_link_is_not_enough(ana):
    set_sign_up("invitation")
    code = SignupCode.objects.create(label="Rosa").code
    link = ana.open_table(players=4).get_absolute_url()
    rosa, teo = Visitor(link), Visitor(link)
    for typed, complaint in (("", "required"), ("NONSENSE", "not known")):
        rosa.sit_down("Rosa", invitation=typed)
        assert (complaint in rosa.complaint, rosa.user) == (True, None)
    rosa.sit_down("Rosa", invitation=f" {code.lower()} ")
    teo.sit_down("Teo", invitation=code)
    assert (rosa.user.username, teo.user) == ("Rosa", None)


def test_a_closed_site_takes_nobody_even_from_a_page_opened_before(ana):
    link = ana.open_table().get_absolute_url()
    rosa = Visitor(link)
    set_sign_up("closed")
    rosa.sit_down("Rosa")
    assert rosa.page.text(".newcomer") == "This site is not taking new players at present. Sign in"
    assert (Visitor(link).form, User.objects.count()) == (None, 4)


def test_a_bet_beyond_the_welcome_gift_is_explained_before_a_name_is_typed(ana, settings):
    link = ana.open_table(bet=50_000).get_absolute_url()
    settings.WELCOME_COINS = 40_000
    rosa = Visitor(link)
    assert rosa.form is None
    assert rosa.page.text("#room .lead") == "The bet is 50,000 coins, and a new player starts with 40,000."


def test_newcomers_count_against_the_limit_on_sign_ups(ana, rate_limits):
    rosa = Visitor(ana.open_table().get_absolute_url())
    for _sign_up in range(SIGN_UPS.most):
        SIGN_UPS.spend("127.0.0.1")
    assert (rosa.sit_down("Rosa").status_code, User.objects.count()) == (429, 4)


def test_a_guest_keeps_their_practice_game(ana, player):
    player.client.post("/play/", {"mode": "open"})
    practice = Game.objects.get()
    rosa = Visitor(ana.open_table().get_absolute_url(), player.client)
    rosa.sit_down("Rosa")
    assert practice.seats.get(user__isnull=False).user == rosa.user
    assert not User.objects.filter(is_guest=True).exists()


def sign_in_from(page, client, name):
    door = page.soup.select_one("main a[href^='/accounts/login/']")["href"]
    return client.post(door, {"login": name, "password": PASSWORD}, follow=True)


def test_someone_with_an_account_signs_in_and_comes_back_to_the_same_invitation(ana, bruno, carla):
    table = ana.open_table(players=4)
    bruno.at(table, "join", seat=1)
    visitor = Visitor(link_shared_by(bruno, table))
    button = Page(sign_in_from(visitor.page, visitor.client, "Carla").text).soup.select_one("#sit")
    assert (button.text.strip(), button["value"]) == ("Sit down with Bruno", "3")


def test_a_started_private_game_offers_sign_in_which_leads_to_the_cards(ana, bruno):
    start_game(ana, bruno, private="on")
    visitor = Visitor(ana.user.places.get().table.get_absolute_url())
    assert len(Page(sign_in_from(visitor.page, visitor.client, "Bruno").text).hand) == 11


def test_a_challenge_or_a_closed_table_offers_sign_in_and_no_name(ana, bruno):
    challenge, closed = ana.challenge(bruno), ana.open_table(private="on")
    ana.at(closed, "leave")
    for table in (challenge, closed):
        visitor = Visitor(table.get_absolute_url())
        assert visitor.form is None
        assert sign_in_from(visitor.page, visitor.client, "Bruno").request["PATH_INFO"] == table.get_absolute_url()
    assert Client().post(f"{challenge.get_absolute_url()}sit/", {"name": "Rosa"}).status_code == 422
    assert User.objects.count() == 4


@pytest.mark.parametrize("stuck", [".", "%20", ")."])
def test_a_link_with_something_stuck_to_it_opens_the_invitation(ana, bruno, stuck):
    table = ana.open_table(players=4)
    bruno.at(table, "join", seat=1)
    for member in (ana, bruno):
        response = Client().get(link_shared_by(member, table) + stuck, follow=True)
        assert Page(response.text).text("h1").startswith(f"{member.user} invites you")


def test_the_preview_says_who_invites_to_what_and_its_fetch_changes_nothing(ana):
    table = ana.open_table(mode="closed", clock="1d", private="on")
    User.objects.filter(id=ana.user.id).update(username='"><i>{mode}')
    with CaptureQueriesContext(connection) as queries:
        page = Page(Client().get(table.get_absolute_url()).text)
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}
    preview = {tag["property"]: tag["content"] for tag in page.soup.select("meta[property]")}
    assert preview["og:title"] == '"><i>{mode} invites you to play Closed Buraco'
    assert preview["og:description"] == "6,000 coins · 1 day a turn · 1 deal. Coins are free play money."
    assert preview["og:url"] == f"http://testserver{table.get_absolute_url()}"
    assert preview["og:image"] == "http://testserver/static/art/invitation.jpg"


def test_a_newcomer_who_must_wait_for_others_is_offered_a_way_back(ana):
    table = ana.open_table(players=4)
    rosa = Visitor(table.get_absolute_url())
    rosa.sit_down("Rosa")
    assert rosa.page.soup.select_one("#room a[href^='/keep/']")["href"] == f"/keep/?next={table.get_absolute_url()}"
    assert "Keep your place" not in ana.read(table.get_absolute_url())
    assert "Go to your games" in Page(rosa.client.get("/in/").text).text("main")


@pytest.mark.parametrize(
    ("policy", "to_sharer", "to_stranger"),
    [
        ("open", "", "New here? Sign up with just a name and a password."),
        (
            "invitation",
            "Someone who has no account also needs an invitation code. Ask a moderator for one.",
            "New here? Sign up with your invitation code.",
        ),
        ("closed", "Only someone who already has an account can use it.", ""),
    ],
)
def test_the_sharer_and_the_stranger_are_told_what_signing_up_takes(ana, client, policy, to_sharer, to_stranger):
    set_sign_up(policy)
    assert ana.read(ana.open_table().get_absolute_url(), "#table-link .help") == to_sharer
    assert Page(client.get("/accounts/login/").text).text("main a[href^='/accounts/signup/']") == to_stranger
