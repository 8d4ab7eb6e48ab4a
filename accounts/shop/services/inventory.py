"""Buying items, and using them. `User.looks` says which are in use, so that showing a player needs no query."""

from datetime import datetime
from uuid import uuid4

from django.contrib.humanize.templatetags.humanize import intcomma
from django.db import transaction
from django.utils.translation import gettext as _

from accounts.locks import lock_player
from accounts.models import User
from accounts.shop.catalogue import DESIGNS, Design, ItemKind
from accounts.shop.faces import Face
from accounts.shop.models import Item, Possession
from accounts.wallet import ledger
from accounts.wallet.models import Entry, Transfer
from common.errors import RefusedError


@transaction.atomic
def buy(user: User, item: Item, price_shown: int, now: datetime) -> None:
    """Buy it and use it. Someone who already has one is not charged again."""
    user = lock_player(user)
    if not user.possessions.at_hand().filter(item=item).exists():
        pay_for(user, item, price_shown, now)
    put_on(user, item)


@transaction.atomic
def equip(user: User, item: Item) -> None:
    user = lock_player(user)
    if not user.possessions.at_hand().filter(item=item).exists():
        raise RefusedError(_("“%(item)s” is not among your stuff.") % {"item": item})
    put_on(user, item)


@transaction.atomic
def unequip(user: User, item: Item) -> None:
    user = lock_player(user)
    user.looks = {kind: key for kind, key in user.looks.items() if key != item.key}
    user.save(update_fields=["looks"])


@transaction.atomic
def wear_face(user: User, face: Face) -> Design | None:
    """Wear a free face. A picture from the shop would cover it, so that is put away, and returned."""
    user = lock_player(user)
    put_away = user.looks.pop(ItemKind.PICTURE, None)
    user.face = face.key
    user.save(update_fields=["face", "looks"])
    return DESIGNS.get(put_away)


def pay_for(locked_user: User, item: Item, price_shown: int, now: datetime) -> Possession:
    """Charge the user for a new copy. Refuse if the price is no longer the one that they were shown."""
    terms = {"item": item, "price": intcomma(item.price)}
    if not item.is_for_sale:
        raise RefusedError(_("“%(item)s” is not for sale at present.") % terms)
    if item.price != price_shown:
        raise RefusedError(_("“%(item)s” now costs %(price)s coins, so nothing was bought.") % terms)
    key = f"buy/{uuid4()}"
    payment = ledger.move(item.price, ledger.purse(locked_user.id), ledger.HOUSE, Entry.Reason.BOUGHT)
    try:
        ledger.transfer(key, payment, now, about=item.design.title, link=item.get_absolute_url())
    except ledger.NotEnoughCoinsError as error:
        message = _("“%(item)s” costs %(price)s coins, and you have %(coins)s that are not staked.")
        raise RefusedError(message % (terms | {"coins": intcomma(error.available)})) from None
    return locked_user.possessions.create(item=item, payment=Transfer.objects.get(key=key))


def put_on(locked_user: User, item: Item) -> None:
    """Use the item in place of any other of its kind."""
    locked_user.looks[item.design.kind] = item.key
    locked_user.save(update_fields=["looks"])
