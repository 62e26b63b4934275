"""Every sentence of a hint is true of the picture that is drawn beside it."""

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

    def stage(step, made=None, cases=()):
        outlined = union(board.grid.at(*cell) for cell in step.because)
        return (
            step.technique_id,
            step.message,
            Picture(board, outlined, made or new_marks(board, step), cases),
        )

    for step in given.groundwork:
        yield stage(step)
        board = applied(board, step.marks)
    cases = [new_marks(board, case) for case in given.cases]
    if cases:
        yield stage(given.cases[0], Marks(0, 0), cases)
    if not given.steps:
        yield stage(given, cases=cases)
    for step in given.steps:
        if not step.message.startswith("Suppose"):
            yield stage(step)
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
def test_no_case_is_called_legal_and_the_first_names_what_they_all_avoid(game):
    for _, given in hints_of(game):
        if given.cases:
            premise = given.cases[0].message.rpartition(" This is ")[0]
            assert premise
            assert premise in given.message
            assert "legal" not in given.message
            assert "breaking a rule" not in premise
