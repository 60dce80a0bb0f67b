"""This module writes rows as an .xlsx workbook, straight into its archive.

The spreadsheet libraries first write each sheet to memory or to named temporary files, at many
times the size of the result, which a long history cannot afford.
"""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, timedelta
from decimal import Decimal
from html import escape
from itertools import chain, islice
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

Row = Sequence[object]

ROWS_ON_A_SHEET = 1_000_000
_DAY_ZERO = datetime(1899, 12, 30)  # a spreadsheet's date is a number of days since then
_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN = f'xmlns="{_SCHEMAS}/spreadsheetml/2006/main"'
_LINKS = f"{_SCHEMAS}/officeDocument/2006/relationships"
_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"
_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
# These are indices into cellXfs.
_DATE_STYLE = 1
_HEADING_STYLE = 2
_STYLES = f"""<styleSheet {_MAIN}>
<numFmts count="1"><numFmt numFmtId="164" formatCode="yyyy-mm-dd hh:mm:ss"/></numFmts>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>
<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill>
<fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="3"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
<xf numFmtId="164" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
<xf numFmtId="0" fontId="1" fillId="0" borderId="0" xfId="0" applyFont="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>"""
_SHEET_OPENING = f"""<worksheet {_MAIN}><sheetViews><sheetView workbookViewId="0">
<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
<cols><col min="1" max="1" width="20" customWidth="1"/></cols><sheetData>"""


def write(file: IO[bytes], headings: Sequence[str], rows: Iterator[Row]) -> None:
    """Write the rows under their headings, on as many sheets as they need."""
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        sheets = 0
        while (first := list(islice(rows, 1))) or not sheets:
            sheets += 1
            with archive.open(f"xl/worksheets/sheet{sheets}.xml", "w") as sheet:
                _write_sheet(sheet, headings, chain(first, islice(rows, ROWS_ON_A_SHEET - 1)))
        for name, text in _other_parts(range(1, sheets + 1)).items():
            archive.writestr(name, _DECLARATION + text)


def _write_sheet(sheet: IO[bytes], headings: Sequence[str], rows: Iterable[Row]) -> None:
    first = "".join(_text_cell(heading, f' s="{_HEADING_STYLE}"') for heading in headings)
    sheet.write(f"{_DECLARATION}{_SHEET_OPENING}<row>{first}</row>".encode())
    for row in rows:
        sheet.write(f"<row>{''.join(map(_cell, row))}</row>".encode())
    sheet.write(b"</sheetData></worksheet>")


def _cell(value: object) -> str:
    if isinstance(value, datetime):
        return f'<c s="{_DATE_STYLE}"><v>{(value - _DAY_ZERO) / timedelta(days=1)}</v></c>'
    if isinstance(value, int | Decimal):
        return f"<c><v>{value}</v></c>"
    return _text_cell(str(value)) if value else "<c/>"


def _text_cell(text: str, style: str = "") -> str:
    """Return a cell that holds text, which a spreadsheet never takes for a formula."""
    return f'<c t="inlineStr"{style}><is><t>{escape(text, quote=False)}</t></is></c>'


def _other_parts(sheets: range) -> dict[str, str]:
    """Return the archive's small files, which name its sheets and styles."""
    parts = {f"worksheets/sheet{number}.xml": "worksheet" for number in sheets}
    parts["styles.xml"] = "styles"
    types = "".join(
        f'<Override PartName="/xl/{name}" ContentType="{_TYPE}.{kind}+xml"/>'
        for name, kind in {**parts, "workbook.xml": "sheet.main"}.items()
    )
    tabs = "".join(f'<sheet name="Sheet{n}" sheetId="{n}" r:id="rId{n}"/>' for n in sheets)
    return {
        "[Content_Types].xml": (
            f'<Types xmlns="{_SCHEMAS}/package/2006/content-types"><Default Extension="rels" '
            f'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>{types}</Types>'
        ),
        "_rels/.rels": _relationships({"xl/workbook.xml": "officeDocument"}),
        "xl/_rels/workbook.xml.rels": _relationships(parts),
        "xl/workbook.xml": (
            f'<workbook {_MAIN} xmlns:r="{_LINKS}"><bookViews><workbookView/></bookViews>'
            f"<sheets>{tabs}</sheets></workbook>"
        ),
        "xl/styles.xml": _STYLES,
    }


def _relationships(kinds: dict[str, str]) -> str:
    links = "".join(
        f'<Relationship Id="rId{number}" Type="{_LINKS}/{kind}" Target="{name}"/>'
        for number, (name, kind) in enumerate(kinds.items(), 1)
    )
    return f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{links}</Relationships>'
