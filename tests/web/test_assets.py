import re

from rcssmin import cssmin

from app.resources import STATIC
from app.web.assets import Assets, without_comments

ASSETS = Assets(STATIC)


def test_every_file_is_served_as_it_is_but_for_comments_and_for_good(site):
    assert "icon.svg" in ASSETS.names
    for name in ASSETS.names:
        answer = site.get(f"{ASSETS.prefix}/{name}")
        source = (STATIC / name).read_bytes()
        for sheet in re.findall(rb'@import "(.+)";', source):
            source = source.replace(b'@import "%s";' % sheet, (STATIC / "css" / sheet.decode()).read_bytes())
        assert answer.content == {"js": without_comments, "css": cssmin}.get(name.split(".")[-1], bytes)(
            source
        )
        assert "immutable" in answer.headers["cache-control"]
        assert answer.headers["content-type"] != "application/octet-stream"


def test_comments_and_indentation_go_and_what_only_looks_like_a_comment_stays():
    source = b"""// Why.
/**
 * @param {string} a
 */
const f = (/** @type {string} */ a) =>
  `${a && `, ${a}  b`}` + "http://x" + "text/*" + /a*/.source;
"""
    assert without_comments(source) == (
        b'const f = ( a) =>\n`${a && `, ${a}  b`}` + "http://x" + "text/*" + /a*/.source;\n'
    )


def test_files_are_compressed_for_those_who_accept_it(site):
    for offer, expected in {"br, gzip;q=0.5": "gzip", "gzip;q=0": None, "identity": None}.items():
        headers = site.get(f"{ASSETS.prefix}/icon.svg", headers={"Accept-Encoding": offer}).headers
        assert (headers.get("content-encoding"), headers["vary"]) == (expected, "Accept-Encoding")


def test_an_old_hash_and_a_path_out_of_the_folder_find_nothing(site):
    for path in ["/static/0123456789ab/icon.svg", f"{ASSETS.prefix}/..%2Fpyproject.toml"]:
        answer = site.get(path)
        assert (answer.status_code, answer.headers["cache-control"]) == (404, "no-store")


def test_the_hash_follows_content_and_names(tmp_path):
    file = tmp_path / "a.js"
    file.write_text("1")
    first = Assets(tmp_path).version
    file.write_text("2")
    edited = Assets(tmp_path).version
    file.write_text("1")
    assert Assets(tmp_path).version == first
    file.rename(tmp_path / "b.js")
    assert len({first, edited, Assets(tmp_path).version}) == 3
