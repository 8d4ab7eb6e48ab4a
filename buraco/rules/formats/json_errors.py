"""Says what is wrong with JSON in the words of someone who typed it, which Python's own errors do not."""

from buraco.i18n import gettext as _
from buraco.rules.errors import quote

_CONTEXT = 200
"""How many characters are looked at on each side of the error."""
_CLOSING_BRACKETS = ("]", "}")


def explain_json_error(text: str, at: int) -> str:
    """The likely cause of a syntax error that the decoder met at an offset."""
    before = text[max(0, at - _CONTEXT) : at].rstrip()
    after = text[at : at + _CONTEXT].lstrip()
    if not after:
        return _("The file ends before its JSON does. It may have been cut short, or a bracket or quote is missing.")
    found = quote(after.splitlines()[0])
    return _("This is not valid JSON at %(found)s. %(hint)s") % {"found": found, "hint": _hint(before, after)}


def _hint(before: str, after: str) -> str:
    # Python 3.13 points at a trailing comma, and earlier versions at the bracket after it.
    is_at_comma = after.startswith(",") and after[1:].lstrip().startswith(_CLOSING_BRACKETS)
    is_at_bracket = before.endswith(",") and after.startswith(_CLOSING_BRACKETS)
    if is_at_comma or is_at_bracket:
        return _("Remove the comma before the closing bracket.")
    hints = (
        (("//", "/*", "#"), _("JSON has no comments, so remove this one.")),
        (("```",), _("Remove the lines of backticks around the record.")),
        (tuple("'‘’“”„«»"), _('Text goes in straight double quotes, as in "draw".')),
        (("\\",), _("A backslash in text is written twice.")),
    )
    for openings, hint in hints:
        if after.startswith(openings):
            return hint
    if not before:
        return _("A record begins with a curly bracket.")
    if before[-1] in "[{,:":
        return _("Expected a value here. Keys and text go in double quotes.")
    return _("A comma, a colon, a quote or a closing bracket is missing before it.")
