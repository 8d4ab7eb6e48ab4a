"""Friendships, blocks, and who is connected to which web process."""

from django.conf import settings
from django.db import models
from django.db.models import F, Q
from django.db.models.functions import Greatest, Least


class Friendship(models.Model):
    """A request, until it is accepted. Declining or ending it deletes it."""

    asker = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="friendships_asked")
    asked = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="friendships_offered")
    is_accepted = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                Least("asker", "asked"), Greatest("asker", "asked"), name="one_friendship_per_pair"
            ),
            models.CheckConstraint(condition=~Q(asker=F("asked")), name="friendship_takes_two"),
        ]

    def __str__(self) -> str:
        return f"{self.asker} and {self.asked}"


class Block(models.Model):
    blocker = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="blocks")
    blocked = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="blocks_against")
    # Empty for a block from before this was recorded.
    made_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["blocker", "blocked"], name="one_block_per_pair"),
            models.CheckConstraint(condition=~Q(blocker=F("blocked")), name="block_takes_two"),
        ]

    def __str__(self) -> str:
        return f"{self.blocker} blocks {self.blocked}"


class LiftedBlock(models.Model):
    """The time during which a block held. What the two said in it never reaches the other."""

    blocker = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    blocked = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    made_at = models.DateTimeField(null=True)
    lifted_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.blocker} blocked {self.blocked} until {self.lifted_at}"


class WebProcess(models.Model):
    """A server that holds sockets. If it falls silent it has crashed, and its visitors are no longer here."""

    id = models.UUIDField(primary_key=True)
    heard_at = models.DateTimeField()

    def __str__(self) -> str:
        return str(self.id)


class Presence(models.Model):
    """A member with at least one page open on a web process."""

    process = models.ForeignKey(WebProcess, models.CASCADE, related_name="presences")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="presences")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["process", "user"], name="one_presence_per_process")]

    def __str__(self) -> str:
        return f"{self.user} is here"
