"""Downloads, as CSV or as an Excel workbook, in which typed text stays text."""

import csv
from collections.abc import Iterable, Sequence
from datetime import UTC, date, datetime
from decimal import Decimal
from functools import cache
from io import BytesIO
from tempfile import TemporaryDirectory

from django.http import HttpRequest, HttpResponse
from xlsxwriter import Workbook

# Excel's limit, which counts the header.
SHEET_ROWS = 1_048_576
_WIDEST_COLUMN = 50
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_FORMULA_STARTS = tuple("=+-@\t\r\n") + tuple(chr(ord(char) + 0xFEE0) for char in "=+-@")


def in_dollars(cents: int) -> Decimal:
    return Decimal(cents).scaleb(-2)


def is_for_excel(request: HttpRequest) -> bool:
    return request.GET.get("for", "").lower() == "excel"


def csv_response(
    filename: str,
    header: Sequence[str],
    rows: Iterable[Sequence[object]],
    *,
    for_excel: bool = False,
) -> HttpResponse:
    """With `for_excel`, the same rows as an .xlsx file.

    Give numbers and times as they are: every `str` is treated as text that someone typed.
    """
    if for_excel:
        filename = f"{filename.removesuffix('.csv')}.xlsx"
        response = HttpResponse(_workbook(header, rows), content_type=_XLSX)
    else:
        response = HttpResponse(content_type="text/csv; charset=utf-8")
        writer = csv.writer(response)
        writer.writerow(map(_for_csv, header))
        for row in rows:
            writer.writerow(map(_for_csv, row))
    response["Content-Disposition"] = f'attachment; filename="{filename}"'
    return response


def _for_csv(cell: object) -> object:
    if isinstance(cell, datetime):
        return cell.astimezone(UTC).isoformat(timespec="seconds")
    if isinstance(cell, str) and cell.lstrip(" ").startswith(_FORMULA_STARTS):
        return f"'{cell}"
    return cell


def _workbook(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    packed = BytesIO()
    # Rows wait on disk, in files that XlsxWriter would leave behind after a failure.
    with (
        TemporaryDirectory(prefix="tenspot-") as folder,
        Workbook(packed, {"constant_memory": True, "tmpdir": folder, "use_zip64": True}) as book,
    ):
        sheet = _Sheet(book, header)
        for row in rows:
            if sheet.rows == SHEET_ROWS:
                sheet = _Sheet(book, header)
            sheet.append(row)
    return packed.getvalue()


class _Sheet:
    def __init__(self, book: Workbook, header: Sequence[str]) -> None:
        self._sheet = book.add_worksheet()
        self._format = cache(lambda pattern: book.add_format({"num_format": pattern}))
        self._widths: dict[int, int] = {}
        self.rows = 0
        self._sheet.freeze_panes(1, 0)
        self.append(header)

    def append(self, row: Sequence[object]) -> None:
        for column, cell in enumerate(row):
            if isinstance(cell, datetime):
                # Excel has no time zones.
                cell = cell.astimezone(UTC).replace(tzinfo=None, microsecond=0)
            if cell is not None and cell != "":
                self._write(column, cell)
                self._make_room(column, cell)
        self.rows += 1

    def _write(self, column: int, cell: object) -> None:
        sheet, place = self._sheet, (self.rows, column)
        if isinstance(cell, date):
            pattern = "yyyy-mm-dd hh:mm:ss" if isinstance(cell, datetime) else "yyyy-mm-dd"
            sheet.write_datetime(*place, cell, self._format(pattern))
        elif isinstance(cell, int | Decimal):
            # The general format would show $2.50 as 2.5, and a long number as 1E+12.
            decimals = "0" * len(str(cell).partition(".")[2])
            sheet.write_number(*place, cell, self._format(f"0.{decimals}".rstrip(".")))
        elif isinstance(cell, float):
            sheet.write_number(*place, cell)
        else:
            # Plain `write` would look for formulas and links in it.
            sheet.write_string(*place, str(cell))

    def _make_room(self, column: int, cell: object) -> None:
        """Excel shows ##### for a date or a number that does not fit."""
        width = min(len(str(cell)) + 2, _WIDEST_COLUMN)
        if width > self._widths.get(column, 0):
            self._widths[column] = width
            self._sheet.set_column(column, column, width)
