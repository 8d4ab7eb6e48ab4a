"""Names and passwords as people type them."""

import pytest
from django.conf import settings
from django.contrib.auth import get_user
from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.test import Client
from django.utils import timezone, translation

from accounts import lookalikes, names
from accounts.models import User
from tests.accounts.test_signing_in import sign_in, sign_up
from tests.support.members import PASSWORD, Member, Moderator

pytestmark = pytest.mark.django_db

APOSTROPHES = "'`\u00b4\u2018\u2019\u201b\u02bc\u02bb\u02b9\u02ca\u2032\uff07\uff40\u0384\u1ffd\ua78c"
FLOATING = "Sant \u0301Ana"


def signed_in_as(login, password=PASSWORD):
    client = Client()
    sign_in(client, login, password)
    return get_user(client).get_username()


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("José", "jose"),
        ("Jose", "JOSÉ"),
        ("Conceição", "conceicao"),
        ("Niccolò", "Niccolo'"),
        ("Niccolò", "Niccoló"),
        ("D'Ávila", "davila"),
        ("Sant'Ana", "Sant\u00b4Ana"),
        ("Søren", "soren"),
        ("Μαρία", "ΜΑΡΙΑ"),
    ],
)
def test_a_name_is_found_and_is_taken_however_it_is_accented(client, name, typed):
    player, moderator = Member(name), Moderator()
    assert signed_in_as(typed) == name
    assert "That name is taken" in sign_up(client, typed).text
    assert client.get(f"/players/{typed}/").context["player"] == player.user
    assert name in moderator.read(f"/friends/?q={typed[1:]}")
    for page in ("accounts/user", "wallet/entry"):
        assert moderator.client.get(f"/admin/{page}/", {"q": typed}).context["cl"].result_count == 1


def test_marks_that_make_other_letters_still_tell_names_apart():
    for name in ("かな", "がな", "मीना", "मोना"):
        sign_up(Client(), name)
        assert signed_in_as(name) == name


def test_every_apostrophe_is_stored_as_the_plain_one():
    assert {User.objects.clean_new_name(f"Sant{mark}Ana") for mark in APOSTROPHES} == {"Sant'Ana"}


@pytest.mark.parametrize("name", ["Sant\u00a8Ana", "Jo\u02dcao", "Ana-\u0303"])
def test_no_name_is_stored_with_a_floating_accent(name):
    with pytest.raises(ValidationError, match="may also have"):
        User.objects.clean_new_name(name)


def test_older_accounts_that_differ_only_by_accents_all_work(client):
    twins = ("José", "Josè", "Ines", "Inês")
    for name in twins:
        Member(name).user.full_clean()
    assert tuple(signed_in_as(name.upper()) for name in twins) == twins
    assert "Type yours with its accents" in sign_in(client, "jose").text
    assert client.get("/players/jose/").status_code == 404


def test_a_replaced_name_signs_in_without_its_accents_and_so_does_the_new_one():
    assert not Moderator().take("rename", Member("Zé Mané"), name="Antônio")
    assert (signed_in_as("ze mane"), signed_in_as("antonio")) == ("Antônio", "Antônio")


def test_accents_give_no_more_guesses(client, rate_limits, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    for letter in "aáàâãäåāăą":
        sign_in(client, f"An{letter}", "wrong")
    assert sign_in(client, "An'a").status_code == 429


@pytest.mark.django_db(transaction=True)
def test_stored_names_survive_the_migration(client):
    stored = (FLOATING, "D \u0301Arc", "D'Arc", "O\u02bcNeil", "O'Neil", "José", "Jose")
    for number in range(len(stored)):
        User.objects.create_user(f"Player {number}", password=PASSWORD)
    try:
        before = MigrationExecutor(connection).migrate([("accounts", "0005_free_faces")]).apps
        for user, name in zip(before.get_model("accounts", "User").objects.order_by("id"), stored, strict=True):
            user.username, user.name_key, user.name_outline = name, name.lower(), lookalikes.outline(name)
            user.save()
    finally:
        call_command("migrate", verbosity=0)

    expected = ("Sant'Ana", *stored[1:])
    assert tuple(map(signed_in_as, stored)) == expected
    assert tuple(map(signed_in_as, ("Sant\u00b4Ana", "santana", "D\u00b4Arc"))) == ("Sant'Ana", "Sant'Ana", stored[1])
    for name, user in zip(stored, User.objects.order_by("id"), strict=True):
        user.save()
        assert client.get(f"/players/{name}/").context["player"] == user


@pytest.mark.parametrize("language", dict(settings.LANGUAGES))
def test_the_sites_own_words_are_reserved_in_every_language(language):
    with translation.override(language):
        words = [translation.gettext(word) for word in ("You", "Computer", "Moderator", "North", "South", "East")]
        words += [translation.gettext("West"), User(id=7, username="Former player 7").display_name]
    for word in (*words, *map(names.plain_key_of, words)):
        with pytest.raises(ValidationError, match="The site uses that name"):
            names.validate(word)


@pytest.mark.parametrize("typed", [f"{PASSWORD} ", f" {PASSWORD}", f"{PASSWORD}\u00a0", f"{PASSWORD}\n"])
def test_every_form_forgives_spaces_round_a_password(client, typed):
    mira, ana = Moderator(), Member("Ana")
    assert signed_in_as("Ana", typed) == "Ana"
    client.post("/admin/login/", {"username": "Mira", "password": typed})
    assert get_user(client) == mira.user
    assert ana.client.post("/accounts/reauthenticate/", {"password": typed}).status_code == 302
    assert ana.client.post("/settings/delete/", {"password": typed}).status_code == 303
    change = {"oldpassword": typed, "password1": "another evening ", "password2": "another evening"}
    mira.client.post("/accounts/password/change/", change)
    assert signed_in_as("Mira", "another evening") == "Mira"


def test_a_stored_password_may_end_in_a_space():
    User.objects.create_user("Ana", password=f"{PASSWORD} ")
    assert signed_in_as("Ana", f"{PASSWORD} ") == "Ana"
    assert not signed_in_as("Ana", PASSWORD.replace(" ", ""))


def test_a_space_is_no_part_of_a_new_password(client):
    assert "password1" in sign_up(client, "Ana", password1="wxyz    ", password2="wxyz    ").context["form"].errors
    sign_up(client, "Ana", password1=f"{PASSWORD} ")
    assert signed_in_as("Ana") == "Ana"
