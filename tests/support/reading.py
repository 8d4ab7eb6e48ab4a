"""Reads a page's HTML as a player would, and decides what to press."""

from functools import cached_property

from bs4 import BeautifulSoup
from selectolax.lexbor import LexborHTMLParser

from buraco import bots, rules
from buraco.bots.heuristic.players import draw_and_discard


class Page:
    """Whole games read thousands of pages, so this class reads with Lexbor, which is many times quicker than `soup`."""

    def __init__(self, html):
        self._html = html
        self._tree = LexborHTMLParser(html)
        self._tree.strip_tags(["script", "style"])

    @cached_property
    def soup(self):
        """For a test that looks for something of its own."""
        return BeautifulSoup(self._html, "html.parser")

    def text(self, selector=None):
        """The words in the first match. By default, those of a whole page's body or of a fragment's table."""
        if selector is None:
            selector = "body" if "<body" in self._html else "#table"
        found = self._tree.css_first(selector)
        return " ".join(found.text(separator=" ").split()) if found else ""

    def value(self, name):
        return self.soup.select_one(f"input[name={name}]")["value"]

    @property
    def version(self):
        return int(self._tree.css_first("#table").attributes["data-version"])

    @property
    def is_over(self):
        return self._tree.css_first("#table.ended") is not None

    @property
    def actions(self):
        return self._values("form button[name=action]:not([disabled])")

    @property
    def hand(self):
        return self._values("form input[name=card]")

    @property
    def selected(self):
        return self._values("input[name=card][checked]")

    @property
    def pile(self):
        return _cards_in(self._tree.css_first(".pile"))

    @property
    def melds(self):
        """The viewer's side, then the other."""
        theirs, ours = self._tree.css(".melds")
        return [[_cards_in(meld) for meld in side.css(".meld")] for side in (ours, theirs)]

    def sheet(self):
        rows = self.soup.select(".sheet:has(caption) :is(tbody, tfoot) tr")
        return {
            row.th.text: [int(cell.text.replace("−", "-").replace(",", "")) for cell in row.select("td")]
            for row in rows
        }

    def choices(self, mode_key):
        """Moves to try as (action, cards), best first. The page hides the stock and the pots, so filler stands in."""
        mode, filler = rules.MODES[mode_key], rules.parse_cards("Ks") * 11
        deal = rules.Deal(
            mode=mode,
            hands=(rules.parse_cards(" ".join(self.hand)), filler),
            stock=filler[:1] * int(self.text(".middle .card")),
            phase=rules.Phase.DRAW if "draw" in self.actions else rules.Phase.PLAY,
            melds=tuple(
                tuple(rules.Meld.as_placed(rules.parse_cards(meld), mode) for meld in side) for side in self.melds
            ),
            pile=rules.parse_cards(self.pile),
            pots=(filler,) * int(self.text(".card.pot") or 0),
            pot_taken=("Pot (not yet)" not in self.text(".ours .needs"), False),
        )
        question = bots.ask(deal)
        moves = [bots.LEVELS["medium"](question), draw_and_discard(question), *question.legal]
        return [
            (str(move).removesuffix(" ".join(("", *move.cards))), list(move.cards)) for move in dict.fromkeys(moves)
        ]

    def _values(self, selector):
        return [control.attributes["value"] or "" for control in self._tree.css(selector)]


def cards_in(element):
    """The cards that show their faces in an element of a page's `soup`, in notation."""
    return _cards_in(LexborHTMLParser(str(element)))


def _cards_in(node):
    cards = []
    for face in node.css(".card[role=img]"):
        suit = face.attributes["class"].split()[1].replace("joker", "")
        cards.append(rules.Card(face.css_first("b").text() + suit))
    return " ".join(cards)
