"""The moderators' pages. Importing each module registers its models."""

from moderation.admin import controls, games, log, players, reports

__all__ = ["controls", "games", "log", "players", "reports"]
