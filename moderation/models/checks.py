"""What the dashboard's checklist found when the host last tested."""

from django.db import models


class CheckResult(models.Model):
    class Kind(models.TextChoices):
        ADDRESS = "address"
        MAIL = "mail"

    class Outcome(models.TextChoices):
        PASSED = "passed"
        NO_ANSWER = "no-answer"
        BAD_CERTIFICATE = "bad-certificate"
        ANOTHER_SITE = "another-site"
        BAD_PASSWORD = "bad-password"  # noqa: S105
        REFUSED = "refused"

    kind = models.CharField(max_length=8, choices=Kind, primary_key=True)
    # The address or the mail server that was tested. The result says nothing of any other.
    target = models.TextField()
    outcome = models.CharField(max_length=16, choices=Outcome)
    tested_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.target}: {self.outcome}"

    @property
    def has_passed(self) -> bool:
        return self.outcome == self.Outcome.PASSED
