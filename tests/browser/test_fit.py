"""At a decision, the whole table is in sight. Scripts are off, so this is the server's fitting with no trimming."""

from collections import Counter

SCREENS = [(360, 640), (390, 750), (844, 390), (768, 1024), (1280, 720)]
LONGEST_LANGUAGE = "it"
GAMES = [
    *(("open", 2), ("open-dirty", 2), ("closed", 2), ("closed-dirty", 2), ("burraco", 2), ("quick", 2)),
    *(("open", 4), ("open-dirty", 4), ("closed", 4), ("closed-wtcc", 4), ("closed-dirty", 4), ("burraco", 4)),
]
# Of the player's decisions, one in so many is looked at. With two players, each has twice as many.
EVERY = {2: 5, 4: 3}
FAULTS = """() => {
    const all = (selector) => [...document.querySelectorAll(`.board :is(${selector})`)];
    const box = (element) => element.getBoundingClientRect();
    const isInside = (inner, outer) => inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1
        && inner.left >= outer.left - 1 && inner.right <= outer.right + 1;
    const overlap = (one, other) => Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1
        && Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
    const screen = { top: 0, left: 0, right: innerWidth, bottom: innerHeight };
    const places = all(".felt [data-place]").map(box);
    const wanted = all(".felt .card, .held, .race b, .prompt > b, .points b, .seats .portrait, .actions button");
    const size = (element) => parseFloat(getComputedStyle(element).fontSize);
    const faults = {
        "out of sight": wanted.some((element) => !isInside(box(element), screen)),
        "scrolls": !isInside(box(document.querySelector(".board")), screen),
        "off the felt": places.some((place) => !isInside(place, box(all(".felt")[0]))),
        "covered": places.some((place, index) => places.slice(0, index).some((other) => overlap(place, other))),
        "small rank": all(".card > b, .card > i").some((rank) => size(rank) < 13),
        "small card in hand": all(".held").map(box).some(({ width, height }) => Math.min(width, height) < 44),
        "part missing": [".race b", ".prompt > b", "[data-place=stock]", "[data-place=pile]", ".held"]
            .some((part) => !all(part).some((element) => box(element).width)),
    };
    return Object.keys(faults).filter((fault) => faults[fault]);
}"""


def positions(site, name):
    """Brings each game to one decision after another, from its first to its deal's last. Gives the game's address."""
    for seed, (mode, players) in enumerate(GAMES):
        game = site.self_play(f"start({name!r}, {mode!r}, {players}, {seed}, has_hints={seed % 3 == 0})")
        decisions = seed % 2
        while site.self_play(f"play_on({game!r}, {decisions})") == "True":
            yield f"/games/{game}/"
            decisions = EVERY[players]


def test_the_whole_table_is_in_sight_at_98_percent_of_real_decisions(visit, site):
    player = visit(java_script_enabled=False).sign_up()
    player.context.add_cookies([{"name": "django_language", "value": LONGEST_LANGUAGE, "url": site.url}])
    tools = player.context.new_cdp_session(player.page)
    looked_at, misses = 0, []
    for address in positions(site, player.name):
        looked_at += 1
        player.page.goto(address)
        for width, height in SCREENS:
            # Unlike set_viewport_size, this does not wait for the page to be painted.
            screen = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
            tools.send("Emulation.setDeviceMetricsOverride", screen)
            assert player.page.evaluate("[innerWidth, innerHeight]") == [width, height]
            if faults := player.page.evaluate(FAULTS):
                misses.append(((width, height), looked_at, faults))
    print(f"{looked_at} positions. Missed: {misses}")
    assert looked_at >= 150
    assert max(Counter(screen for screen, *_ in misses).values(), default=0) <= 0.02 * looked_at
