"""Records as CSV, written so that a spreadsheet can open the file and save it again."""

from app.records.sheet.dates import DateOrder
from app.records.sheet.reading import read_sheet
from app.records.sheet.writing import write_sheet

__all__ = ["DateOrder", "read_sheet", "write_sheet"]
