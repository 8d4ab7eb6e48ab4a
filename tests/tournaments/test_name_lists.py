"""Lists of entries, as people type and paste them."""

import pytest

from tournaments import name_lists


def names(text, *, in_pairs=True):
    return [line.names for line in name_lists.read(text, in_pairs=in_pairs).lines]


@pytest.mark.parametrize(
    "line",
    [
        *("Ana & Bia", "Ana&Bia", "Ana e Bia", "Ana E Bia", "Ana y Bia", "Ana and Bia", "Ana / Bia", "Ana, Bia"),
        *(
            "Ana;Bia;",
            "Ana + Bia",
            "Ana - Bia",
            "Ana – Bia",
            "Ana\tBia",
            "Ana     Bia",
            '"Ana","Bia"',
            "Ana\u00a0e Bia",
        ),
        *("1. Ana & Bia", "12) Ana e Bia", "3 - Ana - Bia", "4 Ana/Bia", "5\tAna\tBia", "6,Ana,Bia", "7\tAna e Bia"),
        *("8º Ana e Bia", "Dupla 9: Ana e Bia", "#10 Ana & Bia", "11-Ana e Bia", "• Ana & Bia", "*Ana & Bia* ✅"),
        *("\ufeffAna & Bia\r\n", "1.\u2060 \u2060Ana e Bia", "Ana\tBia\t(11) 91234-5678\tana@example.org"),
        "1️⃣ Ana e Bia",
        *("[30/12, 18:02] Lia: Ana e Bia", "[18:02, 30/12/2026] +55 11 91234-5678: 3. Ana e Bia"),
        *("\u200e[12/30/26, 6:02:11\u202fPM] Lia & Leo: Ana e Bia", "30/12/2026 18:02 - Lia: Ana e Bia"),
    ],
)
def test_a_pair_is_read_however_it_is_written(line):
    assert names(line) == [["Ana", "Bia"]]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Rossi, Anna / Costa e Silva", ["Rossi, Anna", "Costa e Silva"]),
        ("Ana-Maria e D’Ávila Jr.", ["Ana-Maria", "D'Ávila Jr."]),
        ("Maria E. Souza e Bia", ["Maria E. Souza", "Bia"]),
        ("4Aces & Bia (2)", ["4Aces", "Bia (2)"]),
        ("Ana & Bia Lista", ["Ana", "Bia Lista"]),
        ("Ana &", ["Ana"]),
        ("Ana, Bia e Carla", ["Ana", "Bia", "Carla"]),
        ("Ana e Bia e Carla", ["Ana", "Bia", "Carla"]),
    ],
)
def test_the_surest_separator_is_the_one_that_splits(line, expected):
    assert names(line) == [expected]


@pytest.mark.parametrize(
    "title",
    ["Jogador 1\tJogador 2", "Nº;Nome;Parceira", "Coppie", "Torneio de sexta, 5/3", "Who comes:", "Friday night"],
)
def test_a_title_is_set_aside_and_lines_keep_their_numbers(title):
    found = name_lists.read(f"{title}\n\nAna & Bia\n-----\nLeo & Rui", in_pairs=True)
    assert [(line.number, line.names) for line in found.lines] == [(3, ["Ana", "Bia"]), (5, ["Leo", "Rui"])]
    assert len(found.titles) == 1


def test_a_chats_time_and_sender_are_no_part_of_a_name():
    chat = "[30/12, 18:02] Lia: Who comes:\n[30/12, 18:05] Ana: Ana\n[30/12, 18:07] Leo:\nLeo"
    assert names(chat, in_pairs=False) == [["Ana"], ["Leo"]]


@pytest.mark.parametrize("above", ["Giovedì, sala grande", "Club Aurora\nExported: 2026-12-30", "sep=,"])
def test_whatever_stands_above_a_spreadsheets_headings_is_set_aside(above):
    assert names(f"{above}\nNome\tCompagno\nAna\tBia\nLeo") == [["Ana", "Bia"], ["Leo"]]


def test_a_name_alone_is_kept_where_others_are_alone_too():
    assert names("Eva\nAna & Bia\nLeo") == [["Eva"], ["Ana", "Bia"], ["Leo"]]


def test_a_single_players_name_is_never_split():
    assert names("Nome\n1. Costa e Silva\n2\tAna\tRossi", in_pairs=False) == [["Costa e Silva"], ["Ana Rossi"]]


def test_made_up_names_are_no_titles():
    assert names("A & B\nC & D") == [["A", "B"], ["C", "D"]]
    assert names("Player 1\nPlayer 2", in_pairs=False) == [["Player 1"], ["Player 2"]]
