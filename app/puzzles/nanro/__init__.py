"""Nanro: label cells so that each label counts the labels of its region."""

from app.messages import Say, Words
from app.puzzles.breach import Message
from app.puzzles.nanro import drafting, encoding, open_drafting, rules, techniques
from app.puzzles.nanro.puzzle import NanroPuzzle
from app.puzzles.nanro.rules import NanroMessage
from app.puzzles.puzzle import Puzzle


class Nanro:
    name = NanroPuzzle.game
    title_words: Words = Say("Nanro")
    puzzle_type: type[Puzzle] = NanroPuzzle
    messages: type[Message] = NanroMessage
    playbook = techniques.PLAYBOOK
    drafter = drafting.DRAFTER
    open_drafter = open_drafting.DRAFTER

    certain_breaches = staticmethod(rules.certain_breaches)
    final_breaches = staticmethod(rules.final_breaches)
    encode = staticmethod(encoding.Encoding)

    @property
    def title(self) -> str:
        return str(self.title_words)
