"""Unicode's table of characters that look alike. The LOOKALIKE_BACKEND setting leads `accounts.lookalikes` here.

Undocumented name: confusable-homoglyphs' `confusables_data`. Its functions look up one character at a time, and so
never find right-to-left letters, which the table wraps in direction marks.
"""

from confusable_homoglyphs.confusables import confusables_data

_LEFT_TO_RIGHT_MARK = "\u200e"


def prototype_of(letter: str) -> str:
    """The character that Unicode says this one imitates, or else the letter itself."""
    likenesses = confusables_data.get(letter)
    if not likenesses:
        likenesses = confusables_data.get(f"{_LEFT_TO_RIGHT_MARK}{letter}{_LEFT_TO_RIGHT_MARK}", [])
    # The table runs both ways: a prototype lists all its imitators, and each of them lists only the prototype.
    if len(likenesses) != 1:
        return letter
    other: str = likenesses[0]["c"]
    has_more_imitators = len(confusables_data.get(other, ())) > 1
    # Of two letters that list only each other, the lower stands for both.
    if other.isascii() or has_more_imitators or other < letter:
        return other.strip(_LEFT_TO_RIGHT_MARK)
    return letter
