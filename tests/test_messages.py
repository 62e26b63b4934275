import pickle
from dataclasses import asdict, dataclass

import pytest
from jinja2 import Environment
from pydantic_core import to_json

from app.messages import AnyOf, Problem, Say, Sentences, Worded, say_in_template


def cells(n):
    return Say("{who} has one cell.", "{who} has {n} cells.", n=n, who="Ann")


def rendered(source, **context):
    return Environment(autoescape=True).from_string(source).render(say=say_in_template, **context)


@pytest.mark.parametrize(
    ("words", "english"),
    [
        (cells(0), "Ann has 0 cells."),
        (cells(1), "Ann has one cell."),
        (Say("Hello, {name}.", name="{name}"), "Hello, {name}."),
        (Say("Take {counts}.", counts=AnyOf(1)), "Take 1."),
        (Say("Take {counts}.", counts=AnyOf(1, 2, 3)), "Take 1, 2 or 3."),
        (Sentences(cells(2), Say("Label them.")), "Ann has 2 cells. Label them."),
    ],
)
def test_words_cross_to_a_worker_and_are_worded_there(words, english):
    copy = pickle.loads(pickle.dumps(words))
    assert str(copy) == english
    assert {copy} == {words}


def test_messages_with_other_values_differ():
    assert cells(2) != cells(3)


def test_a_problem_keeps_its_words():
    copy = pickle.loads(pickle.dumps(Problem(cells(2))))
    assert (copy.words, str(copy)) == (cells(2), "Ann has 2 cells.")


@dataclass(frozen=True)
class Remark:
    message: Worded = Worded()


def test_a_worded_field_crosses_as_words_and_is_read_as_text():
    copy = pickle.loads(pickle.dumps(Remark(cells(1))))
    assert vars(copy) == {"message": cells(1)}
    assert asdict(copy) == {"message": "Ann has one cell."}


def test_words_are_sent_as_strings():
    assert to_json([cells(1), Sentences()]) == b'["Ann has one cell.",""]'


def test_no_sentences_are_false_and_leave_no_gap():
    assert not Sentences(Sentences())
    assert str(Sentences(Sentences(), cells(1))) == "Ann has one cell."


def test_a_template_keeps_its_tags_and_escapes_values():
    source = "{{ say('<b>{name}</b>\n   won.', name=name) }}"
    assert rendered(source, name="<i>") == "<b>&lt;i&gt;</b> won."


def test_a_template_can_pass_an_element_as_a_value():
    source = """{{ say('"{element}" or {name}', element='<b></b>'|safe, name='<i>') }}"""
    assert rendered(source) == "&#34;<b></b>&#34; or &lt;i&gt;"


def test_a_template_escapes_text_without_tags_and_words_from_python():
    assert rendered("""{{ say('Say "{name}"', name='<i>') }}""") == "Say &#34;&lt;i&gt;&#34;"
    assert rendered("{{ words }}", words=Say("<b>{name}", name="<i>")) == "&lt;b&gt;&lt;i&gt;"
