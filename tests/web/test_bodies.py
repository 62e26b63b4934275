import json

import pytest

from app.web.bodies import DEEPEST_NESTING, LARGEST_BODY, MOST_VALUES
from tests.records.samples import CHART

BOARD = {"puzzle": CHART.id, "marks": CHART.solution}
JSON = {"Content-Type": "application/json"}


def post(site, content, path="/api/check", headers=JSON):
    return site.post(path, content=content, headers=headers)


def nested(depth):
    """A good request that is this deep in all."""
    return json.dumps(BOARD)[:-1] + ', "extra": ' + "[" * (depth - 1) + "]" * (depth - 1) + "}"


def test_every_route_refuses_a_body_past_the_limit(site):
    paths = [path for path, methods in site.get("/openapi.json").json()["paths"].items() if "post" in methods]
    assert "/api/records" in paths
    for path in [*paths, "/internal/examine", "/internal/generate", "/internal/link"]:
        answer = post(site, " " * (LARGEST_BODY + 1), path)
        assert (answer.status_code, "64 KiB" in answer.json()["detail"]) == (413, True)


def test_the_limit_holds_for_a_body_of_unstated_length(site):
    exact = json.dumps(BOARD).ljust(LARGEST_BODY).encode()
    assert post(site, iter([exact])).status_code == 200
    assert post(site, iter([exact, b" "])).status_code == 413


def test_nesting_is_allowed_up_to_its_limit(site):
    assert post(site, nested(DEEPEST_NESTING)).status_code == 200
    assert "nested more than 8 deep" in post(site, nested(DEEPEST_NESTING + 1)).json()["detail"]


@pytest.mark.parametrize("value", [0, "", "[[[[[[[[[,", '\\"{,', "\\"])
def test_values_are_counted_before_parsing_whatever_strings_hold(site, value):
    def answer(count):
        return site.post("/internal/soundness", json={"puzzle": CHART.id, "moves": "", "x": [value] * count})

    assert answer(MOST_VALUES - 10).status_code == 200
    refusal = post(site, json.dumps({"x": value, "y": [0] * MOST_VALUES}) + "not JSON")
    assert refusal.json()["detail"] == "The body holds more than 10,000 values."


def test_a_byte_order_mark_is_harmless(site):
    assert post(site, json.dumps(BOARD).encode("utf-8-sig")).json()["complete"]


def test_unreadable_bodies_get_a_short_sentence(site):
    causes = {
        b"": "JSON object",
        b"[]": "JSON object",
        b"{": "not JSON",
        b"\xff\xfe": "not JSON",
        b"[" * 3000: "not JSON",
        b"[" * 30_000: "more than 10,000 values",
        b'{"puzzle": NaN}': "not JSON",
        b'{"puzzle": "\\ud800", "marks": []}': "not JSON",
        b'{"puzzle": %s}' % (b"9" * 30_000): "not JSON",
        b'{"puzzle": "x"}': "marks: Field required",
        b'{"puzzle": 1, "marks": []}': "puzzle: Input should be a valid string",
        b'{"puzzle": "x", "marks": [%s1]}' % (b"1," * 20): "marks.0: Input should be a valid string",
    }
    for content, cause in causes.items():
        answer = post(site, content)
        assert answer.status_code == 422
        assert cause in answer.json()["detail"]
        assert len(answer.content) < 300


@pytest.mark.parametrize("headers", [{}, {"Content-Type": "text/plain"}])
def test_a_body_that_another_sites_form_could_send_is_refused(site, headers):
    assert "Content-Type: application/json" in post(site, json.dumps(BOARD), headers=headers).json()["detail"]
