import pytest

from app.web.scripts import bundled, minified

SOURCES = {
    "core/board/grid.js": "export const find = 1;\n",
    "play/screen.js": 'import { find } from "../core/board/grid.js";\nexport const draw = find;\n'
    'import("./hint.js");\n',
    "play/hint.js": 'import { draw } from "./screen.js";\n',
    "core/saves/file.js": 'import { find } from "../board/grid.js";\n',
    "start/every-page.js": 'import { find } from "../core/board/grid.js";\nfind;\n',
    "start/chart.js": 'import { draw } from "../play/screen.js";\n',
}


def test_what_a_page_needs_at_once_is_joined_and_the_rest_points_at_it_from_any_depth():
    assert bundled(SOURCES) == {
        "start/every-page.js": "export const find = 1;\nfind;\n",
        "start/every-board.js": 'import {find} from "./every-page.js";\nexport const draw = find;\n'
        'import("../play/hint.js");\n',
        "play/hint.js": 'import { draw } from "../start/every-board.js";\n',
        "core/saves/file.js": 'import { find } from "../../start/every-page.js";\n',
        "start/chart.js": 'import { draw } from "./every-board.js";\n',
    }


def test_two_bundled_modules_may_not_declare_one_name():
    with pytest.raises(ValueError, match="two of them declare draw"):
        bundled(SOURCES | {"core/board/grid.js": "export const find = 1;\nfunction draw() {}\n"})


def test_comments_go_and_what_only_looks_like_one_stays():
    source = (
        '// Why.\nconst f = (/** @type {string} */ a) => `${a}  b` + "http://x" + "text/*" + /a*/.source;\n'
    )
    assert minified(source) == 'const f=(a)=>`${a}  b`+"http://x"+"text/*"+/a*/.source;'


def test_a_template_literal_inside_another_is_refused():
    with pytest.raises(ValueError, match="template literal inside another"):
        minified("`${a && `, ${a}  b`}`")
