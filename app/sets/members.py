"""Reads the list of puzzles that a set's maker sends."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from fastapi import HTTPException, Request

from app.catalog import UnknownChart, read_puzzle
from app.messages import Say, Sentences
from app.play.opening import payload_to_play
from app.play.payloads import credited, linked_payload
from app.puzzles.errors import PuzzleError
from app.puzzles.formats.credit import credit_in
from app.sets.contents import Member
from app.web.pacing import paced
from app.web.services import Services

# A grade is a nicety, so links that come after this long go without one.
GRADING_SECONDS = 3
_AHEAD = Say("Its date is still to come. Until then, players who have joined cannot open it.")


class Candidate(NamedTuple):
    member: Member
    notice: str = ""  # What the maker should know, such as that it has no solution.


async def read_members(
    services: Services, request: Request, texts: list[str], known: Iterable[Member] = ()
) -> list[Candidate]:
    """All are read before any is solved, so that a mistake is reported at once.

    They are read one at a time and then again, since fifty large boards would hold up the server and fill it.
    """
    for place, text in enumerate(texts, 1):
        with _blaming(place, text):
            await paced(read_puzzle, text)
    kept = {member.path: Candidate(member) for member in known}
    deadline = time.monotonic() + GRADING_SECONDS
    candidates = []
    for place, text in enumerate(texts, 1):
        with _blaming(place, text):
            candidates.append(kept.get(text) or await _described(services, request, text, deadline))
    return candidates


async def describe_each(services: Services, request: Request, texts: list[str]) -> list[Candidate | str]:
    """One that cannot be read gives its reason, and does not cost the others."""
    deadline = time.monotonic() + GRADING_SECONDS
    outcomes: list[Candidate | str] = []
    for text in texts:
        try:
            outcomes.append(await _described(services, request, text, deadline))
        except (PuzzleError, UnknownChart) as error:
            outcomes.append(str(error))
        except HTTPException as error:
            outcomes.append(str(error.detail))
    return outcomes


async def _described(services: Services, request: Request, text: str, deadline: float) -> Candidate:
    found = await paced(read_puzzle, text)
    # Only the solver can tell whether a link that ends early has been cut short.
    if found.chart or not found.whole or time.monotonic() < deadline:
        payload = await payload_to_play(services, request, found)
    else:
        payload = linked_payload(found.puzzle, None, None)
    payload = credited(payload, found.puzzle, credit_in(text))
    member = Member(payload["key"], payload["path"], "", payload["grade"], payload["solutions"])
    is_ahead = found.chart and not found.chart.is_out
    return Candidate(member, str(_AHEAD) if is_ahead else payload["notice"])


@contextmanager
def _blaming(place: int, text: str) -> Iterator[None]:
    lead = Say("Puzzle {number} in the list, “{start}”, cannot be read.", number=place, start=text[:60])
    try:
        yield
    except (PuzzleError, UnknownChart) as error:
        raise PuzzleError(Sentences(lead, error)) from None
    except HTTPException as error:
        raise HTTPException(error.status_code, Sentences(lead, error.detail), error.headers) from None
