"""Fit, reach, stillness, weight and accessibility."""

from base64 import b64encode
from itertools import combinations

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from app.catalog import load_catalog
from app.languages import CODES
from app.puzzles.games import GAMES
from tests.browser.conftest import PLAIN_HOST
from tests.browser.player import free_cells, open_water

# A phone with the browser's bars showing, the narrowest, one on its side, a tall one, and a desktop.
SIZES = [(375, 553), (320, 568), (667, 331), (390, 844), (1366, 768)]
PAGES = ["/", "/play", "/nowhere", "/docs", "/nanro/print/1", "/nanro/days", "/nanro/new"]
PAGES += ["/sync", "/sets", "/join", "/nanro/course", "/nuribou/learn/what-if"]
PAGES += [
    f"/{game}{page}" for game in GAMES for page in ("", "/1", "/help", "/techniques", "/editor", "/learn")
]
# Every page has the same Settings and keypad, so one of each game's will do.
WITH_DIALOGS = ["/nanro/1", "/nuribou/1", "/nanro", "/nanro/editor", "/nanro/new"]

SMALL_CONTROLS = """controls => controls.flatMap((control) => {
  const { width, height } = control.getBoundingClientRect();
  return width && Math.min(width, height) < 43.9 ? control.outerHTML : [];
})"""
CUT_OFF = """parts => parts.flatMap((part) => {
  const { left, right, width } = part.getBoundingClientRect();
  const edge = Math.min(innerWidth, part.parentElement.getBoundingClientRect().right + 1);
  const isCut = left < 0 || right > edge || part.scrollWidth > part.clientWidth + 1;
  return width && isCut ? part.outerHTML : [];
})"""
OVERFLOW = """({
  x: document.documentElement.scrollWidth > visualViewport.width + 1,
  y: document.documentElement.scrollHeight > innerHeight,
})"""
VIOLATIONS = """async (part) => (await axe.run(part, { resultTypes: ["violations"] })).violations
  .flatMap(({ id, nodes }) => nodes.map(({ html }) => [id, html]))"""


def problems(player, part="html"):
    if player.page.evaluate("!window.axe"):
        player.page.evaluate(AXE_SCRIPT)
    small = player.page.locator("a, button, input, select, textarea").evaluate_all(SMALL_CONTROLS)
    return player.page.evaluate(VIOLATIONS, part) + small


@pytest.mark.parametrize(
    ("size", "theme", "pages"),
    [
        ((360, 640), "light", PAGES),
        ((1366, 768), "dark", ["/", "/sets", "/nanro", "/nanro/editor", "/nuribou/1"]),
    ],
)
def test_every_page_and_dialog_passes_axe_and_has_controls_for_thumbs(new_player, size, theme, pages):
    player = new_player(size, color_scheme=theme)
    for path in pages:
        assert problems(player.visit(path)) == [], path
        for dialog in player.page.locator("dialog").all() if path in WITH_DIALOGS else []:
            dialog.evaluate("dialog => dialog.showModal()")
            assert problems(player, "dialog[open]") == [], (path, dialog.get_attribute("id"))
            dialog.evaluate("dialog => dialog.close()")


@pytest.mark.parametrize(("chart", "theme"), [("nanro-030", "light"), ("nuribou-030", "dark")])
def test_a_board_in_play_passes_axe(new_player, chart, theme):
    player = new_player((390, 844), color_scheme=theme, reduced_motion="reduce").open(chart).solve()
    assert problems(player) == []
    player.settle().click(*free_cells(chart, ".")[:1])
    player.press("t")
    player.click(*free_cells(chart, ".")[1:])
    player.button("Hint").click()
    player.button("Show").click()
    assert problems(player) == []
    assert problems(player.visit(f"/{chart.split('-')[0]}")) == []


@pytest.mark.parametrize("size", SIZES)
def test_each_size_of_atlas_chart_shows_whole_with_its_controls(new_player, size):
    player = new_player(size)
    for game in GAMES:
        for shelf in load_catalog().shelves(game):
            player.open(shelf.charts[-1].id)
            assert player.page.evaluate(OVERFLOW) == {"x": False, "y": False}
            assert player.cells.first.bounding_box()["width"] >= 32
            for part in (player.grid, *map(player.button, ("Undo", "Redo", "Hint", "Try", "Menu"))):
                expect(part).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("size", SIZES)
def test_nothing_moves_from_loading_through_a_warning_a_try_and_the_finish(new_player, size):
    player = new_player(size)
    player.page.add_init_script("""window.shifts = [];
      new PerformanceObserver((list) => shifts.push(...list.getEntries().flatMap(({ sources }) => sources)
        .map(({ node }) => node?.id || node?.className || node?.nodeName)))
        .observe({ type: "layout-shift", buffered: true })""")
    player.open("nuribou-030")

    def places():
        return [part.bounding_box() for part in (player.grid, *player.page.locator(".tools > *").all())]

    before = places()
    player.button("Try").click()
    player.button("Fill the rest White").click()
    expect(player.message).not_to_be_empty()
    assert places() == before
    player.press("z")
    player.solve()
    expect(player.offer).to_be_visible()
    assert places() == before
    assert player.page.evaluate("shifts") == []


@pytest.mark.parametrize(("size", "text"), [((320, 568), "100%"), ((667, 331), "100%"), ((320, 568), "150%")])
def test_the_offer_the_editors_keys_and_a_dailys_finish_cut_nothing_off(new_player, size, text):
    player = new_player(size)

    def cut_off(parts):
        player.page.evaluate("text => document.documentElement.style.fontSize = text", text)
        expect(player.page.locator(parts).first).to_be_visible()
        return player.page.locator(parts).evaluate_all(CUT_OFF)

    player.visit("/nanro/1")
    assert cut_off("#offer :is(a, button)") == []
    player.visit("/nanro/editor")
    assert cut_off(".console button:visible") == []
    player.chart_id = "nuribou-2026-12-01"
    player.visit("/nuribou/daily?date=2026-12-01").ready().solve()
    assert cut_off("#finish :is(a, button, .week > *)") == []


def test_text_at_twice_the_size_needs_no_sideways_scrolling(new_player):
    player = new_player((360, 640))
    for path in PAGES:
        player.visit(path).page.evaluate("document.documentElement.style.fontSize = '200%'")
        assert not player.page.evaluate(OVERFLOW)["x"], path


GREYS = """async ([png, points]) => {
  const bytes = Uint8Array.from(atob(png), (byte) => byte.charCodeAt());
  const picture = await createImageBitmap(new Blob([bytes]));
  const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  canvas.filter = "grayscale(1)";
  canvas.drawImage(picture, 0, 0);
  return points.map(([x, y]) => canvas.getImageData(x, y, 1, 1).data[0]);
}"""


@pytest.mark.parametrize("forced", ["none", "active"])
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_dark_unknown_and_white_differ_plainly_in_greyscale(new_player, theme, forced):
    player = new_player(color_scheme=theme, forced_colors=forced, reduced_motion="reduce")
    player.open_link(open_water(4, 2)).click(0)
    player.click(2, button="right")
    player.click(7)
    picture = b64encode(player.page.screenshot()).decode()
    width, cuts = player.cells.first.bounding_box()["width"], []
    for x, y in map(player.centre, range(3)):
        across = [(x + width * step / 100, y) for step in range(-45, 1)]
        cuts.append(player.page.evaluate(GREYS, [picture, across]))
    for one, other in combinations(cuts, 2):
        assert max(abs(a - b) for a, b in zip(one, other, strict=True)) >= 90


def test_the_smallest_screen_does_not_scroll_and_a_desktop_shows_every_prompt(new_player):
    assert new_player((360, 520)).open("nanro-096").page.evaluate(OVERFLOW) == {"x": False, "y": False}
    desktop = new_player().open("nanro-096")
    desktop.press("ArrowRight")
    expect(desktop.page.locator(".prompts span:visible").last).to_be_in_viewport(ratio=1)


def test_the_menu_is_short(phone):
    phone.open("nuribou-030").button("Menu").tap()
    assert phone.dialog.locator(".menu > :visible").count() == 10


def test_the_theme_can_override_the_system(new_player):
    player = new_player(color_scheme="dark").visit("/")
    player.choose("Settings")
    player.dialog.get_by_label("Light").check()
    expect(player.visit("/nanro").page.locator("body")).to_have_css("background-color", "rgb(245, 240, 228)")


# Plain HTTP gets gzip, and the rest Brotli.
@pytest.mark.parametrize(("host", "most"), [("127.0.0.1", 57_000), (PLAIN_HOST, 60_000)])
@pytest.mark.parametrize("language", CODES)
def test_the_first_chart_page_is_light_and_a_repeat_visit_fetches_no_file(
    new_player, server, host, most, language
):
    player = new_player(url=f"http://{host}:{server.port}", locale=language)

    def fetched():
        player.open("nanro-096").page.wait_for_load_state("networkidle")
        return player.page.evaluate(
            "performance.getEntries().filter((entry) => entry.transferSize).map((entry) => entry.toJSON())"
        )

    first = fetched()
    assert sum(entry["encodedBodySize"] for entry in first) <= most
    assert all(entry["name"].startswith(player.url) for entry in first)
    player.page.goto("about:blank")
    assert [entry["name"] for entry in fetched() if "/static/" in entry["name"]] == []
