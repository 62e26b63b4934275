"""Each language's catalogue, against the messages in the code."""

import re

import pytest
from babel.messages.pofile import read_po

from app.languages import CATALOGUE_FILES, language_of, preferred
from app.messages import AnyOf, Number, Say, Sentences, speaking
from app.resources import LOCALES
from scripts.list_messages import TEMPLATE, updated

each_language = pytest.mark.parametrize("code", CATALOGUE_FILES)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def skeleton(text):
    """What a translation must keep. A count may be spelt out."""
    return set(re.findall(r"\{[^{}]*\}|[{}]", text)) - {"{n}"}, sorted(re.findall("<[^>]*>", text))


def faults_in(catalogue):
    for message in list(read_po(catalogue.splitlines()))[1:]:
        english, translations = forms(message.id)[-1], forms(message.string)
        if message.fuzzy or not all(translations):
            yield f"Not translated: {english}"
        elif any(skeleton(form) != skeleton(english) for form in translations) or (
            ("{n}" in translations[-1]) != ("{n}" in english)
        ):
            yield f"Other placeholders or tags: {english}"


@each_language
def test_every_message_is_translated_with_its_placeholders_and_tags(code):
    assert list(faults_in(CATALOGUE_FILES[code])) == []


@each_language
def test_a_catalogue_has_the_messages_of_today_and_no_others(code):
    is_current = CATALOGUE_FILES[code] == updated(LOCALES / f"{code}.po", TEMPLATE.read_bytes())
    assert is_current, "Run scripts/messages."


@pytest.mark.parametrize(
    ("translation", "fault"),
    [
        ("", "Not translated"),
        ("<b>Hallo</b> {nmae}", "Other placeholders"),
        ("<b>Hallo</b> {name.x}", "Other placeholders"),
        ("Hallo {name}", "Other placeholders"),
    ],
)
def test_a_faulty_translation_is_named(translation, fault):
    (found,) = faults_in(f'msgid "<b>Hello</b> {{name}}"\nmsgstr "{translation}"\n'.encode())
    assert found.startswith(fault)


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("", "en"),
        ("fr-FR,fr;q=0.9", "en"),
        ("ja", "ja"),
        ("DE-ch", "de"),
        ("fr, de;q=0.5, en;q=0.4", "de"),
        ("en-US,en;q=0.9,ja;q=0.8", "en"),
        ("en;q=0.1, ja-JP", "ja"),
        ("de;q=0", "en"),
        ("de;q=much, ja;q=0.2", "ja"),
        ("*, de;q=0.5", "en"),
    ],
)
def test_the_browsers_best_choice_is_taken(header, code):
    assert preferred(header) == code


@pytest.mark.parametrize(
    ("code", "expected"), [("en", "1 or 2. 1,500."), ("de", "1 oder 2. 1.500."), ("ja", "1または2.1,500.")]
)
def test_lists_numbers_and_the_gap_between_sentences_follow_the_language(code, expected):
    with speaking(language_of(code)):
        assert str(Sentences(Say("{a}.", a=AnyOf(1, 2)), Say("{a}.", a=Number(1500)))) == expected
