import gzip
import re
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor

from app.resources import STATIC
from app.web import assets
from app.web.assets import Assets

ASSETS = Assets(STATIC)


def test_every_file_is_served_for_good_and_by_its_type(site):
    assert "icon.svg" in ASSETS.names
    for name in ASSETS.names:
        answer = site.get(f"{ASSETS.prefix}/{name}")
        assert "immutable" in answer.headers["cache-control"]
        assert answer.headers["content-type"] != "application/octet-stream"
        if not name.endswith((".js", ".css", "manifest.json")):
            assert answer.content == (STATIC / name).read_bytes()


def test_a_sheet_holds_those_that_it_imports_at_any_depth(site):
    sheet, inner = (site.get(f"{ASSETS.prefix}/{name}.css").text for name in ("play/play", "view/board"))
    assert inner in sheet
    assert "@import" not in sheet
    assert "/*" not in sheet


def test_only_a_file_that_can_be_a_document_carries_the_policy(site):
    for name, expected in {"play/play.css": False, "start/chart.js": False, "icon.svg": True}.items():
        headers = site.get(f"{ASSETS.prefix}/{name}").headers
        assert ("content-security-policy" in headers) == expected
        assert headers["x-content-type-options"] == "nosniff"


def test_files_are_compressed_for_those_who_accept_it(site):
    for offer, expected in {"gzip, br": "br", "br;q=0, gzip;q=0.5": "gzip", "gzip;q=0": None}.items():
        headers = site.get(f"{ASSETS.prefix}/icon.svg", headers={"Accept-Encoding": offer}).headers
        assert (headers.get("content-encoding"), headers["vary"]) == (expected, "Accept-Encoding")


def test_a_file_is_compressed_once_while_the_site_goes_on(open_site, monkeypatch):
    begun, others_served, tries = threading.Event(), threading.Event(), []

    def compress(content):
        begun.set()
        tries.append(others_served.wait(20))
        return gzip.compress(content)

    monkeypatch.setitem(assets._COMPRESSORS, "gzip", compress)
    site = open_site(site_name="Never opened before")
    path = re.search(r'/static/[^"]+\.css', site.get("/").text)[0]
    with ThreadPoolExecutor() as askers:
        answers = [askers.submit(site.get, path, headers={"Accept-Encoding": "gzip"}) for _ in range(3)]
        assert begun.wait(20)
        site.get("/healthz").raise_for_status()
        others_served.set()
    assert {answer.result().headers["content-encoding"] for answer in answers} == {"gzip"}
    assert tries == [True]


def test_an_old_hash_and_a_path_out_of_the_folder_find_nothing(site):
    for path in ["/static/0123456789ab/icon.svg", f"{ASSETS.prefix}/..%2Fpyproject.toml"]:
        answer = site.get(path)
        assert (answer.status_code, answer.headers["cache-control"]) == (404, "no-store")


def test_the_hash_follows_content_and_names(tmp_path):
    shutil.copytree(STATIC, tmp_path, dirs_exist_ok=True)
    file = tmp_path / "a.js"
    file.write_text("1")
    first = Assets(tmp_path).version
    file.write_text("2")
    edited = Assets(tmp_path).version
    file.write_text("1")
    assert Assets(tmp_path).version == first
    file.rename(tmp_path / "b.js")
    assert len({first, edited, Assets(tmp_path).version}) == 3
