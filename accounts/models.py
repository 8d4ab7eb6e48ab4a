"""Users, who may be guests, and their vacations."""

from datetime import datetime
from typing import Any, ClassVar, TypeVar
from zoneinfo import ZoneInfo

from django.conf import settings
from django.contrib.auth import models as auth
from django.core.exceptions import ValidationError
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts import lookalikes, names
from common import site_controls

_Found = TypeVar("_Found")


def _meant_by(typed: str, by_name_key: dict[str, _Found]) -> _Found | None:
    """Of names that differ only by accents and apostrophes, the one that was typed exactly, or else the only one."""
    for key in (names.key_of(typed), names.key_of(names.tidy(typed))):
        if key in by_name_key:
            return by_name_key[key]
    candidates = set(by_name_key.values())
    return candidates.pop() if len(candidates) == 1 else None


class UserManager(auth.UserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        if user := self.named(username or ""):
            return user
        raise User.DoesNotExist

    def named(self, typed: str) -> "User | None":
        """The user with this name. Its accents and apostrophes matter only where they tell two users apart."""
        return _meant_by(typed, {user.name_key: user for user in self.spelled_like(typed)})

    def signing_in_as(self, typed: str) -> "User | None":
        """As `named`, but a name that a moderator has replaced counts too, until someone else takes it."""
        renamed = self.exclude(former_name_key="").order_by("id")
        plain_key = names.plain_key_of(typed)
        users = {
            key: user_id
            for key, user_id in renamed.values_list("former_name_key", "id")
            if names.plain_key_of(key) == plain_key
        }
        users |= dict(self.spelled_like(typed).values_list("name_key", "id"))
        return self.filter(id=_meant_by(typed, users) or 0).first()

    def spelled_like(self, typed: str) -> models.QuerySet["User"]:
        return self.filter(name_plain_key=names.plain_key_of(typed))

    def clean_new_name(self, typed: str, owner: "User | None" = None) -> str:
        """The name as it will be stored. Raises `ValidationError` if it is not allowed, or is not free."""
        name = names.tidy(typed)
        names.validate(name)
        self.check_name_is_free(name, owner)
        return name

    def check_name_is_free(self, name: str, owner: "User | None" = None) -> None:
        """Raise `ValidationError` if anyone but `owner` has this name, or one that looks like it."""
        others = self.all()
        if owner and owner.pk:
            others = others.exclude(pk=owner.pk)
        if others.filter(name_key=names.key_of(name)).exists():
            raise ValidationError(_("That name is taken. Please choose another."), code="taken")
        if owner and owner.pk and names.key_of(name) in (owner.name_key, owner.former_name_key):
            return  # It was theirs under the rules of its day.
        if twin := others.filter(name_plain_key=names.plain_key_of(name)).first():
            message = _("That name is taken: another player is called %(name)s. Please choose another.")
            raise ValidationError(message, code="taken", params={"name": twin.username})
        for other in others.filter(name_outline=lookalikes.outline(name)).values_list("username", flat=True):
            if lookalikes.look_alike(name, other):
                raise ValidationError(_("That name looks too much like another player’s."), code="taken")

    @staticmethod
    def name_like(text: str) -> models.Q:
        """A filter that matches any part of a name, in any letter case, and with or without accents and apostrophes."""
        plain_key = names.plain_key_of(text) or names.key_of(text)
        outline = lookalikes.outline(names.tidy(text))
        return models.Q(name_plain_key__contains=plain_key) | models.Q(name_outline__contains=outline)

    def members(self) -> models.QuerySet["User"]:
        return self.filter(is_guest=False, is_active=True)


class User(auth.AbstractUser):
    username = models.CharField(_("name"), max_length=150, unique=True, validators=[names.validate])
    # Worked out from the name, to find it in any letter case, without its accents, or by how it looks.
    name_key = models.CharField(max_length=150, unique=True, editable=False)
    name_plain_key = models.TextField(db_index=True, default="", editable=False)
    name_outline = models.TextField(db_index=True, default="", editable=False)
    is_guest = models.BooleanField(
        _("guest"), default=False, help_text=_("Plays without signing up, and is known only by a cookie.")
    )
    last_seen = models.DateTimeField(_("last seen"), default=timezone.now, help_text=_("Updated once a day."))
    # Where the user last reached the site, for links in mail where the host has not set BURACO_URL.
    origin = models.CharField(max_length=300, blank=True, editable=False)
    time_zone = models.CharField(_("time zone"), max_length=64, default="UTC")
    # Their own choice, if they have made one, and what their browser last asked for.
    language = models.CharField(_("language"), max_length=8, blank=True)
    browser_language = models.CharField(max_length=8, blank=True, editable=False)
    # The end of the latest vacation, kept here so that starting a turn needs no further query.
    vacation_until = models.DateTimeField(null=True, editable=False)
    table_options = models.JSONField(default=dict, editable=False)
    muted = models.ManyToManyField("self", symmetrical=False, related_name="+", editable=False)
    appears_offline = models.BooleanField(default=False, editable=False)
    # The key of the free face that they chose, if they have. A picture from the shop is shown in its place.
    face = models.CharField(max_length=32, blank=True, editable=False)
    # For each kind of shop item, the key of the one in use.
    looks = models.JSONField(default=dict, editable=False)

    # What moderators have decided, kept here so that checking it needs no query.
    silenced_until = models.DateTimeField(_("muted until"), null=True, editable=False)
    suspended_until = models.DateTimeField(_("suspended until"), null=True, editable=False)
    has_news_from_moderators = models.BooleanField(default=False, editable=False)
    must_acknowledge = models.BooleanField(default=False, editable=False)
    # Still signs in, since someone who was renamed may not know their new name.
    former_name_key = models.CharField(max_length=150, blank=True, db_index=True, editable=False)

    objects: ClassVar[UserManager] = UserManager()

    class Meta:
        verbose_name = _("user")
        verbose_name_plural = _("users")
        indexes = [models.Index(fields=["last_seen"], condition=models.Q(is_guest=True), name="guests_by_last_visit")]

    def __str__(self) -> str:
        return self.display_name

    def save(self, **kwargs: Any) -> None:
        self.name_key = names.key_of(self.username)
        self.name_plain_key = names.plain_key_of(self.username)
        self.name_outline = lookalikes.outline(self.username)
        if "username" in (kwargs.get("update_fields") or ()):
            kwargs["update_fields"] = {*kwargs["update_fields"], "name_key", "name_plain_key", "name_outline"}
        super().save(**kwargs)

    def get_absolute_url(self) -> str:
        return reverse("profile", args=[self.username])

    def clean(self) -> None:
        super().clean()
        try:
            User.objects.check_name_is_free(self.username, owner=self)
        except ValidationError as error:
            raise ValidationError({"username": error}) from None

    def check_password(self, raw_password: str | None) -> bool:
        """Forgive the space that a keyboard or a paste adds. The exact text comes first: a password may end in one."""
        if super().check_password(raw_password):
            return True
        trimmed = (raw_password or "").strip()
        return trimmed != raw_password and super().check_password(trimmed)

    @property
    def display_name(self) -> str:
        """The name to show. That of a deleted account is in the reader's language."""
        if self.username == names.FORMER_PLAYER.format(number=self.id):
            return _("Former player %(number)s") % {"number": self.id}
        return self.username

    @property
    def is_member(self) -> bool:
        return not self.is_guest

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def mail_language(self) -> str:
        """The language for mail and push: their own choice, or else their browser's, or else the site's."""
        if self.language:
            return self.language
        return self.browser_language or site_controls.current().language

    def link_to(self, path: str) -> str:
        """The absolute URL of a path, at an address that works for this user."""
        return f"{settings.SITE_URL or self.origin}{path}"

    def is_silenced(self, now: datetime) -> bool:
        return self.silenced_until is not None and self.silenced_until > now

    def is_suspended(self, now: datetime) -> bool:
        return self.suspended_until is not None and self.suspended_until > now

    def away_until(self, now: datetime) -> datetime | None:
        """When the vacation ends, if the user is on one."""
        if self.vacation_until and self.vacation_until > now:
            return self.vacation_until
        return None


class Vacation(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="vacations")
    starts_at = models.DateTimeField()
    ends_at = models.DateTimeField()

    class Meta:
        ordering = ["starts_at"]
        constraints = [
            models.CheckConstraint(condition=models.Q(ends_at__gte=models.F("starts_at")), name="vacation_runs_forward")
        ]

    def __str__(self) -> str:
        return f"{self.starts_at:%Y-%m-%d} to {self.ends_at:%Y-%m-%d}"
