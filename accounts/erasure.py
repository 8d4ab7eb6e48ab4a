from allauth.account.models import EmailAddress
from django.db import transaction

from accounts import names
from accounts.friends.services import friendships
from accounts.inbox.models import Letter, Notice, Preferences, Subscription
from accounts.locks import lock_users
from accounts.models import User
from accounts.shop.services import presents


@transaction.atomic
def anonymise(user: User) -> None:
    """Remove all that says who the user was. The row stays, so that others' games and the ledger stay whole."""
    lock_users(user.id)
    addresses = EmailAddress.objects.filter(user=user)
    Letter.objects.filter(to__in=addresses.values("email")).delete()
    addresses.delete()
    for model in (Notice, Preferences, Subscription):
        model.objects.filter(user=user).delete()
    friendships.forget(user)
    presents.send_back_all(user)
    user.presents_given.update(note="")
    user.vacations.all().delete()
    for relation in (user.muted, user.groups, user.user_permissions):
        relation.clear()
    user.username = names.FORMER_PLAYER.format(number=user.id)
    user.email = user.first_name = user.last_name = user.former_name_key = user.origin = ""
    user.time_zone, user.vacation_until, user.looks = "UTC", None, {}
    user.is_active = user.is_staff = user.is_superuser = False
    user.set_unusable_password()
    user.save()
