"""This module puts each side of a card on two PDF pages: at full size, and at the size of a wallet."""

from collections.abc import Sequence
from io import BytesIO

import pydyf
import pygame
from pydyf import Array, Dictionary, Stream, String
from pygame import FRect

from game.language import mark, tr
from game.ui.graphics.canvas import Canvas

_SHEET = (792, 595)  # in points; it fits both A4 and US Letter
_FULL_WIDTH = 700
_WALLET_WIDTH = 306  # 108 mm, so that folded it is no larger than a bank card
_INVISIBLE_TEXT = 3  # a text rendering mode of PDF
_PLAIN_SIGNS = str.maketrans({"−": "-", "–": "-", "≥": ">=", "≤": "<="})
_CUTTING_NOTE = mark("Cut along the dashes, and fold down the middle.")


def full_page_and_wallet(sides: Sequence[Canvas], title: str) -> bytes:
    document = pydyf.PDF()
    document.info["Title"] = String(title)
    for canvas in sides:
        _add_sheets(document, canvas)
    data = BytesIO()
    document.write(data)
    return data.getvalue()


def _add_sheets(document: pydyf.PDF, canvas: Canvas) -> None:
    picture = Stream([pygame.image.tobytes(canvas.surface, "RGB")], compress=True)
    picture.extra = {"Type": "/XObject", "Subtype": "/Image", "ColorSpace": "/DeviceRGB"}
    picture.extra |= {"Width": canvas.size[0], "Height": canvas.size[1], "BitsPerComponent": 8}
    document.add_object(picture)
    font = Dictionary({"Type": "/Font", "Subtype": "/Type1", "BaseFont": "/Helvetica"})
    font["Encoding"] = "/WinAnsiEncoding"  # for accented letters
    resources = {
        "XObject": Dictionary({"Card": picture.reference}),
        "Font": Dictionary({"F": font}),
    }
    for width in (_FULL_WIDTH, _WALLET_WIDTH):
        document.add_object(content := _sheet(canvas, width))
        page = {"Type": "/Page", "Parent": document.pages.reference, "Contents": content.reference}
        page |= {"MediaBox": Array([0, 0, *_SHEET]), "Resources": Dictionary(resources)}
        document.add_page(Dictionary(page))


def _sheet(canvas: Canvas, width: float) -> Stream:
    sheet = Stream(compress=True)
    zoom = width / canvas.page.width
    height = zoom * canvas.page.height
    left, foot = (_SHEET[0] - width) / 2, (_SHEET[1] - height) / 2
    sheet.push_state()
    sheet.set_matrix(width, 0, 0, height, left, foot)
    sheet.draw_x_object("Card")
    sheet.pop_state()
    if width == _WALLET_WIDTH:
        sheet.set_dash([3, 3], 0)
        sheet.set_line_width(0.5)
        sheet.rectangle(left, foot, width, height)
        for start, end in ((foot - 12, foot), (foot + height, foot + height + 12)):
            sheet.move_to(_SHEET[0] / 2, start)
            sheet.line_to(_SHEET[0] / 2, end)
        sheet.stroke()
        _write(sheet, tr(_CUTTING_NOTE), left, foot - 30, 10)
    # The text lies unseen over the picture, so that it can be searched and copied.
    sheet.set_text_rendering(_INVISIBLE_TEXT)
    for text, box, size in _lines(canvas):
        y = foot + height - zoom * (box.centery + size / 3)
        _write(sheet, text, left + zoom * box.left, y, 0.85 * zoom * size)
    return sheet


def _lines(canvas: Canvas) -> list[tuple[str, FRect, float]]:
    """Return the canvas's texts with their places and sizes. Those drawn along one row are joined."""
    lines: list[tuple[str, FRect, float]] = []
    for text, box, _, size, *_ in (each for each in canvas.written if each.text):
        if (
            lines
            and box.left > (first := lines[-1][1]).left
            and abs(box.centery - first.centery) < 7
        ):
            lines[-1] = (f"{lines[-1][0]} {text}", *lines[-1][1:])
        else:
            lines.append((text, box, size))
    return lines


def _write(sheet: Stream, text: str, x: float, y: float, size: float) -> None:
    """Write text on a page. Helvetica has few letters, so the true text is attached as ActualText."""
    sheet.begin_marked_content("Span", Dictionary({"ActualText": String(text)}))
    sheet.begin_text()
    sheet.set_font_size("F", size)
    sheet.move_text_to(x, y)
    sheet.show_text_string(text.translate(_PLAIN_SIGNS).encode("latin-1", "replace"))
    sheet.end_text()
    sheet.end_marked_content()
