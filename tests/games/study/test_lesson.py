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
