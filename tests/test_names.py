import pytest

from app.names import clean_name, folded


@pytest.mark.parametrize(
    "name",
    [
        "A",
        "x" * 24,
        "山田太郎",
        "Ольга",
        "مريم",
        "می\u200cخواهم",
        "प्रिया",
        "👩\u200d🔬",
        "\U0001fae8",
        "<b>'\";--",
        "=1+1",
    ],
)
def test_any_script_is_kept_as_typed(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("  Ada \n", "Ada"),
        ("Ada\u00a0\u3000 L", "Ada L"),
        ("Zoe\u0308", "Zoë"),
        ("e\u0301" * 24, "é" * 24),
    ],
)
def test_a_name_is_trimmed_and_composed(typed, stored):
    assert clean_name(typed) == stored


@pytest.mark.parametrize(
    "character", "\0\t\n\r\x1b\x7f\x85\x9b\u061c\u200b\u200e\u200f\u2028\u202e\u2066\ufeff\ud800"
)
def test_controls_and_direction_changes_are_refused_by_number(character):
    with pytest.raises(ValueError, match=f"U\\+{ord(character):04X}"):
        clean_name(f"A{character}B")


@pytest.mark.parametrize("name", ["", "   ", "\u200d", "\u3164", "\u2800 \u2800", "\u0301"])
def test_a_name_must_show(name):
    with pytest.raises(ValueError, match="visible"):
        clean_name(name)


def test_a_long_name_is_refused_and_not_cut():
    with pytest.raises(ValueError, match="at most 24"):
        clean_name("x" * 25)


@pytest.mark.parametrize("unseen", ["\ufe0f", "\u3164", "\u2800", "\u200d", "\u034f", "\U000e0100", " "])
def test_what_draws_nothing_does_not_make_another_name(unseen):
    assert folded(f"A{unseen}da{unseen}") == folded("ada")
