"""Cards, moves and modes as people type them."""

import pytest

from buraco.rules import MODES, NotationError, format_cards, label_cards, parse_cards, parse_mode, parse_move


@pytest.mark.parametrize(
    "text",
    [
        "Th As JK",
        "th aS jk",
        "10H AS Joker",
        "10♥ A♠ JK",
        "T♡ a♤ JK",
        "10♥\ufe0f A♠\ufe0f JK",
        "Th,As, JK,",
        "  Th\tAs\u00a0 JK\r\n",
    ],
)
def test_cards(text):
    assert format_cards(parse_cards(text)) == "Th As JK"


def test_every_card_reads_back_from_its_label():
    pack = MODES["closed"].pack
    assert parse_cards(label_cards(pack)) == pack


@pytest.mark.parametrize("text", ["1s", "11h", "7", "h", "7x", "5s6s", "J K", "JKs"])
def test_what_is_no_card(text):
    with pytest.raises(NotationError, match="is not a card"):
        parse_cards(text)


@pytest.mark.parametrize(
    ("text", "move"),
    [
        (" DRAW\r\n", "draw"),
        ("Take", "take"),
        ("take  MELD 5♠,6♠", "take meld 5s 6s"),
        ("TAKE ADD 1", "take add 1"),
        ("take add 01, 6H", "take add 1 6h"),
        ("meld 10d, jd, jk", "meld Td Jd JK"),
        ("add 12 8s 9s", "add 12 8s 9s"),
        ("Discard k♦", "discard Kd"),
    ],
)
def test_moves(text, move):
    assert str(parse_move(text)) == move


@pytest.mark.parametrize(
    "text",
    [
        "",
        "pass",
        "draw 5s",
        "take 5s",
        "take add",
        "add 8s",
        "add 1",
        "add -1 8s",
        "add ² 8s",
        "discard",
        "discard 5s 6s",
    ],
)
def test_what_is_no_move(text):
    with pytest.raises(NotationError, match="is not a move"):
        parse_move(text)


def test_a_message_quotes_input_briefly_and_harmlessly():
    with pytest.raises(NotationError) as caught:
        parse_move("\x1b[2J" + "x" * 5000)
    assert "\x1b" not in str(caught.value)
    assert len(str(caught.value)) < 200


def test_modes():
    for mode in MODES.values():
        assert parse_mode(mode.key) is parse_mode(mode.name) is parse_mode(f" {mode.key.upper()} ") is mode
    with pytest.raises(NotationError, match="The modes are open, open-dirty"):
        parse_mode("canasta")
