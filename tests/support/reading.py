"""Reads a table's HTML as a player would, and decides what to press."""

from bs4 import BeautifulSoup

from buraco import bots, rules
from buraco.bots.heuristic.players import draw_and_discard


class Page:
    def __init__(self, html):
        self.soup = BeautifulSoup(html, "html.parser")

    def text(self, selector="body, #table"):
        return " ".join(" ".join(found.get_text(" ") for found in self.soup.select(selector)[:1]).split())

    def value(self, name):
        return self.soup.select_one(f"input[name={name}]")["value"]

    @property
    def version(self):
        return int(self.soup.select_one("#table")["data-version"])

    @property
    def is_over(self):
        return self.soup.select_one("#table.ended") is not None

    @property
    def actions(self):
        return [button["value"] for button in self.soup.select("form button[name=action]:not([disabled])")]

    @property
    def hand(self):
        return [box["value"] for box in self.soup.select("form input[name=card]")]

    @property
    def selected(self):
        return [box["value"] for box in self.soup.select("input[name=card][checked]")]

    @property
    def pile(self):
        return cards_in(self.soup.select_one(".pile"))

    @property
    def melds(self):
        """The viewer's side, then the other."""
        theirs, ours = self.soup.select(".melds")
        return [[cards_in(meld) for meld in side.select(".meld")] for side in (ours, theirs)]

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
            stock=filler[:1] * int(self.soup.select_one(".middle .card").text),
            phase=rules.Phase.DRAW if "draw" in self.actions else rules.Phase.PLAY,
            melds=tuple(
                tuple(rules.Meld.as_placed(rules.parse_cards(meld), mode) for meld in side) for side in self.melds
            ),
            pile=rules.parse_cards(self.pile),
            pots=(filler,) * len(self.soup.select(".card.pot")),
            pot_taken=("your pot" not in self.text(".ours .pot-status"), False),
        )
        question = bots.ask(deal)
        moves = [bots.LEVELS["medium"](question), draw_and_discard(question), *question.legal]
        return [
            (str(move).removesuffix(" ".join(("", *move.cards))), list(move.cards)) for move in dict.fromkeys(moves)
        ]


def cards_in(element):
    faces = element.select(".card[role=img]")
    return " ".join(rules.Card(face.b.text + face["class"][1].replace("joker", "")) for face in faces)
