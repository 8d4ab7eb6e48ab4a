"""Cards and sitters as HTML, for both template engines. A table shows about a hundred cards, so each is built once."""

from functools import lru_cache

from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from accounts.shop.templatetags.looks import picture, portrait
from buraco import rules
from games.display import cards
from games.display.cards import CardFace
from games.display.melds import ShownMeld
from games.models import Seat
from games.robots import robot_in

_PICTURES = {"J": "jack", "Q": "queen", "K": "king", "JK": "jester"}


def card(shown: CardFace | rules.Card) -> SafeString:
    return _html(shown if isinstance(shown, CardFace) else CardFace.loose(shown), get_language())


def card_in_text(shown: rules.Card) -> SafeString:
    """A card within a sentence. It stands on cream, so that red can be red."""
    return _word_html(shown, get_language())


def whole_meld(meld: ShownMeld) -> SafeString:
    return _meld_html(meld, get_language())


def seat_picture(seat: Seat) -> SafeString:
    if seat.is_computer:
        return portrait(robot_in(seat).image)
    return picture(seat.user)


# These take the language only so that it is part of the cache's key.
@lru_cache(4096)
def _meld_html(meld: ShownMeld, _language: str) -> SafeString:
    return render_to_string("parts/meld.html", {"meld": meld, "faces": meld.faces})


@lru_cache(4096)
def _word_html(shown: rules.Card, _language: str) -> SafeString:
    return format_html(
        '<span class="word {suit}" role="img" aria-label="{name}"><span translate="no">{rank}</span>'
        '<svg><use href="#suit-{suit}"/></svg></span>',
        suit=shown.suit or "joker",
        name=cards.spoken_name(shown),
        rank=shown.rank_label,
    )


@lru_cache(4096)
def _html(face: CardFace, _language: str) -> SafeString:
    suit = face.card.suit or "joker"
    stands_for = face.stands_for
    court = _PICTURES.get(face.card.rank_label)
    classes = ["card", suit]
    if court:
        classes += ["court", court]
    if face.is_wild:
        classes.append("wild")
    if stands_for:
        classes.append("stand-in")
    if face.is_tucked:
        classes.append("tucked")
    if len(face.card.rank_label) > 1:
        classes.append("wide-rank")
    return format_html(
        '<span class="{classes}" role="img" aria-label="{name}"{step}><b translate="no">{rank}</b>'
        '<svg class="index"><use href="#suit-{suit}"/></svg>{pip}{stands_for}</span>',
        classes=" ".join(classes),
        name=face.spoken,
        step="" if face.step is None else format_html(' data-step="{}"', face.step),
        rank=face.card.rank_label,
        suit=suit,
        pip="" if court else format_html('<svg class="pip"><use href="#suit-{}"/></svg>', suit),
        stands_for=format_html('<i translate="no">{}</i>', stands_for.rank_label) if stands_for else "",
    )
