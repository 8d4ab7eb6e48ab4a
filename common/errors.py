"""The error that any service raises to refuse a request."""


class RefusedError(Exception):
    """Something that cannot be done, with the reason in the player's words. Nothing was changed."""
