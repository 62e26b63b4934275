"""The games that are plugged in."""

from collections.abc import Mapping

from app.messages import AnyOf, Say
from app.puzzles.errors import PuzzleError
from app.puzzles.game import Game
from app.puzzles.nanro import Nanro
from app.puzzles.nuribou import Nuribou

_PLUGINS: tuple[Game, ...] = (Nanro(), Nuribou())

GAMES: Mapping[str, Game] = {game.name: game for game in _PLUGINS}


def game_named(name: str) -> Game:
    if name not in GAMES:
        raise PuzzleError(Say("The game must be {games}.", games=AnyOf(*GAMES)))
    return GAMES[name]
