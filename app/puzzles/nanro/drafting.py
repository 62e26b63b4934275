"""Drafts Nanro puzzles for the generator: regions, an answer, and a given in every region."""

from collections.abc import Iterator, Sequence
from random import Random

from app.messages import Say
from app.puzzles.generator.drafts import LONGEST_SIDE, Draft, Drafter, Flaw, any_cell, one_given_each
from app.puzzles.grade import Grade
from app.puzzles.grid import Grid, each, first, union
from app.puzzles.nanro.puzzle import NanroPuzzle
from app.puzzles.puzzle import Given

_MOST_GIVENS = 0.3  # as a share of the cells
_USUAL_NUMBERS = range(2, 6)
_CELLS_PER_REGION = (4.3, 5.5)
_LARGEST_REGION = 10
_SHARE_LABELLED = 0.62
_CHANGES = ("move-given", "flip-given", "move-border", "move-border", "flip-label", "move-label")


def sketch(grid: Grid, random: Random) -> Draft:
    regions = _random_regions(grid, random)
    labels = any_cell(grid.all, random)
    while fringe := grid.beside(labels) & ~grid.fourth_corners(labels):
        bare = sum(region for region in regions if not region & labels)
        if not bare & fringe and labels.bit_count() > _SHARE_LABELLED * len(grid.singles):
            break
        labels |= any_cell(fringe & bare or fringe, random)
    labels = one_given_each(regions, labels, random)
    givens = one_given_each([region & labels for region in regions], 0, random)
    return Draft(NanroPuzzle(grid, (), tuple(sorted(regions, key=first))).numbered(givens, labels), labels)


def _random_regions(grid: Grid, random: Random) -> list[int]:
    seeds = random.sample(grid.singles, round(len(grid.singles) / random.uniform(*_CELLS_PER_REGION)))
    return grown(grid, seeds, grid.all, random)


def grown(grid: Grid, seeds: Sequence[int], within: int, random: Random) -> list[int]:
    """A region from each seed. They take cells in turn until they fill `within`."""
    regions, free = list(seeds), within - sum(seeds)
    while free:
        for index, region in enumerate(regions):
            if fringe := grid.beside(region) & free:
                cell = any_cell(fringe, random)
                regions[index] |= cell
                free ^= cell
    return regions


def vary(draft: Draft, cell: int, random: Random) -> Draft | None:
    if not (changed := change(draft, cell, random)):
        return None
    regions, labels, givens = changed
    bare = [region & labels for region in regions if not region & givens]
    return renumbered(draft, regions, labels, one_given_each(bare, givens, random))


def change(draft: Draft, cell: int, random: Random) -> tuple[list[int], int, int] | None:
    """The regions, labels and givens after a small change, which may leave a region with no given."""
    puzzle, labels = draft
    grid, regions, givens = puzzle.grid, list(puzzle.regions), puzzle.given_cells
    home = next(region for region in regions if region & cell)
    kind = random.choice(_CHANGES)
    if kind == "move-given" and cell & labels & ~givens and home & givens:
        givens ^= cell | any_cell(home & givens, random)
    elif kind == "flip-given" and cell & labels:
        givens ^= cell
    elif kind == "move-border" and grid.beside(cell) & ~home and len(grid.groups(home ^ cell)) == 1:
        across = any_cell(grid.beside(cell) & ~home, random)
        regions = [region ^ cell if region & (cell | across) else region for region in regions]
        givens &= ~cell
    elif kind == "flip-label":
        labels ^= cell
    elif kind == "move-label" and home & ~labels:
        labels ^= cell | any_cell(home & (~labels if cell & labels else labels), random)
    else:
        return None
    left_at_home = home & labels & ~(cell if kind == "move-border" else 0)
    if grid.blocks_within(labels) or not left_at_home:
        return None
    # Labels that have come apart are seldom joined again by chance.
    if labels != draft.filled and len(grid.groups(labels)) > len(grid.groups(draft.filled)):
        return None
    return regions, labels, givens & labels


def renumbered(draft: Draft, regions: Sequence[int], labels: int, givens: int) -> Draft:
    """The draft after a change. Only the regions that it touches get new givens."""
    puzzle = draft.puzzle
    touched, regions = labels ^ draft.filled | givens ^ puzzle.given_cells, tuple(regions)
    if regions != puzzle.regions:
        touched |= union(set(regions).difference(puzzle.regions))
        regions = tuple(sorted(regions, key=first))
    areas = [region for region in regions if region & touched]
    touched = sum(areas)
    numbers = [given for given in puzzle.givens if not given.cell & touched]
    numbers += [Given(cell, (area & labels).bit_count()) for area in areas for cell in each(area & givens)]
    return Draft(NanroPuzzle(puzzle.grid, tuple(sorted(numbers)), regions), labels)


def breaches(draft: Draft) -> list[Flaw]:
    puzzle, labels = draft
    grid, stride, found = puzzle.grid, puzzle.grid.stride, []
    showing: dict[int, int] = {}
    for region in puzzle.regions:
        own = region & labels
        equals = showing.get(number := own.bit_count(), 0)
        showing[number] = equals | own
        if touching := equals & (own << 1 | own >> 1 | own << stride | own >> stride):
            found.append(Flaw("equal neighbours", 1, touching | grid.beside(touching) & own))
    *cut_off, _ = sorted(grid.groups(labels), key=int.bit_count)
    found += [Flaw("labels that are cut off", 1, group) for group in cut_off]
    return found + [Flaw("a full square", 1, grid.block(one)) for one in each(grid.blocks_within(labels))]


def flaws(draft: Draft, grade: Grade) -> Iterator[Flaw]:
    puzzle, labels = draft
    regions = puzzle.regions
    if (extra := len(puzzle.givens) - int(_MOST_GIVENS * len(puzzle.grid.singles))) > 0:
        yield Flaw("too many givens", extra, puzzle.given_cells)
    givens = puzzle.given_cells
    for region in regions:
        if not 1 < region.bit_count() <= _LARGEST_REGION:
            yield Flaw("a region that is too small or too large", 1, puzzle.grid.around(region))
        if not region & givens:
            yield Flaw("a region without a given", 1, region)
    unusual = [region for region in regions if (region & labels).bit_count() not in _USUAL_NUMBERS]
    if (extra := len(unusual) - len(regions) // 8) > 0:
        yield Flaw("too many numbers outside 2 to 5", extra, sum(unusual))
    yield from full_regions(draft, grade)


def full_regions(draft: Draft, grade: Grade) -> Iterator[Flaw]:
    """A region that is all labels asks nothing of the player."""
    regions, blank = draft.puzzle.regions, ~draft.filled
    full = [region for region in regions if not region & blank]
    if (extra := len(full) - len(regions) // (3 if grade is Grade.EASY else 4)) > 0:
        yield Flaw("too many regions without a blank", extra, sum(full))


DRAFTER = Drafter(
    summary=Say("Every region has a given."),
    sides=range(5, LONGEST_SIDE + 1),
    rules_that_matter={"square": Grade.EASY, "equal-neighbours": Grade.EASY, "disconnected": Grade.MEDIUM},
    sketch=sketch,
    vary=vary,
    breaches=breaches,
    flaws=flaws,
)
