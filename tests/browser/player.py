"""A person at a page, who uses only what the page shows."""

import re
from urllib.parse import quote

from playwright.sync_api import expect

from app.catalog import load_catalog
from app.pictures.figures import read_figure
from app.puzzles.formats.layout import Layout, layout_of, puzzle_from
from app.puzzles.formats.links import write_link
from app.resources import STATIC

SIGNS = {"filled": "#", "blank": ".", "unknown": "?"}
ECHO_MS = int(re.search(r"ECHO_MS = (\d+)", (STATIC / "input/double-tap.js").read_text("utf-8"))[1])
GUARDS_ARE_DOWN = """echoMs => {
  const tappedAt = JSON.parse(sessionStorage.getItem("atlas:tap"))?.at ?? 0;
  const arriving = document.getAnimations().some(({ animationName }) => animationName === "arriving");
  return Math.abs(Date.now() - tappedAt) > echoMs && !arriving && !document.querySelector(".shield");
}"""


def link_to(game, picture, regions=None):
    return write_link(read_figure(game, picture, regions).puzzle)


def open_water(width, height):
    """A Nuribou board with room to draw on: its one given is in the last cell."""
    return write_link(
        puzzle_from(Layout("nuribou", width, height, [None] * (width * height - 1) + ["?"], None))
    )


def free_cells(chart_id, mark):
    """The cells without a given that have this mark in the solution."""
    chart = load_catalog().chart(chart_id)
    cells = zip("".join(chart.solution), layout_of(chart.puzzle).givens, strict=True)
    return [index for index, (solved, given) in enumerate(cells) if solved == mark and given is None]


class Player:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.grid = page.locator("[role=grid]")
        self.cells = page.locator("[role=gridcell]")
        self.dialog = page.locator("dialog[open]").last
        self.message = page.locator("#message-text")
        self.offer = page.get_by_role("button", name="Put this time on the records")
        self.chart_id = None
        self.time_stands_still = False

    def visit(self, path):
        self.page.goto(self.url + path)
        return self

    def open(self, chart_id):
        """Opens an atlas chart, and waits until the server has checked it and any ticket is in."""
        game, number = chart_id.split("-")
        self.chart_id = chart_id
        self.visit(f"/{game}/{int(number)}")
        return self.ready()

    def open_link(self, link):
        return self.visit(f"/play?link={quote(link)}").ready()

    def ready(self):
        """Waits for the board, and skips the lesson that a newcomer is offered."""
        expect(self.grid).to_have_attribute("data-state", re.compile("."))
        self.page.evaluate("document.querySelector('#offer:not([hidden]) button')?.click()")
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def another_tab(self):
        return Player(self.page.context.new_page(), self.url)

    def button(self, name):
        scope = self.dialog if self.dialog.count() else self.page
        return scope.get_by_role("button", name=name, exact=True)

    def choose(self, name):
        """Presses a button, which is in the menu if it is not on the screen."""
        if not self.button(name).count():
            self.button("Menu").click()
        self.button(name).click()

    def double_tap(self, control):
        box = control.bounding_box()
        for _ in range(2):
            self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            self.page.wait_for_timeout(60)

    def settle(self):
        """Waits until the page would take the next input for no part of a double tap."""
        self.page.wait_for_function(GUARDS_ARE_DOWN, arg=ECHO_MS)
        return self

    def await_clock(self, seconds):
        self.page.wait_for_function(
            "time => document.querySelector('#time').textContent >= time", arg=f"0:{seconds:02}"
        )
        return self

    def claim(self, name):
        if not self.dialog.count():
            self.offer.click()
        self.page.get_by_label("Your name").fill(name)
        self.button("Add to records").click()

    def set(self, setting, on):
        self.choose("Settings")
        self.dialog.get_by_label(setting).set_checked(on)
        self.page.keyboard.press("Escape")
        expect(self.dialog).to_have_count(0)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def click(self, *cells, button="left"):
        expect(self.page.locator(".shield")).to_have_count(0)
        for cell in cells:
            self.page.mouse.click(*self.centre(cell), button=button)
        self.await_frame()

    def tap(self, *cells):
        expect(self.page.locator(".shield")).to_have_count(0)
        for cell in cells:
            self.page.touchscreen.tap(*self.centre(cell))
        self.await_frame()

    def drag(self, *points):
        self.page.mouse.move(*points[0])
        self.page.mouse.down()
        for point in points[1:]:
            self.page.mouse.move(*point)
        self.page.mouse.up()
        self.await_frame()

    def await_frame(self):
        """A stroke is painted first, and saved and worded just after."""
        if self.time_stands_still:
            self.page.clock.run_for(17)
        else:
            self.page.wait_for_function(
                "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 0, true)))"
            )

    def stop_time(self):
        """Needs the page's clock to have been installed."""
        self.page.clock.pause_at(self.page.evaluate("Date.now() / 1000") + 2)
        self.time_stands_still = True

    def resume_time(self):
        self.page.clock.resume()
        self.time_stands_still = False

    def centre(self, cell, dx=0.0, dy=0.0):
        """A cell's centre on the screen, offset by fractions of a cell."""
        box = self.cells.nth(cell).bounding_box()
        return box["x"] + box["width"] * (0.5 + dx), box["y"] + box["height"] * (0.5 + dy)

    def marks(self):
        return "".join(SIGNS[mark] for mark in self.cells.evaluate_all("all => all.map(c => c.dataset.mark)"))

    def having(self, attribute):
        script = "(all, name) => all.flatMap((cell, index) => cell.hasAttribute(name) ? index : [])"
        return self.cells.evaluate_all(script, attribute)

    def cursor(self):
        return self.cells.evaluate_all("all => all.indexOf(document.activeElement)")

    def seconds(self):
        minutes, seconds = self.page.locator("#time").inner_text().split(":")
        return int(minutes) * 60 + int(seconds)

    def storage(self):
        return self.page.evaluate("({...localStorage})")

    def solve(self):
        """Finishes the open atlas chart by mouse, from any correct marks."""
        marks = self.marks()
        self.click(*(cell for cell in free_cells(self.chart_id, "#") if marks[cell] != "#"))
        if self.chart_id.startswith("nuribou") and "?" in self.marks():
            self.button("Fill the rest White").click()
        return self.expect_state("complete")

    def expect_state(self, state):
        expect(self.grid).to_have_attribute("data-state", state)
        return self

    def expect_attempt(self, attempt, because=None):
        expect(self.grid).to_have_attribute("data-attempt", attempt)
        if because:
            self.page.locator("#clock").click()
            expect(self.dialog).to_contain_text(because)
            self.press("Escape")
        return self

    def await_ticket(self):
        self.page.wait_for_function('() => Object.values(localStorage).some(v => /"ticket":"[^"]/.test(v))')
        return self

    def lose_server(self):
        self.page.context.route("**/api/**", lambda route: route.abort())

    def stall_server(self, routes="**/api/**"):
        """Requests go out and nothing comes back, as in a tunnel."""
        self.page.context.route(routes, lambda route: None)

    def regain_server(self):
        self.page.context.unroute("**/api/**")
