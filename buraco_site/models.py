"""What the database knows of the site that it belongs to."""

from django.db import models


class KeyFingerprint(models.Model):
    """A hash of one of the site's keys, by which a start knows that the key was lost or replaced."""

    name = models.CharField(max_length=50, primary_key=True)
    digest = models.CharField(max_length=64)

    def __str__(self) -> str:
        return self.name
