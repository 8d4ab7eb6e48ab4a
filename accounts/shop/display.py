"""Items and presents as pages show them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.shop.catalogue import ItemKind
from accounts.shop.faces import FACES, Face, free_face_of
from accounts.shop.models import Item, Present
from accounts.shop.selectors import copies_owned

_SMALL_THINGS_FIRST = (ItemKind.TRINKET, *ItemKind)


@dataclass(frozen=True)
class ShownItem:
    item: Item
    owned: int
    """How many copies the viewer has."""
    is_in_use: bool

    @property
    def has_several(self) -> bool:
        return self.owned > 1

    @property
    def has_spare(self) -> bool:
        """Whether the viewer has a copy that they are not using, and so could give away."""
        return self.has_several if self.is_in_use else self.owned > 0


class ShownFace(NamedTuple):
    face: Face
    is_worn: bool


class ItemLink(NamedTuple):
    """An item on a shelf."""

    item: Item
    address: str
    is_mine: bool
    """It is marked as the viewer's, in place of its price."""


Shelves = dict[ItemKind, list[ItemLink]]


@dataclass(frozen=True)
class PresentChoices:
    """What the viewer can give to one player."""

    items: list[ShownItem]
    receiver: User
    query: str
    """Passed on to each link, since it names the present that is being answered, or the page to return to."""

    @property
    def spare(self) -> list[ItemLink]:
        return [self._link(shown.item, is_mine=True) for shown in self.items if shown.has_spare]

    @property
    def shelves(self) -> Shelves:
        links = [self._link(shown.item, is_mine=False) for shown in self.items if shown.item.is_for_sale]
        return _shelves(links, _SMALL_THINGS_FIRST)

    def _link(self, item: Item, *, is_mine: bool) -> ItemLink:
        address = reverse("shop:give", args=[self.receiver.username, item.key])
        if self.query:
            address += f"?{self.query}"
        return ItemLink(item, address, is_mine)


@dataclass(frozen=True)
class ShownPresent:
    present: Present
    viewer: User

    @property
    def is_from_me(self) -> bool:
        return self.present.giver == self.viewer

    @property
    def title(self) -> str:
        item = self.present.copy.item
        if self.is_from_me:
            return _("%(item)s, to %(name)s") % {"item": item, "name": self.present.receiver.display_name}
        return _("%(item)s, from %(name)s") % {"item": item, "name": self.present.giver.display_name}

    @property
    def came_back_to_me(self) -> bool:
        return self.is_from_me and self.present.has_come_back


def all_items(viewer: object) -> list[ShownItem]:
    """The whole catalogue, which is short, with what the viewer has of each item."""
    owned: Counter[str] = Counter()
    in_use = set()
    if isinstance(viewer, User):
        owned = copies_owned(viewer)
        in_use = set(viewer.looks.values())
    return [ShownItem(item, owned[item.key], item.key in in_use) for item in Item.objects.all()]


def shop_shelves(viewer: object) -> Shelves:
    links = [
        ItemLink(shown.item, shown.item.get_absolute_url(), is_mine=shown.owned > 0)
        for shown in all_items(viewer)
        if shown.item.is_for_sale
    ]
    return _shelves(links, ItemKind)


def inventory_of(user: User) -> list[ShownItem]:
    """The items that the user owns, with those of one kind together."""
    owned = [shown for shown in all_items(user) if shown.owned]
    return [shown for kind in ItemKind for shown in owned if shown.item.design.kind == kind]


def free_faces(viewer: object) -> list[ShownFace]:
    """None is worn by someone who uses a picture from the shop, or who has no account."""
    worn = None
    if isinstance(viewer, User) and ItemKind.PICTURE not in viewer.looks:
        worn = free_face_of(viewer)
    return [ShownFace(face, is_worn=face == worn) for face in FACES.values()]


def _shelves(links: Iterable[ItemLink], order: Iterable[ItemKind]) -> Shelves:
    """Group items by kind, leaving out the kinds that have none."""
    by_kind: Shelves = {kind: [] for kind in order}
    for link in links:
        by_kind[link.item.design.kind].append(link)
    return {kind: shelf for kind, shelf in by_kind.items() if shelf}
