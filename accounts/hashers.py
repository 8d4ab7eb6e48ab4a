"""Hashing a password takes a third of a second, so nothing that others need is held meanwhile."""

from django.contrib.auth import hashers
from django.db import connection


class PBKDF2PasswordHasher(hashers.PBKDF2PasswordHasher):
    """Django's own hasher, which first gives the database's connection back to its pool. The next query takes another.

    Every hash comes here: to set a password, to check one, or to spend the same time on a name that is not known.
    A transaction has to keep its connection, and its locks, so callers hash before they begin one.
    """

    def encode(self, password: str, salt: str, iterations: int | None = None) -> str:
        if not connection.in_atomic_block:
            connection.close()
        return super().encode(password, salt, iterations)
