"""Reports, the moderators' log, and the site's controls."""

from moderation.models.actions import Action, Message
from moderation.models.checks import CheckResult
from moderation.models.controls import Controls, SignupCode
from moderation.models.reports import Report

__all__ = ["Action", "CheckResult", "Controls", "Message", "Report", "SignupCode"]
