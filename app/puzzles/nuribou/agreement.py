"""Turns a list of an island's shapes into the steps on which those that work agree."""

from collections.abc import Iterator, Sequence

from app.messages import Say, Sentences
from app.puzzles.deduction.cases import Way, cases_of
from app.puzzles.deduction.technique import Step
from app.puzzles.grid import common, union
from app.puzzles.nuribou.board import Island, NuribouBoard
from app.puzzles.nuribou.dead_ends import Flaw, behind_wall, broken_rule, invitation, sifted_shapes
from app.puzzles.nuribou.shapes import Plot


def agreed(board: NuribouBoard, island: Island, ways: Sequence[Way]) -> Iterator[Step]:
    kept = [way for way in ways if way.works]
    white = common(way.blank for way in kept) & board.unknown
    dark = common(way.filled for way in kept) & board.unknown
    if not white | dark:
        return
    premise = Say(
        "Only one shape is left for this {number}.",
        "Only {n} shapes are left for this {number}.",
        n=len(kept),
        number=island.name,
    )
    cases = cases_of(board, ways, broken_rule) if len(ways) > 1 else ()
    listing = Step(union(way.blank for way in kept), cases=cases, premise=invitation(island))
    if len(kept) == 1:
        why = Sentences(premise, Say("Make it White and its wall Dark."))
        yield listing._replace(blank=white, filled=dark, because=island.cells, why=why)
        return
    if white:
        covered = Say(
            "Each covers the ringed cell, so it is White.",
            "Each covers the ringed cells, so they are White.",
            n=white.bit_count(),
        )
        yield listing._replace(blank=white, because=listing.because & ~white, why=Sentences(premise, covered))
    if dark:
        bordered = Say(
            "Each borders the ringed cell, so it is Dark.",
            "Each borders the ringed cells, so they are Dark.",
            n=dark.bit_count(),
        )
        yield listing._replace(filled=dark, why=Sentences(premise, bordered))


def agreed_without(board: NuribouBoard, flaws: Sequence[Flaw]) -> Iterator[Step]:
    for island, reach in board.reaches:
        if island.number and (ways := sifted_shapes(board, Plot.of(board, island, reach), flaws)):
            yield from agreed(board, island, ways)
            if board.is_patient:
                yield from _agreed_behind(board, island, ways)


def _agreed_behind(board: NuribouBoard, island: Island, ways: Sequence[Way]) -> Iterator[Step]:
    """The lessons' words prove these too. A short hint leaves them to “No bends”, once the wall is marked."""
    whitened = [way._replace(blank=way.blank | behind_wall(board, way)) if way.works else way for way in ways]
    covered, white = (common(way.blank for way in each if way.works) for each in (ways, whitened))
    if white := white & ~covered & board.unknown:
        why = Say(
            "Every shape that works for this {number} covers the ringed cell or has it behind its wall, "
            "so it is White.",
            "Every shape that works for this {number} covers the ringed cells or has them behind its wall, "
            "so they are White.",
            n=white.bit_count(),
            number=island.name,
        )
        cases = cases_of(board, whitened, broken_rule)
        yield Step(blank=white, because=island.cells, why=why, cases=cases, premise=invitation(island))
