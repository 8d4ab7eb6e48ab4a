"""Reads a QR code off a page, as a phone's camera would."""

from io import BytesIO

import zxingcpp
from PIL import Image


def scan(locator):
    [code] = zxingcpp.read_barcodes(Image.open(BytesIO(locator.screenshot())))
    return code.text
