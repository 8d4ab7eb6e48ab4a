"""Every route, as everyone. A new route fails here until routes.txt says who may use it."""

from pathlib import Path

from tests.support.world import World, routes, undone_afterwards

LETTERS = {200: "o", 400: "u", 403: "x", 404: "n", 405: "-", 409: "u", 413: "u", 422: "u"}
DOORS = ("/accounts/login/?", "/accounts/signup/?", "/admin/login/")


def expectations():
    expected, letters = {}, ""
    for line in Path(__file__).with_name("routes.txt").read_text().splitlines():
        if line and not line.startswith("#"):
            letters = line[:13].strip() or letters  # An indented line continues the one before
            expected |= {route.replace("(home)", ""): letters for route in line[13:].split()}
    return expected


def letter_for(client, method, address):
    with undone_afterwards(client):
        response = getattr(client, method)(address)
    if target := response.get("location"):
        return "m" if target == "/moderators/" else "i" if target.startswith(DOORS) else "r"
    return LETTERS[response.status_code]


def test_every_route_answers_each_role_as_expected(time):
    world, found = World(), {}
    for route in routes():
        address = world.address(route)
        found[route] = " ".join(
            "".join(letter_for(client, method, address) for client in world.roles.values())
            for method in ("get", "post")
        )
    assert found == expectations()
