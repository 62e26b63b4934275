"""Which language a request is answered in."""

import re

import pytest

from app.languages import CODES, language_of
from app.resources import STATIC
from app.web.assets import Assets
from scripts.list_messages import script_calls
from tests.sets.clubs import LINK, Club

JAPANESE = re.compile("[\u3040-\u30ff\u4e00-\u9fff]")
PAGES = [
    "/",
    "/nanro",
    "/nuribou/1",
    "/nanro/help",
    f"/play?link={LINK}",
    "/internal/shells/nanro",
    "/nowhere",
]
DATA = [
    "/api/games/nanro",
    "/api/games/nanro/lessons",
    "/api/charts/none",
    "/internal/dailies/nanro/2026-12-01",
]


def asking(code):
    return {"Accept-Language": code}


def strings_in(value, key=""):
    if isinstance(value, dict | list):
        members = value.items() if isinstance(value, dict) else ((key, item) for item in value)
        return [found for key, member in members for found in strings_in(member, key)]
    return [(key, value)]


@pytest.mark.parametrize("path", PAGES + DATA)
def test_no_cache_gives_one_language_for_another(site, path):
    first = {code: site.get(path, headers=asking(code)) for code in CODES}
    assert len({response.text for response in first.values()}) == len(CODES)
    for code, response in first.items():
        assert response.headers["content-language"] == code
        assert "Accept-Language, Cookie" in response.headers["vary"]
        assert "set-cookie" not in response.headers
        assert path in DATA or f'<html lang="{code}"' in response.text
        stale = {"If-None-Match": first["de" if code == "en" else "en"].headers.get("etag", '"none"')}
        assert site.get(path, headers=asking(code) | stale).text == response.text
    assert site.get(path).text == first["en"].text


def test_a_choice_overrides_the_browser_until_it_is_taken_back(site):
    def language():
        return site.get("/", headers=asking("ja")).headers["content-language"]

    site.post("/internal/language", json={"language": "de"}).raise_for_status()
    assert language() == "de"
    assert site.post("/internal/language", json={"language": "fr"}).status_code == 422
    site.post("/internal/language", json={"language": ""}).raise_for_status()
    assert (language(), dict(site.cookies)) == ("ja", {})


@pytest.mark.parametrize(("route", "second_row"), [("check", "##??."), ("hint", "????."), ("path", None)])
def test_the_api_changes_its_sentences_and_never_its_ids_or_codes(site, route, second_row):
    marks = {"marks": [".#.??", second_row, "?.???", "?????", "????."]} if second_row else {}
    body = {"puzzle": LINK} | marks
    english, japanese = (
        strings_in(site.post(f"/api/{route}", json=body, headers=asking(code)).raise_for_status().json())
        for code in ("en", "ja")
    )
    changed = [
        (key, text) for (key, text), before in zip(japanese, english, strict=True) if text != before[1]
    ]
    assert changed
    assert all(JAPANESE.search(text) for _, text in changed)
    assert not {key for key, _ in changed} & {"id", "technique_id", "rule", "breaks", "grade", "kind"}
    assert not [text for _, text in japanese if re.search("[a-z]+ [a-z]+", str(text))]


def test_each_language_has_its_own_scripts_and_manifest_and_no_other_words(site):
    def file(code, name):
        return site.get(re.search(r"/static/\w+", site.get("/", headers=asking(code)).text)[0] + name)

    for code in CODES:
        script = file(code, "/start/every-board.js").text
        assert ("No rule is broken so far." in script) == (code == "en")
        assert bool(JAPANESE.search(script)) == (code == "ja")
        assert file(code, "/manifest.json").json()["lang"] == code


@pytest.mark.parametrize("code", ["ja", "de"])
def test_no_script_keeps_a_message_in_english(site, code):
    prefix = re.search(r"/static/\w+", site.get("/", headers=asking(code)).text)[0]
    translations = {form for forms in language_of(code).catalogue.values() for form in forms}
    for name in Assets(STATIC).names:
        if name.endswith(".js"):
            calls = script_calls(site.get(f"{prefix}/{name}", headers={"Accept-Encoding": ""}).text)
            assert {call.texts[-1] for call in calls if call.texts} <= translations | {None}, name


def test_a_set_that_was_made_in_one_language_reads_in_another(site):
    site.headers.update(asking("ja"))
    club = Club(site)
    site.headers.update(asking("en"))
    assert not JAPANESE.search(site.get(f"/internal/sets/{club.id}/state").text)
    assert JAPANESE.search(site.get(f"/internal/sets/{club.id}/state", headers=asking("ja")).text)
