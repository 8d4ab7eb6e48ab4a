import pytest
from django.core.exceptions import ValidationError

from accounts.models import User
from tests.support.members import PASSWORD

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("taken", "tried"),
    [
        ("Maria", "M\u0430ri\u0430"),
        ("Maria", "\u041c\u0410R\u0406\u0410"),
        ("Paolo", "PaoIo"),
        ("Paolo", "Pa0l0"),
        ("Paolo", "Pao1o"),
        ("Ian", "lan"),
        ("Tom", "Torn"),
        ("Tom", "\u03a4\u03bfm"),
        ("Tom", "T\u200bo\u00adm\ufe0f"),
        ("Tom", "\uff34\uff4f\uff4d"),
        ("José", "Jos\u0435\u0301"),
        ("D'Angelo", "D\u02bcAngelo"),
        ("\u0412\u0435\u0440\u0430", "Bepa"),
        ("Someone", "Adm\u0456n"),
        ("Someone", "Moderat0r"),
    ],
)
def test_a_name_that_could_pass_for_another_is_refused(client, db, taken, tried):
    User.objects.create_user(taken)
    response = client.post("/accounts/signup/", {"username": tried, "password1": PASSWORD, "password2": PASSWORD})
    assert "username" in response.context["form"].errors
    with pytest.raises(ValidationError):
        User(username=tried, password="x").full_clean()


def test_accents_other_scripts_and_honest_neighbours_are_welcome(client, db):
    names = [
        "José",
        "Ella",
        "Elia",
        "Maria",
        "Marla",
        "Мария",
        "Μαρία",
        "مريم",
        "מרים",
        "美咲",
        "माया",
        "Straße",
    ]
    for name in names:
        client.post("/accounts/signup/", {"username": name, "password1": PASSWORD, "password2": PASSWORD})
        assert client.get(f"/players/{name}/").context["player"].username == name
        client.logout()
