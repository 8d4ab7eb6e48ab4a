"""Every write in moderation. A moderator's action checks permission, uses the ordinary services, and is logged."""
