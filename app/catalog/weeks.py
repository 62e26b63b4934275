"""ISO weeks, written as 2027-W05. Each runs from Monday to Sunday."""

import datetime

FIRST_WEEKLY = datetime.date(2026, 12, 21)  # the Monday of 2026-W52


def nth_week(index: int) -> str:
    """The week of a weekly, counted from 0."""
    return week_of(FIRST_WEEKLY + datetime.timedelta(weeks=index))


def week_of(day: datetime.date) -> str:
    year, week, _ = day.isocalendar()
    return f"{year}-W{week:02}"


def monday_of(week: str) -> datetime.date:
    year, number = week.split("-W")
    return datetime.date.fromisocalendar(int(year), int(number), 1)


def weeks_until(day: datetime.date) -> int:
    """How many whole weeks lie between the start of the first weekly and a day. It is negative before."""
    return (day - FIRST_WEEKLY).days // 7
