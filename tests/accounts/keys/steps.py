"""What a player does to get back in."""

from django.contrib.auth import get_user
from django.test import Client

from tests.support.reading import Page

HTMX = {"HX-Request": "true"}


def get_link(member, **buttons):
    """The personal link that the page shows after the button is pressed, if it shows one."""
    box = Page(member.client.post("/settings/link/", buttons, follow=True).text).soup.select_one("#link")
    return box["value"] if box else None


def open_link(link, client=None, **fields):
    """A browser, in which the link's button has been pressed."""
    client = client or Client()
    client.response = client.post("/in/", {"link": link} | fields)
    return client


def who(client):
    """The name of whoever the next request finds signed in."""
    client.get("/rules/")
    return get_user(client).get_username()
