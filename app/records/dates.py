"""Dates as spreadsheets write them back."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from enum import StrEnum

from dateutil import parser

_NUMBERS_FIRST = re.compile(r"([0-9]{1,2})([-/.]) ?([0-9]{1,2})[-/.] ?([0-9]{4}|[0-9]{2})\b(.*)")
_DAY_NUMBER = re.compile(r"[0-9]{5}([.,][0-9]+)?")
_DAY_ZERO = datetime(1899, 12, 30)  # What spreadsheets count their days from.
_YEARS = range(2000, 2200)


class DateOrder(StrEnum):
    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"


class AmbiguousDate(ValueError):
    pass


def order_shown_by(texts: Iterable[str]) -> DateOrder | None:
    """The order that a column's dates prove, if they prove exactly one."""
    orders = {_proven_order(match) for text in texts if (match := _NUMBERS_FIRST.fullmatch(text))} - {None}
    return orders.pop() if len(orders) == 1 else None


def read_date(text: str, order: DateOrder | None) -> int:
    """Seconds since 1970. A date with no time zone is in UTC, as it was when exported."""
    try:
        moment = _moment(text, order)
        if moment.year in _YEARS:
            return round(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp())
    except AmbiguousDate:
        raise
    except (ValueError, ArithmeticError):
        pass
    raise ValueError("It should be a date and time, such as 2027-01-31 18:30:00.")


def _moment(text: str, order: DateOrder | None) -> datetime:
    if _DAY_NUMBER.fullmatch(text):
        return _DAY_ZERO + timedelta(days=float(text.replace(",", ".")))
    if match := _NUMBERS_FIRST.fullmatch(text):
        text = _year_first(match, order)
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        # The parser fills gaps from a default, so two defaults show whether the text holds a whole date.
        one, other = (parser.parse(text, default=datetime(n, n, n), tzinfos=_offset) for n in (1, 3))
        if one != other:
            raise
        return one


def _year_first(match: re.Match[str], order: DateOrder | None) -> str:
    first, _, second, year, time = match.groups()
    order = order or _proven_order(match)
    if order is None and int(first) != int(second):
        raise AmbiguousDate(
            "The day or the month could be first. Give --dates day-first or --dates month-first."
        )
    day, month = (first, second) if order is DateOrder.DAY_FIRST else (second, first)
    whole_year = int(year) + (2000 if len(year) == 2 else 0)
    return f"{datetime(whole_year, int(month), int(day)).date()}{time}"


def _proven_order(match: re.Match[str]) -> DateOrder | None:
    first, separator, second = match.groups()[:3]
    if int(second) > 12:
        return DateOrder.MONTH_FIRST
    return DateOrder.DAY_FIRST if int(first) > 12 or separator == "." else None


def _offset(zone: str | None, seconds: int | None) -> int | None:
    if zone and seconds is None:
        raise ValueError("An abbreviation such as CST names several time zones.")
    return seconds
