import pytest

from accounts.models import User
from games.study.display.lesson import STEPS
from tests.support.reading import Page

pytestmark = pytest.mark.django_db


def test_the_lesson_is_played_by_following_its_marks_and_stores_nothing(client):
    page = Page(client.get("/learn/").text)
    for _step in STEPS:
        cards = [box["value"] for box in page.soup.select(".wanted input")]
        move = {"version": page.version, "action": page.soup.select_one(".suggested")["value"], "card": cards}
        page = Page(client.post("/learn/", move, follow=True).text)
    assert page.text("h1") == "Now you can play"
    assert (page.sheet()["Clean runs"], page.sheet()["Dirty runs"], page.sheet()["Closing"]) == (
        [200, 0],
        [100, 0],
        [100, 0],
    )
    assert not User.objects.exists()


@pytest.mark.parametrize(
    ("action", "cards", "reply"), [("meld", "5h 6h Kd", "one suit"), ("discard", "Kd", "all the marked cards")]
)
def test_another_move_is_answered_kindly_and_the_step_stays(client, action, cards, reply):
    response = client.post("/learn/", {"version": 1, "action": action, "card": cards.split()})
    page = Page(response.text)
    assert (response.status_code, page.version, sorted(page.selected)) == (422, 1, sorted(cards.split()))
    assert reply in page.text(".refusal")


@pytest.mark.parametrize("step", ["-1", "99", "x"])
def test_an_unknown_step_starts_the_lesson(client, step):
    assert Page(client.get("/learn/", {"step": step}).text).version == 0


@pytest.mark.parametrize(
    ("number", "action", "cards", "reply"),
    [
        (0, "take", "", "press Draw."),
        (1, "discard", "", "select all the marked cards, then press New meld."),
        (3, "add 0", "Kd", "select the marked card, then press Discard."),
        (4, "draw", "", "press Take the pile."),
        (5, "meld", "8h 9h Th", "select all the marked cards, then tap the marked meld on the table."),
        (5, "add 1", "8h 9h Th", "select all the marked cards, then tap the marked meld on the table."),
        (7, "take", "", "press Draw."),
    ],
)
def test_the_wrong_button_is_answered_with_the_right_one(client, number, action, cards, reply):
    response = client.post("/learn/", {"version": number, "action": action, "card": cards.split()})
    assert (response.status_code, Page(response.text).text(".refusal")) == (422, f"For this step, {reply}")
