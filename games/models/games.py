"""A game and who plays in it."""

import uuid
from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import F, Q
from django.db.models.expressions import CombinedExpression
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from buraco.rules import Length
from buraco.rules.sides import SIDES, side_of
from games import choices
from games.kinds import SOLO_KINDS, TRAITS, GameKind, Traits
from games.models.decks import SharedDeck


class Game(models.Model):
    """One or more deals among the same seats. Its row is the lock for all that belongs to it."""

    class Outcome(models.TextChoices):
        PLAYED = "played", _("Played to the end")
        LEFT = "left", _("A player left")
        ANNULLED = "annulled", _("Annulled by a moderator")
        CALLED_OFF = "called-off", _("Called off by the players")
        IDLE = "idle", _("Called off: nobody played")
        STOPPED = "stopped", _("Stopped with no result")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    format = models.PositiveSmallIntegerField(_("format version"))
    # A `GameKind`.
    kind = models.CharField(max_length=16)
    mode = models.CharField(_("mode"), max_length=32, choices=choices.modes)
    # The game keeps the rules that it began with.
    mode_values = models.JSONField()
    # What a family called these rules. Empty for a mode or a named rule set.
    rules_name = models.CharField(_("name of the rules"), max_length=40, blank=True)
    players = models.PositiveSmallIntegerField(_("players"), choices=choices.table_sizes)
    length = models.PositiveSmallIntegerField(_("length"), choices=choices.lengths)
    # The deal after which the game stops early, because its players have agreed to or its time is up.
    last_deal = models.PositiveSmallIntegerField(null=True)
    # Once time is up, the `turn_number` after which that deal is scored as it stands.
    last_turn = models.PositiveIntegerField(null=True)
    # A solo game has no bet and no clock.
    bet = models.PositiveBigIntegerField(_("bet"), default=0)
    clock = models.CharField(_("clock"), max_length=8, choices=choices.clocks, blank=True)
    is_public = models.BooleanField(_("anyone may watch"), default=False)
    # The hash of the secret behind its shuffles. Empty where the deck was copied from another game.
    commitment = models.CharField(max_length=64, blank=True)
    shared_deck = models.ForeignKey(SharedDeck, models.PROTECT, null=True, related_name="games")
    # The day whose daily deal this is.
    day = models.DateField(null=True)
    # The edition of the computer player that the game has met. None if an upgrade made it meet two.
    edition = models.PositiveSmallIntegerField(null=True, default=1)
    # Names the request that started a running game, so that a repeat of it finds the game again.
    start_key = models.CharField(max_length=100, blank=True)

    # Counts the steps that every seat can see.
    version = models.PositiveIntegerField(default=0)
    turn = models.PositiveSmallIntegerField(_("seat to move"), null=True)
    # Counts the turns of the whole game.
    turn_number = models.PositiveIntegerField(default=0)
    turn_started_at = models.DateTimeField(null=True)
    remind_at = models.DateTimeField(null=True)
    deadline = models.DateTimeField(_("deadline"), null=True)
    # The mover's `Night` as it was when the turn began, on a clock that stops for it.
    night = models.JSONField(null=True)
    # By seat number, how many turns its person has finished and how many seconds they took in all.
    turn_times = models.JSONField(default=dict)
    # When the site next has something to do for this game by itself.
    wake_at = models.DateTimeField(_("next due"), null=True)

    created_at = models.DateTimeField(_("started"), default=timezone.now, db_index=True)
    moved_at = models.DateTimeField(_("last move"), default=timezone.now)
    finished_at = models.DateTimeField(_("finished"), null=True)
    outcome = models.CharField(_("outcome"), max_length=16, choices=Outcome, blank=True)
    winner = models.PositiveSmallIntegerField(_("winning side"), null=True)
    # Each side's total over the finished deals.
    scores = models.JSONField(_("scores"), default=list)

    class Meta:
        verbose_name = _("game")
        verbose_name_plural = _("games")
        indexes = [
            models.Index(fields=["wake_at"], condition=Q(wake_at__isnull=False), name="games_due"),
            models.Index(fields=["-created_at"], condition=Q(is_public=True, finished_at=None), name="games_to_watch"),
        ]
        constraints = [
            models.UniqueConstraint(fields=["start_key"], condition=~Q(start_key=""), name="one_game_per_start_key"),
            models.CheckConstraint(condition=~Q(kind=""), name="game_has_a_kind"),
            models.CheckConstraint(
                condition=Q(outcome="", finished_at=None, winner=None)
                | (~Q(outcome="") & Q(finished_at__isnull=False, wake_at=None, turn=None)),
                name="game_is_running_or_finished",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.get_mode_display()} {str(self.id)[:8]}"

    def get_absolute_url(self) -> str:
        return reverse("games:table", args=[self.id])

    def get_length_display(self) -> str:  # type: ignore[no-redef]
        """Django's own would name only the usual lengths."""
        return choices.length_name(self.length)

    @property
    def is_over(self) -> bool:
        return self.finished_at is not None

    @property
    def target(self) -> int | None:
        """The score that ends the game. None if it lasts a fixed number of deals."""
        return self.length if Length(self.length).is_target else None

    @property
    def is_annulled(self) -> bool:
        return self.outcome == self.Outcome.ANNULLED

    @property
    def is_called_off(self) -> bool:
        """Whether it ended with no result and its stakes returned. A stake that was forfeited earlier stays lost."""
        return self.outcome in CALLED_OFF_OUTCOMES

    @property
    def turns_left(self) -> int | None:
        """In the last lap, how many turns are left, with the one in progress. None at any other time."""
        if self.last_turn is None or self.is_over:
            return None
        return self.last_turn - self.turn_number + 1

    @property
    def has_result(self) -> bool:
        """Whether it was won or drawn."""
        return self.is_over and self.outcome not in OUTCOMES_WITHOUT_RESULT

    @property
    def traits(self) -> Traits:
        """What this kind of game allows."""
        return TRAITS[GameKind(self.kind)]

    @property
    def is_live(self) -> bool:
        return self.clock in choices.LIVE_CLOCKS

    @property
    def is_timed(self) -> bool:
        """Whether a turn can be missed. If not, a `deadline` is when the idle game will be called off."""
        return bool(self.clock) and choices.CLOCKS[self.clock].is_timed

    @property
    def has_day_clock(self) -> bool:
        """Whether its players come and go between turns, as they also do at a table with no clock."""
        return self.clock in choices.DAY_CLOCKS

    @property
    def pauses_for_vacation(self) -> bool:
        return self.traits.allows_vacation and self.has_day_clock


CALLED_OFF_OUTCOMES = (Game.Outcome.CALLED_OFF, Game.Outcome.IDLE, Game.Outcome.STOPPED)
OUTCOMES_WITHOUT_RESULT = (Game.Outcome.ANNULLED, *CALLED_OFF_OUTCOMES)


def side_in_sql(seat_number: str) -> CombinedExpression:
    """`side_of` as an expression, for the field with this name."""
    return F(seat_number) % len(SIDES)


class SeatQuerySet(models.QuerySet["Seat"]):
    def in_play(self) -> Self:
        """The seats of running games, except those whose player has left."""
        return self.filter(game__finished_at=None, left_at=None)

    def not_solo(self) -> Self:
        """The seats of games with people."""
        return self.exclude(game__kind__in=SOLO_KINDS)


class Seat(models.Model):
    """A person or a computer in a game."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField(_("seat"))
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="seats", verbose_name=_("player")
    )
    level = models.CharField(_("computer level"), max_length=16, choices=choices.levels, blank=True)
    # If the game goes on after its player has left, the seat keeps its user and gains a level.
    left_at = models.DateTimeField(_("left"), null=True)
    left_in_turn = models.PositiveIntegerField(default=0)
    has_timed_out = models.BooleanField(_("left by missing turns"), default=False)
    was_removed = models.BooleanField(_("taken out by a moderator"), default=False)
    misses_in_a_row = models.PositiveSmallIntegerField(default=0)
    misses_in_deal = models.PositiveSmallIntegerField(default=0)
    # What the player has won or lost so far, copied from the ledger and the awards.
    coins = models.BigIntegerField(_("coins won"), default=0)
    points = models.PositiveIntegerField(_("points"), default=0)

    # Melds of this turn that can still be undone, in move notation. They reach the deal's rows, and so the other
    # seats, only with the next step that cannot.
    draft = models.JSONField(default=list)
    # Counts the changes to the draft. The version that this seat sees is the game's plus this.
    private_steps = models.PositiveIntegerField(default=0)

    objects = SeatQuerySet.as_manager()

    class Meta:
        verbose_name = _("seat")
        verbose_name_plural = _("seats")
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_seat_per_number"),
            models.UniqueConstraint(fields=["game", "user"], name="one_seat_per_user"),
            models.CheckConstraint(condition=Q(user__isnull=False) | ~Q(level=""), name="seat_has_a_player"),
        ]

    def __str__(self) -> str:
        return str(_("Seat %(number)s") % {"number": self.number + 1})

    @property
    def side(self) -> int:
        return side_of(self.number)

    @property
    def is_computer(self) -> bool:
        return bool(self.level)

    @property
    def is_person(self) -> bool:
        """Whether a person still plays here, and so has a stake in the game."""
        return self.user_id is not None and self.left_at is None

    @property
    def version(self) -> int:
        return self.game.version + self.private_steps
