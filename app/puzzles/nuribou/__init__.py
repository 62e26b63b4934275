"""Nuribou: cut numbered White islands apart with straight Dark strips."""

from app.messages import Say, Words
from app.puzzles.breach import Message
from app.puzzles.nuribou import drafting, encoding, open_drafting, rules, techniques
from app.puzzles.nuribou.puzzle import NuribouPuzzle
from app.puzzles.nuribou.rules import NuribouMessage
from app.puzzles.puzzle import Puzzle


class Nuribou:
    name = NuribouPuzzle.game
    title_words: Words = Say("Nuribou")
    puzzle_type: type[Puzzle] = NuribouPuzzle
    messages: type[Message] = NuribouMessage
    playbook = techniques.PLAYBOOK
    drafter = drafting.DRAFTER
    open_drafter = open_drafting.DRAFTER

    certain_breaches = staticmethod(rules.certain_breaches)
    final_breaches = staticmethod(rules.final_breaches)
    encode = staticmethod(encoding.Encoding)

    @property
    def title(self) -> str:
        return str(self.title_words)
