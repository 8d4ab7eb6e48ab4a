"""The rules that a player has saved, and those that they last chose."""

from django.conf import settings
from django.db import models

from games.rule_sets.chosen import LONGEST_NAME, ChosenRules, parse_code


class SavedRules(models.Model):
    """A table or a game copies these and does not point to them, so changing them changes neither."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="saved_rules")
    mode = models.CharField(max_length=32)
    mode_values = models.JSONField()
    rules_name = models.CharField(max_length=LONGEST_NAME)
    saved_at = models.DateTimeField()

    class Meta:
        verbose_name_plural = "saved rules"
        ordering = ["-saved_at", "-id"]

    def __str__(self) -> str:
        return self.rules_name


class LastChoice(models.Model):
    """What every form that starts play preselects for a player."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+")
    # A `ChosenRules.code`.
    code = models.TextField()

    def __str__(self) -> str:
        return self.code

    @property
    def rules(self) -> ChosenRules:
        return parse_code(self.code)
