import re
from pathlib import Path

import pytest

from app.settings import Settings, SettingsError, load_settings


@pytest.mark.parametrize(
    ("field", "text", "value"),
    [
        ("records", "OFF", False),
        ("rate_limit", "off", None),
        ("rate_limit", "30", 30),
        ("database_url", "", None),
        ("root_path", "atlas/", "/atlas"),
        ("root_path", "/", ""),
        ("site_name", " Leeds  Puzzle Club ", "Leeds Puzzle Club"),
        ("welcome", "Hello,\r\n\r\nall\n", "Hello,\n\nall"),
        (
            "pinned_sets",
            f"{'b' * 16}, https://x.org/a/sets/{'a' * 16}/edit#s,{'b' * 16},",
            ("b" * 16, "a" * 16),
        ),
        ("embed_origins", "https://Club.example/, http://b:81", ("https://club.example", "http://b:81")),
        ("public_url", "https://example.org/atlas/", "https://example.org/atlas"),
        ("trusted_proxies", "127.0.0.1, 10.1.2.3/8", ("127.0.0.1/32", "10.0.0.0/8")),
    ],
)
def test_variables_are_read_as_people_type_them(monkeypatch, field, text, value):
    monkeypatch.setenv(f"ATLAS_{field.upper()}", text)
    assert getattr(load_settings(), field) == value


@pytest.mark.parametrize(
    ("variable", "text"),
    [
        ("ATLAS_PORT", "70000"),
        ("ATLAS_SITE_NAME", " "),
        ("ATLAS_SITE_NAME", "n" * 61),
        ("ATLAS_PINNED_SETS", "Friday"),
        ("ATLAS_EMBED_ORIGINS", "on"),
        ("ATLAS_EMBED_ORIGINS", "https://club.example/blog"),
        ("ATLAS_EMBED_ORIGINS", "https://club.example;sandbox"),
        ("ATLAS_EMBED_ORIGINS", "https://club.example:70000"),
        ("ATLAS_RECORDS", "maybe"),
        ("ATLAS_PUBLIC_URL", "example.org"),
        ("ATLAS_RATE_LIMIT", "0"),
        ("ATLAS_ROOT_PATH", "/a/../b"),
        ("ATLAS_ROOT_PATH", "https://example.org/atlas"),
        ("ATLAS_SOLVE_SECONDS", "nan"),
        ("ATLAS_TRUSTED_PROXIES", "nginx"),
    ],
)
def test_a_bad_value_is_named_with_its_variable(monkeypatch, variable, text):
    monkeypatch.setenv(variable, text)
    with pytest.raises(SettingsError, match=f"^{variable} is '{text}', but should"):
        load_settings()


@pytest.mark.parametrize(
    ("variable", "text"),
    [
        ("ATLAS_SITE_NAME", "Two\nlines"),
        ("ATLAS_SITE_NAME", "Club\u202e"),
        ("ATLAS_WELCOME", "w" * 1001),
        ("ATLAS_WELCOME", "Caf\udce9"),
        ("ATLAS_NOTICE", "line\n" * 2001),
        ("ATLAS_EMBED_ORIGINS", "*"),
        ("ATLAS_PINNED_SETS", "/sets/cut/edit#secret"),
    ],
    ids=range(7),
)
def test_a_bad_text_is_refused_in_one_short_line_with_no_secret(monkeypatch, variable, text):
    monkeypatch.setenv(variable, text)
    with pytest.raises(SettingsError, match=f"^{variable} is .{{1,110}}, but should.*$") as refusal:
        load_settings()
    assert "secret" not in str(refusal.value)


def test_the_public_address_gives_the_root_path_and_may_not_contradict_it():
    stated = load_settings(public_url="https://example.org:8443/atlas")
    assert (stated.public_origin, stated.root_path) == ("https://example.org:8443", "/atlas")
    with pytest.raises(SettingsError, match="should be /atlas, as in ATLAS_PUBLIC_URL"):
        load_settings(public_url="https://example.org/atlas", root_path="/games")


def test_a_flag_wins_over_its_variable_and_is_named_as_a_flag(monkeypatch):
    monkeypatch.setenv("ATLAS_PORT", "1")
    assert (load_settings(port=2).port, load_settings(port=None).port) == (2, 1)
    with pytest.raises(SettingsError, match=r"^--workers is 0"):
        load_settings(workers=0)


@pytest.mark.parametrize("file", ["docs/hosting.md", "compose.yaml"])
def test_the_guide_and_compose_know_every_setting(file):
    named = set(re.findall(r"ATLAS_(\w+)", (Path(__file__).parents[1] / file).read_text()))
    fixed_in_the_image = {"HOST", "PORT", "DATA_DIR"} if file == "compose.yaml" else set()
    assert {field.upper() for field in Settings.model_fields} - named <= fixed_in_the_image
