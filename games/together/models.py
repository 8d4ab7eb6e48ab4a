"""Proposals, the players' replies to them, and nudges. A game's lock covers them all."""

from datetime import datetime
from typing import Self

from django.db import models
from django.db.models import Exists, OuterRef, Q

from games.models import Deal, Game, Seat


class ProposalQuerySet(models.QuerySet["Proposal"]):
    def current(self, now: datetime) -> Self:
        """Those that still matter: a meeting until its time, and an ending for as long as its deal lasts."""
        later_deals = Deal.objects.filter(game=OuterRef("game"), number__gt=OuterRef("deal"))
        return self.filter(Q(meets_at__gt=now) | Q(~Exists(later_deals), meets_at=None), game__finished_at=None)

    def standing(self, now: datetime) -> Self:
        return self.current(now).filter(status__in=(Proposal.Status.OPEN, Proposal.Status.AGREED))


class Proposal(models.Model):
    """Something that takes a yes from every person who still plays."""

    class Kind(models.TextChoices):
        MEET = "meet"
        LAST_DEAL = "last-deal"
        CALL_OFF = "call-off"

    class Status(models.TextChoices):
        OPEN = "open"
        AGREED = "agreed"
        DECLINED = "declined"
        # Another proposal has taken its place, or a player has left.
        DROPPED = "dropped"

    game = models.ForeignKey(Game, models.CASCADE, related_name="proposals")
    proposer = models.ForeignKey(Seat, models.CASCADE, related_name="proposals")
    kind = models.CharField(max_length=16, choices=Kind)
    # The number of the deal in which it was made.
    deal = models.PositiveSmallIntegerField()
    meets_at = models.DateTimeField(null=True)
    status = models.CharField(max_length=16, choices=Status, default=Status.OPEN)
    made_at = models.DateTimeField()

    objects = ProposalQuerySet.as_manager()

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(kind="meet", meets_at__isnull=False) | (~Q(kind="meet") & Q(meets_at=None)),
                name="only_a_meeting_has_a_time",
            )
        ]

    def __str__(self) -> str:
        return f"{self.kind} in {self.game}"

    @property
    def is_meeting(self) -> bool:
        return self.kind == self.Kind.MEET

    @property
    def is_open(self) -> bool:
        return self.status == self.Status.OPEN


class Reply(models.Model):
    """One person's part in a proposal."""

    proposal = models.ForeignKey(Proposal, models.CASCADE, related_name="replies")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="replies")
    # None until they answer.
    agrees = models.BooleanField(null=True)
    # Someone else has settled the proposal, and this player has yet to see how.
    has_news = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["proposal", "seat"], name="one_reply_per_seat")]

    def __str__(self) -> str:
        return f"{self.seat} on {self.proposal}"

    @property
    def is_awaited(self) -> bool:
        return self.agrees is None and self.proposal.is_open


class Nudge(models.Model):
    """A reminder from another player. A turn gets one at most, whoever sends it."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="nudges")
    turn_number = models.PositiveIntegerField()
    sender = models.ForeignKey(Seat, models.CASCADE, related_name="nudges")
    sent_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "turn_number"], name="one_nudge_per_turn")]

    def __str__(self) -> str:
        return f"Turn {self.turn_number} of {self.game}"
