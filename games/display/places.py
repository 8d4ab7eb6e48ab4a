"""Where seats are drawn around a table."""

_PLACES = {2: ("near", "far"), 4: ("near", "right", "far", "left")}


def around(near: int, players: int) -> list[tuple[int, str]]:
    """Each seat and its place, in the order of play from the seat that is drawn nearest."""
    return [((near + step) % players, place) for step, place in enumerate(_PLACES[players])]


def opposite(seat: int, players: int) -> int:
    return (seat + players // 2) % players
