"""What players say at a table."""

from django.conf import settings
from django.db import models

from games import choices
from games.models.games import Game

LONGEST_LINE = 300


class ChatLine(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="chat_lines")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="chat_lines")
    phrase = models.CharField(max_length=16, choices=choices.phrases, blank=True)
    text = models.CharField(max_length=LONGEST_LINE, blank=True)
    is_hidden = models.BooleanField(default=False)
    said_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.text or self.get_phrase_display()
