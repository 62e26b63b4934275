"""Turns a list of ways to finish a region into the steps on which those that work agree."""

from collections.abc import Iterator, Sequence

from app.messages import Say, Sentences, Words
from app.puzzles.deduction.cases import Way, cases_of
from app.puzzles.deduction.technique import Step
from app.puzzles.grid import common
from app.puzzles.nanro.board import Area, NanroBoard
from app.puzzles.nanro.dead_ends import INVITATION, broken_rule


def agreed(
    board: NanroBoard, area: Area, ways: Sequence[Way], premise: Words | None = None
) -> Iterator[Step]:
    kept = [way for way in ways if way.works]
    always, never = common(way.filled for way in kept), common(way.blank for way in kept)
    if not always | never:  # Most lists agree on nothing, and need no words.
        return
    listing = listed(board, area, ways, premise)
    if len(kept) == 1:
        yield listing._replace(
            filled=always, blank=never, why=Sentences(listing.why, Say("Mark it as shown."))
        )
        return
    if always:
        used = Say("Each uses the ringed cell.", "Each uses the ringed cells.", n=always.bit_count())
        yield listing._replace(filled=always, why=Sentences(listing.why, used))
    if never:
        left = Say(
            "Each leaves the ringed cell blank.", "Each leaves the ringed cells blank.", n=never.bit_count()
        )
        yield listing._replace(blank=never, why=Sentences(listing.why, left))


def listed(board: NanroBoard, area: Area, ways: Sequence[Way], premise: Words | None = None) -> Step:
    """A step that has the cases, and as yet no marks and half its reason."""
    if area.missing:
        region = Say(
            "This region needs one more label.", "This region needs {n} more labels.", n=area.missing
        )
    else:
        region = Say("Take this region.")
    count = Say(
        "Only one way to finish it is left.",
        "Only {n} ways to finish it are left.",
        n=sum(way.works for way in ways),
    )
    cases = cases_of(board, ways, broken_rule) if len(ways) > 1 else ()
    return Step(area.cells, premise or Sentences(region, count), cases=cases, premise=premise or INVITATION)
