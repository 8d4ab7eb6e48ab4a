"""Links that sign someone in."""

from datetime import datetime

from django.conf import settings
from django.db import models
from django.db.models import Q


class LinkQuerySet(models.QuerySet["Link"]):
    def working(self, now: datetime) -> "LinkQuerySet":
        """Those that open an account. None opens one of the staff's, because links get passed around in chats."""
        is_current = Q(expires_at=None) | Q(expires_at__gt=now)
        return self.filter(is_current, user__is_active=True, user__is_staff=False, user__is_superuser=False)


class Link(models.Model):
    """Only a hash of its secret is kept, so that neither the database nor a backup opens an account."""

    class Kind(models.TextChoices):
        PERSONAL = "personal"
        SINGLE_USE = "single-use"

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="links")
    kind = models.CharField(max_length=10, choices=Kind)
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField()
    expires_at = models.DateTimeField(null=True)
    used_at = models.DateTimeField(null=True)

    objects = LinkQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "kind"], name="one_link_of_each_kind")]

    def __str__(self) -> str:
        return f"{self.kind} link of user {self.user_id}"

    @property
    def is_single_use(self) -> bool:
        return self.kind == self.Kind.SINGLE_USE
