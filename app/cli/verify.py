"""`puzzle-atlas verify`"""

from app.catalog import load_catalog
from app.catalog.verify import verify_chart, verify_collection
from app.cli.cores import on_all_cores, progress_bar
from app.console.terminal import Failure, complain, counted
from app.puzzles.games import GAMES


def verify() -> None:
    """Prove every atlas chart, daily, weekly and lesson again."""
    try:
        catalog = load_catalog()
        charts = catalog.everything()
        for game in GAMES:
            catalog.plan(game)
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise Failure(f"A file of charts cannot be read: {error}") from None
    problems = verify_collection(catalog)
    with progress_bar("Verifying", len(charts)) as advance:
        for found in on_all_cores(verify_chart, charts):
            problems += found
            advance()
    for problem in problems:
        complain(problem)
    if problems:
        raise Failure(f"Found {counted(len(problems), 'problem')} in {counted(len(charts), 'chart')}.")
    print(f"Verified {counted(len(charts), 'chart')}.")
