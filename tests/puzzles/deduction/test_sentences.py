"""Every sentence of a hint is true of the picture that is drawn beside it."""

import re

import pytest

from app.catalog import load_catalog
from app.puzzles.deduction.deduce import board_of, techniques_of
from app.puzzles.formats.links import read_link
from app.puzzles.grid import union
from app.puzzles.puzzle import Marks
from tests.puzzles.cases import corpus
from tests.puzzles.claims import Picture
from tests.puzzles.deduction.test_hints import applied, first_what_ifs, followed
from tests.puzzles.nanro import claims as nanro
from tests.puzzles.nuribou import claims as nuribou

CLAIMS = {"nanro": nanro.CLAIMS, "nuribou": nuribou.CLAIMS}
RULES = {
    "nanro": {"empty-region", "count", "disconnected", "square", "equal-neighbours"},
    "nuribou": {"island-no-number", "island-many-numbers", "island-size", "bent-strip", "equal-corner"},
}


def hints_of(game):
    """The corpus adds what the atlas lacks: regions with no number, and "?" givens."""
    others = [
        read_link(case["link"]) for case in corpus("puzzles") if case["game"] == game and case["solutions"]
    ]
    for puzzle in [chart.puzzle for chart in load_catalog().charts(game)] + others:
        yield from ((board, given) for board, given in followed(puzzle) if given.kind == "step")
    yield from first_what_ifs(game)
    for lesson in load_catalog().lessons(game):
        for example in (lesson.example, *lesson.drills):
            yield board_of(example.puzzle, example.marks), example.hint


def new_marks(board, step):
    after = applied(board, step.marks)
    return Marks(after.filled & board.unknown, after.blank & board.unknown)


def stages(board, given):
    """Each sentence that makes a claim, with its technique and its picture."""

    def picture(step, board, cases=()):
        outlined = union(board.grid.at(*cell) for cell in step.because)
        working, failed = (
            [new_marks(board, c) for c in cases if bool(c.breaks) == bad] for bad in (False, True)
        )
        return Picture(board, outlined, new_marks(board, step), working, failed)

    def stage(step, index=None):
        cases = [case for case in given.cases if case.step == index]
        for case in cases:
            if case.breaks:
                sentence = re.split(r"Suppose [^.]+\. ", case.message)[1]
                assert ("ringed mark" in case.message) == bool(case.supposed)
                assert set(case.supposed) <= {mark.cell for mark in case.marks}
                yield case.technique_id, sentence, picture(case, applied(board, case.marks))
        yield step.technique_id, step.message, picture(step, board, cases)

    for step in given.groundwork:
        yield step.technique_id, step.message, picture(step, board)
        board = applied(board, step.marks)
    if not given.steps:
        yield from stage(given)
    for index, step in enumerate(given.steps):
        if not step.message.startswith("Suppose"):
            yield from stage(step, index)
        board = applied(board, step.marks)


@pytest.mark.parametrize("game", CLAIMS)
def test_every_sentence_is_true_of_its_picture(game):
    seen = set()
    for board, given in hints_of(game):
        for technique, sentence, picture in stages(board, given):
            seen.add(technique)
            claims = list(CLAIMS[game].made_by(sentence))
            assert claims, sentence
            for holds, facts in claims:
                assert holds(picture, *facts), (holds.__name__, sentence)
    assert seen == {technique.id for technique in techniques_of(game)}


@pytest.mark.parametrize("game", CLAIMS)
def test_a_case_that_fails_names_a_rule_or_a_technique_and_a_place(game):
    names = {technique.id for technique in techniques_of(game)} | RULES[game]
    failed = [case for _, given in hints_of(game) for case in given.cases if case.breaks]
    assert {case.breaks for case in failed} <= names
    assert len({case.breaks for case in failed}) >= 4
    assert all(case.because and case.marks for case in failed)


def test_the_lesson_on_stranded_cells_shows_one_in_every_position():
    (lesson,) = (one for one in load_catalog().lessons("nuribou") if one.technique.id == "nothing-stranded")
    for example in (lesson.example, *lesson.drills):
        assert "island-no-number" in {case.breaks for case in example.hint.cases}
