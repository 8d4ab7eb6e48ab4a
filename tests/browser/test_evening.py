"""An online evening of five pairs, from check-in to the podium, with a rest, a walkover and a correction."""

import json

from playwright.sync_api import expect

from tests.support.browsing import PHONE
from tests.support.servers import Site

SET_UP = """
import json
from benchmarks.live.fixtures import sign_up
from tests.support.tournaments import tournament_of
people = {name: sign_up(name) for name in "Vera Ana Bia Leo Rui Eva Gil Lia Max Ivo Zoe".split()}
director, *users = (person.user for person in people.values())
pairs = zip(users[::2], users[1::2])
tournament = tournament_of(director, *pairs, stage="check-in", systems=["mitchell"] * 3 + ["danish"])
tournament.players.filter(user=users[0]).update(is_checked_in=False)
print(json.dumps([tournament.get_absolute_url(), {name: person.session for name, person in people.items()}]))
"""
WITH_THE_TOURNAMENT = """
import json
from buraco import bots
from tests.support.tournaments import Tournament, play_to_the_end, play_turns, standings
tournament = Tournament.objects.get()
"""
FIRST_ROUND = """
fixtures = tournament.rounds.get().fixtures.all()
print(json.dumps([[entry.name for entry in (each.first, each.second) if entry] for each in fixtures]))
"""


def standings_on(visitor):
    """Each entry's victory points, best first."""
    rows = visitor.page.locator("#standings tbody tr").all()
    return {row.locator("bdi").inner_text(): int(row.locator("td b").inner_text()) for row in rows}


def rule_on(director, pair, remedy, reason):
    """Open a remedy's form for the pair's table, and give the reason."""
    director.page.locator("#desk-tables a", has_text=pair).click()
    director.page.click(remedy)
    director.page.fill("[name=reason]", reason)


def test_five_pairs_play_an_evening(visit, data_dir):
    with Site(data_dir, env={"BURACO_RATE_LIMITS": "off"}) as site:
        url, sessions = json.loads(site.python(SET_UP))

        def arrive(name, path, **options):
            visitor = visit(site, **options)
            visitor.context.add_cookies([{"name": "sessionid", "value": sessions[name], "url": site.url}])
            with visitor.page.expect_websocket():
                visitor.page.goto(path)
            return visitor

        def behind_the_scenes(code):
            return site.python(WITH_THE_TOURNAMENT + code)

        # Ana checks in and wanders off. So does Leo, in case the lot gives Ana's pair the rest.
        director = arrive("Vera", f"{url}desk/", viewport=PHONE)
        expect(director.page.locator("#left-out")).to_contain_text("Ana & Bia")
        players = {"Ana & Bia": arrive("Ana", url, viewport=PHONE), "Leo & Rui": arrive("Leo", "/", viewport=PHONE)}
        players["Ana & Bia"].page.click("#check-in")
        expect(director.page.locator("#next-step h2")).to_have_text("5 entries are ready")
        players["Ana & Bia"].page.goto("/friends/")
        director.click("Start round 1")
        expect(director.page.locator("#next-step h2")).to_have_text("2 tables are playing")
        *tables, [resting] = json.loads(behind_the_scenes(FIRST_ROUND))
        ours = next(pair for pair in players if pair != resting)
        (first, second), (came, absent) = sorted(tables, key=lambda table: ours not in table)

        player = players[ours]
        player.page.get_by_role("link", name="Go to your table").click()
        expect(player.page.locator(".sitting-line")).to_contain_text("Friday club night")
        game_id = player.page.url.split("/")[-2]
        found = player.faults()
        onlooker = arrive(resting.split()[0], url)
        expect(onlooker.page.locator("#next-step h2")).to_have_text("You rest this round")
        expect(onlooker.page.locator("#tables").get_by_role("link", name="Watch")).to_have_count(2)

        rule_on(director, absent, "#walkover", "Their power is out")
        director.page.get_by_label(f"Absent: {absent}").check()
        director.page.click("#rule")
        expect(onlooker.page.locator("#tables")).to_contain_text("Walkover")

        behind_the_scenes(f"play_turns({game_id!r}, 500, bots.LEVELS['medium'])")
        for visitor in (player, director):
            visitor.page.reload()  # Another process has played, and the embedded site's sockets do not hear those.
        expect(player.page.locator(".next-steps .go")).to_have_text("See the standings")

        rule_on(director, ours, "#correct", "The sides were swapped")
        director.page.fill("[name=score0]", "200")
        director.page.fill("[name=score1]", "700")
        director.page.click("#rule")
        expect(onlooker.page.locator("#tables")).to_contain_text("700")
        named = {name.replace("You", resting.split()[0]): vp for name, vp in standings_on(onlooker).items()}
        assert named == {second: 15, resting: 14, came: 14, absent: 6, first: 5}
        for reason in ("Their power is out", "The sides were swapped"):
            expect(onlooker.page.locator("main")).to_contain_text(reason)

        # Nobody rests twice in Mitchell rounds, and the finished table's page offers the next unless its player rests.
        director.click("Start round 2")
        expect(onlooker.page.locator("#go-to-table")).to_be_focused()
        expect(onlooker.page.locator("#your-table")).to_be_hidden()
        rests_now = director.page.locator("#desk-tables a", has_text="Rest").inner_text()
        expect(player.page.locator("#your-table a")).to_have_count(0 if ours in rests_now else 1)

        final = json.loads(behind_the_scenes("print(json.dumps(standings(play_to_the_end(tournament))))"))
        director.page.goto(url)
        expect(director.page.locator(".prize-giving h2")).to_have_text(f"{final[0][0]} win!")
        assert list(standings_on(director).items()) == [(name, vp) for name, vp, _mp in final]
        assert sum(vp for _name, vp, _mp in final) == 4 * (2 * 20 + 14)
        assert found == []
        assert behind_the_scenes("from tournaments import audit; print(list(audit.faults()))") == "[]"
        assert " ERROR " not in site.output()
