import io

import pytest
from babel.messages.pofile import read_po

from scripts.list_messages import (
    TEMPLATE,
    all_calls,
    faults_in,
    python_calls,
    script_calls,
    template_calls,
    template_of,
)


def faults(read, source):
    return " ".join(faults_in(("file", call) for call in read(source)))


def test_every_message_is_written_out_and_given_its_values():
    assert list(faults_in(all_calls())) == []


def test_the_catalogue_template_is_up_to_date():
    is_current = TEMPLATE.read_bytes() == template_of(all_calls())
    assert is_current, "Run scripts/messages."


@pytest.mark.parametrize(
    ("read", "source"),
    [
        (python_calls, 'Say("{who} has one.", "{who} has " "{n}.", n=f(1, 2), who=who)'),
        (template_calls, '{{ say("{who} has one.", "{who} has\n   {n}.", n=f(1, 2), who=who) }}'),
        (script_calls, 'sayCount("{who} has one.", "{who} has " + "{n}.", f(1, 2), { who })'),
        (
            script_calls,
            '// say(x)\n`${sayCount("{who} has one.", "{who} has {n}.", a / b, { who: f(a, b), })}`',
        ),
    ],
)
def test_one_message_reads_alike_in_each_language(read, source):
    assert not faults(read, source)
    _, message = read_po(io.BytesIO(template_of(("file", call) for call in read(source))))
    assert (message.id, message.locations) == (("{who} has one.", "{who} has {n}."), [("file", None)])


@pytest.mark.parametrize(
    ("read", "source"),
    [
        (python_calls, 'Say("Dark"), Say("Dark", context="theme")'),
        (template_calls, '{{ say("Dark") }} {{ say("Dark", context="theme") }}'),
        (script_calls, 'say("Dark"); say("Dark", { context: "theme" });'),
    ],
)
def test_a_context_parts_two_meanings(read, source):
    assert not faults(read, source)
    _, *messages = read_po(io.BytesIO(template_of(("file", call) for call in read(source))))
    assert [(message.id, message.context) for message in messages] == [("Dark", None), ("Dark", "theme")]


@pytest.mark.parametrize(
    ("read", "source", "fault"),
    [
        (python_calls, 'Say(f"Hello, {name}.")', "Write out"),
        (python_calls, 'Say("Hello, {name}.", nmae=name)', "takes ['name']"),
        (python_calls, 'Say("One cell", "Cells")', "takes ['n']"),
        (python_calls, 'Say("{n.real} cells", n=n)', "A brace"),
        (python_calls, 'Say("Cell"), Say("Cell", "Cells", n=n)', "another plural"),
        (template_calls, '{{ say("Hello, " ~ name) }}', "Write out"),
        (template_calls, '{{ say("Hello.", name=name) }}', "takes []"),
        (script_calls, "say(`Hello, ${name}.`)", "Write out"),
        (script_calls, "say(greeting, { name });", "Write out"),
        (script_calls, '[...say("Hello, {name}.")]', "takes ['name']"),
    ],
)
def test_a_faulty_call_is_named(read, source, fault):
    assert fault in faults(read, source)
