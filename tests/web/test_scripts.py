import pytest

from app.web.scripts import bundled, minified

SOURCES = {
    "view/dom.js": "export const find = 1;\n",
    "play/screen.js": 'import { find } from "../view/dom.js";\nexport const draw = find;\n',
    "play/hint.js": 'import { draw } from "./screen.js";\n',
    "pages/site.js": 'import { find } from "../view/dom.js";\nfind;\n',
    "pages/chart.js": 'import "./site.js";\nimport { draw } from "../play/screen.js";\n'
    'import("../play/hint.js");\n',
}


def test_what_a_page_needs_at_once_is_joined_and_the_rest_points_at_it():
    assert bundled(SOURCES) == {
        "pages/site.js": "export const find = 1;\nfind;\n",
        "play/bundle.js": 'import {find} from "../pages/site.js";\nexport const draw = find;\n',
        "play/hint.js": 'import { draw } from "../play/bundle.js";\n',
        "pages/chart.js": 'import "../pages/site.js";\nimport { draw } from "../play/bundle.js";\n'
        'import("../play/hint.js");\n',
    }


def test_two_bundled_modules_may_not_declare_one_name():
    with pytest.raises(ValueError, match="two of them declare draw"):
        bundled(SOURCES | {"view/dom.js": "export const find = 1;\nfunction draw() {}\n"})


def test_comments_go_and_what_only_looks_like_one_stays():
    source = (
        '// Why.\nconst f = (/** @type {string} */ a) => `${a}  b` + "http://x" + "text/*" + /a*/.source;\n'
    )
    assert minified(source) == 'const f=(a)=>`${a}  b`+"http://x"+"text/*"+/a*/.source;'


def test_a_template_literal_inside_another_is_refused():
    with pytest.raises(ValueError, match="template literal inside another"):
        minified("`${a && `, ${a}  b`}`")
