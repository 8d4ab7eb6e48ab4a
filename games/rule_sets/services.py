"""Saving a player's own rules, and remembering which they last chose."""

from datetime import datetime

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.locks import lock_player
from accounts.models import User
from buraco import rules
from common.errors import RefusedError
from games.rule_sets.chosen import ChosenRules, rules_of
from games.rule_sets.models import LastChoice, SavedRules

MOST_SAVED = 12


def remember(user: User, chosen: ChosenRules) -> None:
    LastChoice.objects.update_or_create(user=user, defaults={"code": chosen.code})


@transaction.atomic
def save(user: User, chosen: ChosenRules, now: datetime, replacing: int | None = None) -> None:
    """Save the rules, in place of the row with the id `replacing`. Saving the very same again adds nothing."""
    lock_player(user)
    others = list(user.saved_rules.exclude(id=replacing or 0))
    namesakes = [rules_of(other) for other in others if other.rules_name.casefold() == chosen.name.casefold()]
    is_repeat = replacing is None and chosen in namesakes
    if namesakes and not is_repeat:
        raise RefusedError(_("You already have rules called “%(name)s”. Choose another name.") % {"name": chosen.name})
    if replacing is not None:
        user.saved_rules.filter(id=replacing).update(**chosen.columns, saved_at=now)
    elif not is_repeat:
        _check_room(len(others))
        user.saved_rules.create(**chosen.columns, saved_at=now)
    remember(user, chosen)


@transaction.atomic
def delete(saved: SavedRules) -> None:
    """If they were the last chosen, their plain mode takes their place in the forms."""
    chosen = rules_of(saved)
    plain = ChosenRules(rules.MODES[saved.mode])
    LastChoice.objects.filter(user=saved.user_id, code=chosen.code).update(code=plain.code)
    saved.delete()


@transaction.atomic
def adopt(guest_id: int, account: User) -> None:
    """Give a guest's rules to the account that they have signed up or in to, even if that takes it over the limit."""
    guests = User.objects.filter(id=guest_id, is_guest=True)
    SavedRules.objects.filter(user__in=guests).update(user=account)
    if last := LastChoice.objects.filter(user__in=guests).first():
        remember(account, last.rules)


def forget(user: User) -> None:
    user.saved_rules.all().delete()
    LastChoice.objects.filter(user=user).delete()


def _check_room(count: int) -> None:
    if count >= MOST_SAVED:
        message = _("You can keep %(most)s sets of rules, and have no room for another. Delete one first.")
        raise RefusedError(message % {"most": MOST_SAVED})
