"""Items as pages show them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from accounts.models import User
from accounts.shop.catalogue import ItemKind
from accounts.shop.models import Item


@dataclass(frozen=True)
class ShownItem:
    item: Item
    owned: int
    is_in_use: bool

    @property
    def spare(self) -> int:
        return self.owned - self.is_in_use


def everything(viewer: object) -> list[ShownItem]:
    """The whole catalogue, which is short, with what the viewer has of each."""
    owned: Counter[str] = Counter()
    in_use = set()
    if isinstance(viewer, User):
        owned.update(viewer.possessions.at_hand().values_list("item", flat=True))
        in_use = set(viewer.looks.values())
    return [ShownItem(item, owned[item.key], item.key in in_use) for item in Item.objects.all()]


def shelves(items: Iterable[ShownItem], order: Iterable[ItemKind] = ItemKind) -> dict[ItemKind, list[ShownItem]]:
    """By kind, without the empty ones."""
    by_kind: dict[ItemKind, list[ShownItem]] = {kind: [] for kind in order}
    for shown in items:
        by_kind[shown.item.design.kind].append(shown)
    return {kind: shelf for kind, shelf in by_kind.items() if shelf}
