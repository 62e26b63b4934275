"""Runs the client's unit tests, and fuzzes its importer, on the Node that comes with Playwright."""

import base64
import json
import shutil
import subprocess
from pathlib import Path

import playwright
import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.resources import STATIC
from app.web.scripts import minified

HERE = Path(__file__).parent
NODE = next((Path(playwright.__file__).parent / "driver").glob("node*"))
SAMPLES = [path.read_bytes() for path in sorted(HERE.glob("fixtures/progress-*.json"))]


@pytest.fixture(scope="module")
def beside_minified(tmp_path_factory):
    """A copy of this folder, whose imports lead to the modules as they are minified for serving."""
    root = tmp_path_factory.mktemp("client")
    for module in shutil.copytree(STATIC, root / "static").rglob("*.js"):
        module.write_text(minified(module.read_text("utf-8")), "utf-8")
    (root / "package.json").write_text('{"type": "module"}')
    return shutil.copytree(HERE, root / "tests" / "static")


@pytest.mark.parametrize("suite", sorted(HERE.rglob("*.test.js")), ids=lambda path: path.stem)
def test_unit(suite, beside_minified):
    command = [NODE, "--test-reporter=spec", beside_minified / suite.relative_to(HERE)]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    assert "✔" in run.stdout


def paths_in(value, path=()):
    children = (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    )
    return [path, *(deeper for key, child in children for deeper in paths_in(child, (*path, key)))]


scalars = (
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text()
)
near_misses = st.text("#.?,=@~:x 0123456789", max_size=30) | st.sampled_from(
    ["try", "keep", "stopped", "running", "practice", "first", "__proto__", 2**53 - 1, 1 - 2**53]
)
values = st.recursive(
    scalars | near_misses, lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner), max_leaves=4
)


@st.composite
def with_a_value_changed(draw):
    parent = file = json.loads(draw(st.sampled_from(SAMPLES)))
    *way, last = draw(st.sampled_from(paths_in(file)[1:]))
    for key in way:
        parent = parent[key]
    if draw(st.booleans()):
        parent[last] = draw(values)
    else:
        del parent[last]
    return json.dumps(file).encode()


@st.composite
def with_bytes_changed(draw):
    sample = draw(st.sampled_from(SAMPLES))
    start = draw(st.integers(0, len(sample)))
    return sample[:start] + draw(st.binary(max_size=8)) + sample[start + draw(st.integers(0, 400)) :]


@pytest.fixture(scope="module")
def import_file():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([NODE, HERE / "import_files.js"], bufsize=0, **pipes) as node:

        def import_file(content):
            node.stdin.write(base64.b64encode(content) + b"\n")
            return node.stdout.readline().decode().strip()

        assert [import_file(sample) for sample in SAMPLES] == ["imported"] * 3
        yield import_file


@given(content=with_a_value_changed() | with_bytes_changed() | st.binary())
def test_a_fuzzed_file_is_either_refused_untouched_or_fit_to_play_on(import_file, content):
    assert import_file(content) in ("imported", "refused")
