import csv
import io
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.catalog import load_catalog
from app.names import clean_name
from app.records.dates import DateOrder
from app.records.sheet import BadFile, read_sheet, write_sheet
from tests.records.samples import entry

FINISHED = "2027-01-15T08:00:00Z"
ENTRIES = [entry("Zoë", 61_500, id="b" * 16), entry('a, "b"; c', 1_234_567, id="c" * 16)]


def exported(entries):
    file = io.StringIO(newline="")
    write_sheet(entries, file)
    return file.getvalue()


EXPORT = exported(ENTRIES)
ROWS = list(csv.reader(io.StringIO(EXPORT.removeprefix("\ufeff"))))


def saved(rows, encoding="utf-8", **dialect):
    file = io.StringIO(newline="")
    csv.writer(file, **dialect).writerows(rows)
    return file.getvalue().encode(encoding)


def edited(old, new):
    assert old in EXPORT
    return saved([cell.replace(old, new) for cell in row] for row in ROWS)


def is_name(text):
    try:
        return clean_name(text) == text
    except ValueError:
        return False


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(EXPORT.encode(), id="untouched"),
        pytest.param(saved(ROWS, lineterminator="\r"), id="old Mac line ends"),
        pytest.param(saved(ROWS, "utf-8-sig", delimiter=";"), id="semicolons"),
        pytest.param(saved(ROWS, "utf-16", delimiter="\t"), id="Unicode text"),
        pytest.param(saved(ROWS, quoting=csv.QUOTE_ALL), id="all quoted"),
        pytest.param(b"sep=;\nOur records\n\n" + saved(ROWS, delimiter=";"), id="title rows"),
        pytest.param(saved([ROWS[0], [], ROWS[1], [""] * 6, ROWS[2], [" "]]), id="empty rows"),
        pytest.param(saved(["", *reversed(row), "note"] for row in ROWS), id="columns moved and added"),
        pytest.param(saved([[f" {title.upper()} " for title in ROWS[0]], *ROWS[1:]]), id="retyped header"),
        pytest.param((EXPORT * 2).encode(), id="two exports joined"),
        *(
            pytest.param(edited("61500", ms), id=ms)
            for ms in ["61,500", "61.500", "61 500", "61500.00", "61.500,0", "6.1500E+04"]
        ),
        *(
            pytest.param(edited(FINISHED, date), id=date)
            for date in [
                "2027-01-15 08:00",
                "2027/01/15 8:00:00",
                "2027-01-15T09:00:00+01:00",
                "15.01.2027 08:00",
                "15/01/2027 08:00",
                "1/15/27 8:00 AM",
                "15-Jan-2027 08:00",
                "January 15, 2027 8:00 UTC",
                "46402,333333",
            ]
        ),
    ],
)
def test_a_file_saved_again_gives_the_same_entries(content):
    assert read_sheet(content) == ENTRIES


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a records export"),
        (edited("ms", "time"), "header lacks ms"),
        (saved([*row, row[2]] for row in ROWS), "two columns called name"),
        (b"PK\x03\x04sheet", "workbook"),
        (saved(ROWS, "cp1252"), "Line 2 is not UTF-8"),
        (EXPORT.encode()[:-5], "cut short"),
        (EXPORT.replace("Zoë", "Zo,ë").encode(), "Line 2 has more cells"),
        (edited("c" * 16, "b" * 16), "Line 3 repeats the id"),
        (edited("c" * 16, "7"), "Line 3 has '7' under id"),
        (edited("nanro-001", "nanro-W"), "should be a chart id"),
        (edited("Zoë", ""), "Line 2 has no name"),
        (edited("Zoë", "Z\x1b[2J"), "U+001B"),
        (edited("61500", "61.5"), "whole number"),
        (edited("61500", "6.15E+04"), "rounded away"),
        (edited("61500", "999"), "whole number"),
        (edited(FINISHED, "08:00"), "should be a date"),
        (edited(FINISHED, "January 2027"), "should be a date"),
        (edited(FINISHED, "2027-01-15 08:00 CST"), "should be a date"),
        (edited(FINISHED, "01/02/2027"), "--dates day-first"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_file_is_refused_with_its_cause(content, cause):
    with pytest.raises(BadFile, match=re.escape(cause)):
        read_sheet(content)


@pytest.mark.parametrize("chart_id", ["nanro-007", "nuribou-2027-01-31", "nanro-2027-W05"])
def test_every_kind_of_chart_id_comes_back_from_an_export(chart_id):
    entries = [entry(chart=load_catalog().chart(chart_id))]
    export = exported(entries)
    for spelling in (chart_id, chart_id.upper(), chart_id.lower()):
        assert read_sheet(export.replace(chart_id, spelling).encode()) == entries


def test_an_ambiguous_date_follows_the_option_or_the_rest_of_its_column():
    first_of_february = 1_801_440_000
    assert read_sheet(edited(FINISHED, "01/02/2027"), DateOrder.DAY_FIRST)[0].finished == first_of_february
    settled = EXPORT.replace(FINISHED, "02/01/2027", 1).replace(FINISHED, "02/13/2027")
    assert read_sheet(settled.encode())[0].finished == first_of_february


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "\uff1d1", "007", "TRUE", "Mar 1", "'=1"])
def test_a_spreadsheet_would_take_every_name_for_text(name):
    assert f",'{name}," in exported([entry(name)])


def test_a_semicolon_in_a_name_starts_no_formula():
    assert ",a;'=1+1," in exported([entry("a;=1+1")])


@given((st.text("';=\" a1,", max_size=8) | st.text(max_size=24)).filter(is_name))
def test_every_name_comes_back_from_an_export(name):
    assert read_sheet(exported([entry(name)]).encode())[0].name == name


@st.composite
def damaged_exports(draw):
    rows = [list(row) for row in ROWS]
    cells = st.text(max_size=30) | st.text("0123456789 ,./-:+TZEAPM", max_size=25)
    rows[draw(st.integers(0, 2))][draw(st.integers(0, 5))] = draw(cells)
    content = draw(st.sampled_from([saved(rows), EXPORT.encode(), EXPORT.encode("utf-16")]))
    start = draw(st.integers(0, len(content)))
    return content[:start] + draw(st.binary(max_size=4)) + content[start + draw(st.integers(0, 4)) :]


@given(damaged_exports() | st.binary())
def test_fuzzed_files_are_refused_or_give_entries_that_export_again(content):
    try:
        entries = read_sheet(content)
    except BadFile:
        return
    assert read_sheet(exported(entries).encode()) == entries
