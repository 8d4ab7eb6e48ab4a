"""QR codes, drawn in the page itself so that a secret link needs no address of its own."""

import qrcode
from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()

_SVG = (
    '<svg class="qr-code" viewBox="0 0 {size} {size}" role="img" aria-label="{label}" shape-rendering="crispEdges">'
    '<rect width="{size}" height="{size}" fill="#fff"/><path d="{path}" fill="#000"/></svg>'
)


@register.simple_tag
def qr_code(link: str, label: str) -> SafeString:
    """Black on white, with the margin that cameras need. `label` is for screen readers."""
    code = qrcode.QRCode()
    code.add_data(link)
    rows = code.get_matrix()
    squares = (f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, is_dark in enumerate(row) if is_dark)
    return format_html(_SVG, size=len(rows), label=label, path="".join(squares))
