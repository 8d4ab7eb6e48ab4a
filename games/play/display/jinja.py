"""Jinja2, for the parts of the table. Every move draws them for each seat, and Django's engine is several times slower.

Each language has an environment of its own, so whatever depends only on the language is worked out once.
A macro sees nothing but its arguments, so one whose arguments are plain values can `remember` its answers. A model
is no such value: it equals its own later self.
"""

import re
from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache
from pathlib import Path

from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.template import Engine
from django.template.defaultfilters import capfirst
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import get_language, gettext, pgettext
from jinja2 import Environment, FileSystemLoader, StrictUndefined, nodes
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from jinja2.parser import Parser
from markupsafe import Markup

from accounts.access import is_member
from accounts.shop.templatetags import looks
from common.templatetags import icons
from games.display import cards, drawing
from games.display.numbers import points
from games.play.display.fitting import Crowd, fit_classes
from games.play.display.table import TablePage

# How many answers each function keeps, in each language.
_REMEMBERED = 2048


class Translate(Extension):
    """Django's `{% translate "Close" context "a window" %}`, which `makemessages` reads. It runs at compile time."""

    tags = {"translate"}

    def parse(self, parser: Parser) -> nodes.Node:
        stream = parser.stream
        line = next(stream).lineno
        message = stream.expect("string").value
        context = stream.expect("string").value if stream.skip_if("name:context") else None
        text = pgettext(context, message) if context else gettext(message)
        return nodes.Output([nodes.TemplateData(text)], lineno=line)


class Unindent(Extension):
    """Leaves out the source's indentation, which would be a third of every answer."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            yield token._replace(value=re.sub(r"\n\s+", "\n", token.value)) if token.type == "data" else token


def draw(name: str, *args: object, **kwargs: object) -> Markup:
    """Call a macro, which is in the file of the same name."""
    macros = environment(get_language()).get_template(f"{name}.html").module
    html: Markup = getattr(macros, name)(*args, **kwargs)
    return html


@lru_cache(16)
def environment(_language: str) -> Environment:
    """For the active language, which is passed so that it is the cache's key."""
    made = Environment(
        loader=FileSystemLoader([Path(folder, "jinja2") for folder in Engine.get_default().dirs]),
        autoescape=True,
        undefined=StrictUndefined,
        auto_reload=False,
        extensions=[Translate, Unindent],
    )
    remember = lru_cache(_REMEMBERED)
    made.globals.update(
        _=remember(_translated),
        card=remember(drawing.card),
        card_in_text=remember(drawing.card_in_text),
        csrf_token=get_token,
        django=_django,
        fit=_fit,
        icon=icons.icon,
        is_member=is_member,
        player_picture=looks.player_picture,
        remember=remember,
        seat_picture=drawing.seat_picture,
        trinket=looks.trinket,
        url=remember(_url),
        whole_meld=drawing.whole_meld,
    )
    made.filters.update(
        capfirst=capfirst,
        date=_date,
        in_use=looks.in_use,
        iso=_iso,
        points=remember(points),
        spoken=remember(cards.spoken),
    )
    return made


def _translated(message: str) -> Markup:
    """As in Django's templates, a catalogue's text is trusted. `format` escapes the values that go into it."""
    return Markup(gettext(message))  # noqa: S704


def _django(name: str, request: HttpRequest, **context: object) -> Markup:
    """One of Django's templates, for a part that is seldom drawn or that another app supplies."""
    return Markup(render_to_string(name, context, request).strip())  # noqa: S704


def _fit(table: TablePage, *messages: object) -> str:
    """The board's classes. `messages` are the paragraphs that it has to leave room for."""
    crowd = Crowd.of(table.view, [str(message) for message in messages if message])
    return fit_classes(crowd, may_fold=not table.is_spread, large_cards=table.options.large_cards)


def _url(route: str, *args: object) -> str:
    return reverse(route, args=args)


def _date(moment: datetime, pattern: str) -> str:
    return _wall_clock_date(timezone.make_naive(moment), pattern, get_language())


@lru_cache(_REMEMBERED)
def _wall_clock_date(moment: datetime, pattern: str, _language: str) -> str:
    """The moment has no zone, or the same one in two zones would be one key."""
    return date_format(moment, pattern)


def _iso(moment: datetime) -> str:
    return timezone.localtime(moment).isoformat()
