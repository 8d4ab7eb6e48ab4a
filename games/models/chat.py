"""What players say at a table, and how far each has read."""

from django.conf import settings
from django.db import models
from django.db.models import Q

from games import choices
from games.models.games import Game

LONGEST_LINE = 300

# A row belongs to a waiting room until its game starts, and from then on to the game.
_IN_ONE_ROOM = Q(game__isnull=False, waiting_room=None) | Q(game=None, waiting_room__isnull=False)


class ChatLine(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, null=True, related_name="chat_lines")
    # The id of a table in the lobby. It is no foreign key, because the lobby builds on this app.
    waiting_room = models.UUIDField(null=True, db_index=True)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="chat_lines")
    phrase = models.CharField(max_length=16, choices=choices.phrases, blank=True)
    text = models.CharField(max_length=LONGEST_LINE, blank=True)
    is_hidden = models.BooleanField(default=False)
    said_at = models.DateTimeField()

    class Meta:
        constraints = [models.CheckConstraint(condition=_IN_ONE_ROOM, name="line_is_in_one_room")]

    def __str__(self) -> str:
        return self.text or self.get_phrase_display()


class Bookmark(models.Model):
    """How far a player has read one chat. Someone with no bookmark has read none of it."""

    game = models.ForeignKey(Game, models.CASCADE, null=True, related_name="bookmarks")
    waiting_room = models.UUIDField(null=True)
    reader = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="bookmarks")
    # The id of the last line read. The line itself may since have been deleted.
    last_read = models.PositiveBigIntegerField()

    class Meta:
        constraints = [
            models.CheckConstraint(condition=_IN_ONE_ROOM, name="bookmark_is_in_one_room"),
            models.UniqueConstraint(fields=["game", "reader"], name="one_bookmark_per_game"),
            models.UniqueConstraint(fields=["waiting_room", "reader"], name="one_bookmark_per_waiting_room"),
        ]

    def __str__(self) -> str:
        return f"{self.reader} has read up to line {self.last_read}"
