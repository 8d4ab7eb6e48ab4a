"""The rules of the game again, on bitmasks, for speed. Tests hold it to the real rules."""
