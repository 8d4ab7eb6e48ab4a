"""What the shop can sell. Each design is drawn in static/art/shop, under its key."""

from dataclasses import dataclass
from functools import cached_property

from django.db import models
from django.templatetags.static import static
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop
from django_stubs_ext import StrOrPromise


class ItemKind(models.TextChoices):
    """A player uses one item of each kind at a time."""

    PICTURE = "picture", _("Pictures")
    FRAME = "frame", _("Frames")
    TRINKET = "trinket", _("Trinkets")
    BACK = "back", _("Card backs")
    FELT = "felt", _("Felts")


EFFECTS = {
    ItemKind.PICTURE: _("Shown beside your name, wherever it appears."),
    ItemKind.FRAME: _("Goes around your picture."),
    ItemKind.TRINKET: _("Sits beside you at the table."),
    ItemKind.BACK: _("On the stock at your table, and on your hand as the others see it."),
    ItemKind.FELT: _("Covers every table that you play at, on your own screen."),
}


@dataclass(frozen=True)
class Design:
    key: str
    title: str
    """Its name in English, which is what the ledger stores."""
    first_price: int
    """The price until the host changes it."""

    @property
    def name(self) -> StrOrPromise:
        return _(self.title)

    @property
    def kind(self) -> ItemKind:
        return ItemKind(self.key.partition("-")[0])

    @property
    def effect(self) -> StrOrPromise:
        return EFFECTS[self.kind]

    @cached_property
    def image(self) -> str:
        return static(f"art/shop/{self.key}.svg")


DESIGNS = {
    design.key: design
    for design in (
        Design("picture-cat", gettext_noop("Cat"), 5000),
        Design("picture-dog", gettext_noop("Dog"), 5000),
        Design("picture-sunflower", gettext_noop("Sunflower"), 5000),
        Design("picture-lighthouse", gettext_noop("Lighthouse"), 8000),
        Design("picture-fox", gettext_noop("Fox"), 10_000),
        Design("picture-owl", gettext_noop("Owl"), 10_000),
        Design("picture-toucan", gettext_noop("Toucan"), 15_000),
        Design("picture-jaguar", gettext_noop("Jaguar"), 25_000),
        Design("frame-blossom", gettext_noop("Blossom frame"), 15_000),
        Design("frame-pearls", gettext_noop("Pearl frame"), 30_000),
        Design("frame-gold", gettext_noop("Gold frame"), 60_000),
        Design("frame-laurel", gettext_noop("Laurel wreath"), 150_000),
        Design("trinket-espresso", gettext_noop("Espresso"), 1000),
        Design("trinket-mate", gettext_noop("Mate"), 1500),
        Design("trinket-cake", gettext_noop("Slice of cake"), 2000),
        Design("trinket-wine", gettext_noop("Glass of wine"), 3000),
        Design("trinket-roses", gettext_noop("Roses"), 6000),
        Design("trinket-clover", gettext_noop("Four-leaf clover"), 8000),
        Design("trinket-horseshoe", gettext_noop("Horseshoe"), 12_000),
        Design("trinket-trophy", gettext_noop("Trophy"), 250_000),
        Design("back-azulejo", gettext_noop("Azulejo cards"), 12_000),
        Design("back-waves", gettext_noop("Wave cards"), 12_000),
        Design("back-lemons", gettext_noop("Lemon cards"), 18_000),
        Design("back-midnight", gettext_noop("Midnight cards"), 25_000),
        Design("back-peacock", gettext_noop("Peacock cards"), 40_000),
        Design("back-deco", gettext_noop("Art deco cards"), 80_000),
        Design("felt-ocean", gettext_noop("Ocean felt"), 15_000),
        Design("felt-slate", gettext_noop("Slate felt"), 15_000),
        Design("felt-garden", gettext_noop("Garden felt"), 20_000),
        Design("felt-plum", gettext_noop("Plum felt"), 25_000),
        Design("felt-wine", gettext_noop("Burgundy felt"), 35_000),
        Design("felt-walnut", gettext_noop("Walnut table"), 50_000),
    )
}
