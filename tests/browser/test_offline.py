"""The installed site with its server really stopped, and across an upgrade."""

import datetime
import shutil
import socket

from playwright.sync_api import expect

from app.catalog import load_catalog
from app.catalog.weeks import week_of
from app.puzzles.games import GAMES
from app.resources import STATIC
from tests.browser.conftest import PLAIN_HOST
from tests.browser.player import free_cells
from tests.server import running_server

CHANGED_STATIC = """
import app.resources, pathlib
app.resources.STATIC = pathlib.Path({!r})
"""


def install(new_player, server, **options):
    player = new_player(url=server.url, service_workers="allow", **options).visit("/")
    player.page.wait_for_function("() => navigator.serviceWorker.controller")
    return player


def prefixes_loaded(player):
    script = (
        "performance.getEntriesByType('resource').flatMap(({ name }) => /static\\/\\w+/.exec(name) ?? [])"
    )
    return set(player.page.evaluate(script))


def test_after_one_visit_both_atlases_their_charts_and_help_work_without_the_server(new_player, tmp_path):
    args = "--root-path", "/games/atlas"
    with running_server(tmp_path, args=args) as server:
        player = install(new_player, server)
    for game in ("nanro", "nuribou"):
        player.visit(f"/{game}").page.get_by_role("button", name="Watch how to play").first.click()
        expect(player.dialog).to_contain_text("1 of")
        expect(player.visit(f"/{game}/techniques").page.get_by_role("heading", name="Expert")).to_be_visible()
        player.open(f"{game}-096").solve().expect_attempt("local")
        expect(player.page.get_by_role("heading", level=1)).to_have_text(f"{game.title()} 96")
    for path in ("/nanro/new", "/nanro/daily?date=2040-01-01", "/nanro/editor", "/play?link=nanro/1/1/1"):
        expect(player.visit(path).page.get_by_role("heading", level=1)).to_have_text("This needs the server")

    kept = player.page.evaluate("""async () => {
      const cache = await caches.open((await caches.keys())[0]);
      return (await cache.keys()).map(({ url }) => url);
    }""")
    assert len([url for url in kept if "/static/" not in url]) == 2 + 9 * len(GAMES)
    player.page.goto("about:blank")  # That page would reload itself in the middle of the next visit.
    with running_server(tmp_path, port=server.port, args=args):
        player.open("nanro-096")
        expect(player.page.locator("#finish")).not_to_contain_text("confirmed later")


MONDAY = datetime.date.today() + datetime.timedelta(days=7 - datetime.date.today().weekday())
STOCKED = """async () => {
  const name = (await caches.keys()).find((name) => name.endsWith("ahead"));
  const kept = name ? await (await caches.open(name)).keys() : [];
  return kept.filter(({ url }) => url.includes("internal/weeklies/")).length;
}"""


def stock(player):
    while player.page.evaluate(STOCKED) < 8 * len(GAMES):
        player.page.wait_for_timeout(100)
    player.page.wait_for_load_state("networkidle")
    return player


def follow_a_hint(player):
    player.settle().press("h")
    expect(player.page.locator("#hint")).to_be_visible()
    while player.page.locator("#hint").is_visible():
        player.press("h")


def test_a_week_of_dailies_is_played_hinted_and_reviewed_without_the_server(new_player, tmp_path):
    today = datetime.date.today()
    with running_server(tmp_path) as server:
        player = stock(install(new_player, server))
        assert [name for name in player.storage() if ":chart:" in name or ":attempt:" in name] == []
    expect(player.visit("/").page.locator("#away")).to_have_text("Offline", use_inner_text=True)
    expect(player.page.locator("main a[href$=learn]:visible, main a[href$=sets]:visible")).to_have_count(0)

    player.page.get_by_role("link", name="Play today’s").last.click()
    player.chart_id = f"nuribou-{today}"
    player.ready().click(wrong := free_cells(player.chart_id, ".")[0])
    player.button("Hint").click()
    player.settle().button("Take a hint").click()
    player.settle().button("Show").click()
    assert player.having("data-warned") == [wrong]
    player.button("Rewind").click()
    expect(player.message).to_contain_text("Rewound 1 step")
    while "?" in player.marks():
        follow_a_hint(player)
    player.expect_state("complete").settle().page.get_by_role("link", name="Review").click()
    player.page.get_by_role("button", name="Mistake at").click()
    player.button("Why").click()
    expect(player.page.locator("[data-outline]").first).to_be_visible()

    for days in (-7, -1, 1, 7):
        date = today + datetime.timedelta(days=days)
        player.visit(f"/nanro/daily?date={date}").ready().chart_id = f"nanro-{date}"
        player.solve().settle().page.get_by_role("link", name="Past days").last.click()
        expect(player.page.locator("#calendar")).to_be_visible()
    for path in ("/nanro/weekly", f"/nuribou/weekly?week={week_of(MONDAY)}", "/nanro/96"):
        player.visit(path).ready().press("h")
        player.settle().button("Take a hint").click()
        expect(player.page.locator("#hint")).to_contain_text("outlined")


def test_with_save_data_nothing_is_fetched_ahead(new_player, server):
    player = new_player(service_workers="allow")
    player.page.add_init_script("Object.defineProperty(navigator.connection, 'saveData', { value: true })")
    player.page.clock.install()
    asked = []
    player.page.context.on("request", lambda request: asked.append(request.url))
    player.visit("/nanro/daily").ready().page.clock.run_for(5000)
    player.visit("/nanro")
    assert [url for url in asked if "sw.js" in url or "internal/path" in url] == []


def test_the_site_can_be_installed(whole_browser, new_player, server):
    player = install(new_player, server, browser=whole_browser).visit("/")
    devtools = player.page.context.new_cdp_session(player.page)
    problems = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}
    assert devtools.send("Page.getAppManifest")["manifest"]["startUrl"] == f"{server.url}/"


def upgrade_in(tmp_path):
    """Returns the PYTHONPATH of another release."""
    upgraded = shutil.copytree(STATIC, tmp_path / "static")
    (upgraded / "added.txt").write_text("This changes the content hash.")
    (tmp_path / "sitecustomize.py").write_text(CHANGED_STATIC.format(str(upgraded)))
    return tmp_path


def test_an_upgrade_interrupts_nothing_mixes_nothing_and_loses_nothing(new_player, tmp_path):
    labels = free_cells("nanro-030", "#")

    with running_server(tmp_path) as server:
        player = install(new_player, server).open("nanro-030")
        player.click(labels[0])
        old = prefixes_loaded(player)
    with running_server(tmp_path, port=server.port, PYTHONPATH=upgrade_in(tmp_path)):
        player.page.evaluate(
            "async () => { window.worker = await navigator.serviceWorker.ready; await worker.update(); }"
        )
        player.page.wait_for_function("() => worker.waiting")
        player.button("Hint").click()  # Its code loads now, from a release that the server no longer has.
        player.button("Take a hint").click()
        expect(player.page.locator("#hint")).to_be_visible()
        player.click(labels[1])
        marks = player.marks()
        assert prefixes_loaded(player) == old
        assert player.reload().marks() == marks
        new = prefixes_loaded(player)
        assert len(new) == len(old) == 1
        assert new != old
    assert player.reload().marks() == marks
    assert len(prefixes_loaded(player)) == 1


def test_a_daily_or_link_that_was_opened_opens_again_without_the_server(new_player, tmp_path):
    paths = ["/nuribou/daily?date=2026-12-01", "/play?link=nuribou/3/1/2h&title=Tide"]
    with running_server(tmp_path) as server:
        player = install(new_player, server)
        marks = []
        for path in paths:
            player.visit(path).ready().button("Fill the rest White").click()
            marks.append(player.marks())
    assert [player.visit(path).ready().marks() for path in paths] == marks


def test_a_chart_opened_on_the_very_first_visit_is_kept_under_every_address(new_player, tmp_path):
    with running_server(tmp_path) as server:
        player = new_player(url=server.url, service_workers="allow").visit("/nuribou/daily").ready()
        player.button("Fill the rest White").click()
        marks, pinned = player.marks(), player.page.url
        player.page.wait_for_function("() => navigator.serviceWorker.controller")
    player.visit("/nuribou").page.get_by_role("link", name="Continue").click()
    assert (player.ready().marks(), player.page.url) == (marks, pinned)
    link = load_catalog().chart(f"nuribou-{pinned[-10:]}").link
    assert player.visit("/nuribou/daily").ready().marks() == player.open_link(link).marks() == marks
    # A server that takes connections and never answers.
    with socket.create_server(("127.0.0.1", server.port)):
        assert player.visit("/nuribou/daily").ready().marks() == marks


def test_on_plain_http_an_upgrade_under_an_open_page_costs_nothing(new_player, tmp_path):
    with running_server(tmp_path) as server:
        player = new_player(url=f"http://{PLAIN_HOST}:{server.port}").open("nanro-030").await_ticket()
        atlas = player.another_tab().visit("/nanro")
    with running_server(tmp_path, port=server.port, PYTHONPATH=upgrade_in(tmp_path)):
        player.choose("Share")
        expect(player.page.locator("#notice")).to_contain_text("has been updated")
        player.ready().settle().choose("Share")
        expect(player.dialog).to_contain_text("At puzz.link")
        player.expect_attempt("first")
        atlas.choose("Settings")
        atlas.button("Export").click()
        expect(atlas.page.locator("#notice")).to_contain_text("has been updated")
        atlas.settle().choose("Settings")
        with atlas.page.expect_download():
            atlas.button("Export").click()
