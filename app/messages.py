"""What people read, kept as facts until it is shown. `str()` words it in the reader's language, and so do
`to_json` and Jinja.

    Say("That link holds no puzzle.")
    Say("A name has at most {most} characters.", most=24)
    Say("This island needs one more cell.", "This island needs {n} more cells.", n=missing)
    Say("The game must be {games}.", games=AnyOf(*names))
    Say("It holds more than {most} values.", most=Number(20_000))
    Say("Dark", context="theme")  # where one English text has two meanings
    Sentences(premise, Say("Label the rest."))
    raise Problem(Say("That set has ended."))

The text is a literal, so that `scripts/messages` can list it for translators. It is a whole sentence or a
whole label, and a value is a number, a name or a list of them. Where a word would change the grammar, write a
message for each word. Never join, re-case or search what a message says.

Templates call `say(...)` with the same arguments. Commands and logs use plain strings. Run `scripts/messages`
after changing any text.
"""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cached_property

from babel import Locale
from babel.dates import format_date
from babel.lists import format_list
from babel.numbers import format_decimal
from markupsafe import Markup, escape
from pydantic_core import SchemaSerializer, core_schema

_AS_TEXT = core_schema.plain_serializer_function_ser_schema(str)
_PLURAL_KINDS = ("zero", "one", "two", "few", "many", "other")

Catalogue = Mapping[tuple[object, str], Sequence[str]]  # Each message's forms, by its context and text.


class Language:
    def __init__(self, code: str, catalogue: Catalogue, locale: str = "") -> None:
        self.code = code
        self.catalogue = catalogue
        self.tag = locale or code  # For dates, numbers and lists.

    @cached_property
    def locale(self) -> Locale:
        return Locale.parse(self.tag, sep="-")

    @cached_property
    def plural_kinds(self) -> list[str]:
        """What each of a message's forms is for, in the catalogue's order."""
        return [kind for kind in _PLURAL_KINDS if kind in self.locale.plural_form.tags | {"other"}]

    def pattern(self, message: "Say") -> str:
        forms = self.catalogue.get((message.values.get("context"), message.text))
        if message.plural is None:
            return forms[0] if forms else message.text
        count = int(str(message.values["n"]))
        if not forms:
            return message.text if count == 1 else message.plural
        return forms[min(self.plural_kinds.index(self.locale.plural_form(count)), len(forms) - 1)]


ENGLISH = Language("en", {}, "en-GB")
_reader = ContextVar("reader", default=ENGLISH)
reader = _reader.get


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = _reader.set(language)
    try:
        yield
    finally:
        _reader.reset(token)


class Words:
    """Anything that is worded when it is shown. It can be compared, hashed and pickled."""

    __pydantic_serializer__ = SchemaSerializer(core_schema.any_schema(serialization=_AS_TEXT))

    def _facts(self) -> tuple[object, ...]:
        raise NotImplementedError

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Words) and type(other) is type(self) and other._facts() == self._facts()

    def __hash__(self) -> int:
        return hash(self._facts())

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {str(self)!r}>"


class Say(Words):
    """One whole message. With a plural, the value `n` chooses between the two."""

    def __init__(self, text: str, plural: str | None = None, /, **values: object) -> None:
        self.text = text
        self.plural = plural
        self.values = values

    def _facts(self) -> tuple[object, ...]:
        return self.text, self.plural, frozenset(self.values.items())

    def __str__(self) -> str:
        return reader().pattern(self).format_map(self.values)


class _Series(Words):
    def __init__(self, *parts: object) -> None:
        self.parts = parts

    def _facts(self) -> tuple[object, ...]:
        return self.parts

    def __bool__(self) -> bool:
        return any(self.parts)


class Sentences(_Series):
    """Whole sentences, one after another. With none, it is false."""

    def __str__(self) -> str:
        text, *later = [str(part) for part in self.parts if part] or [""]
        for sentence in later:
            text = str(Say("{sentence} {next}", sentence=text, next=sentence))
        return text


class AnyOf(_Series):
    """Numbers or names as alternatives: "1, 2 or 3"."""

    def __str__(self) -> str:
        return format_list(list(map(str, self.parts)), "or", reader().locale)


class Number(Words):
    """One that may have thousands or a fraction, which languages write differently."""

    def __init__(self, value: float) -> None:
        self._value = value

    def _facts(self) -> tuple[object, ...]:
        return (self._value,)

    def __str__(self) -> str:
        return format_decimal(self._value, locale=reader().locale)


class Day(Words):
    def __init__(self, date: datetime.date) -> None:
        self._date = date

    def _facts(self) -> tuple[object, ...]:
        return (self._date,)

    def __str__(self) -> str:
        return format_date(self._date, locale=reader().locale)


class Worded:
    """A dataclass's field that is given words and read as text, so they cross the pool unworded."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __set__(self, instance: object, words: Words) -> None:
        vars(instance)[self._name] = words

    def __get__(self, instance: object, owner: type) -> str:
        if instance is None:
            raise AttributeError(self._name)  # tells `dataclass` that the field has no default
        return str(vars(instance)[self._name])


class Problem(Exception):
    """An exception whose reason is for a person to read."""

    def __init__(self, words: Words) -> None:
        super().__init__(words)
        self.words = words


def say_in_template(text: str, plural: str | None = None, /, **values: object) -> str:
    """A template's `say`. Its text may run over several lines and hold tags. Its values are escaped."""
    message = Say(one_line(text), plural and one_line(plural), **values)
    if "<" in text:
        return Markup(reader().pattern(message)).format_map(values)
    if any(isinstance(value, Markup) for value in values.values()):
        return escape(reader().pattern(message)).format_map(values)
    return str(message)


def one_line(text: str) -> str:
    """Joins the lines of a message that its source file wraps."""
    return " ".join(line.strip(" ") for line in text.splitlines())
