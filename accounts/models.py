from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models.functions import Lower
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


class User(AbstractUser):
    is_guest = models.BooleanField(
        _("guest"), default=False, help_text=_("Plays without signing up, and is known only by a cookie.")
    )
    last_seen = models.DateTimeField(_("last seen"), default=timezone.now, help_text=_("Updated once a day."))

    class Meta:
        verbose_name = _("user")
        verbose_name_plural = _("users")
        constraints = [
            models.UniqueConstraint(
                Lower("username"), name="name_unique_in_any_case", violation_error_message=_("That name is taken.")
            ),
        ]
        indexes = [models.Index(fields=["last_seen"], condition=models.Q(is_guest=True), name="guests_by_last_visit")]
