"""Fingers, through Chromium's own touch pipeline, and a scripted controller."""

from playwright.sync_api import expect

_NO_TIMER_FROM_THE_NEXT_PRESS = """() => {
  const real = setTimeout;
  addEventListener("pointerdown", () => { window.setTimeout = () => 0; }, { capture: true, once: true });
  addEventListener("pointerdown", () => { window.setTimeout = real; }, { once: true });
}"""


class Fingers:
    def __init__(self, player):
        self._player = player
        self._devtools = player.page.context.new_cdp_session(player.page)

    def _send(self, kind, points):
        touches = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        self._player.await_frame()

    def down(self, *points):
        self._send("touchStart", points)

    def move(self, *points):
        self._send("touchMove", points)

    def up(self):
        self._send("touchEnd", [])

    def cancel(self):
        self._send("touchCancel", [])

    def hold(self, cell):
        self.down(self._player.centre(cell))
        expect(self._player.cells.nth(cell)).to_have_attribute("data-outline", "target")

    def swipe(self, start, end):
        """The press starts no timer, so that a slow machine cannot make it a hold."""
        self._player.page.evaluate(_NO_TIMER_FROM_THE_NEXT_PRESS)
        self.down(start)
        self.move(end)


BUTTONS = [
    "A",
    "B",
    "X",
    "Y",
    "LB",
    "RB",
    "LT",
    "RT",
    "Select",
    "Start",
    "L3",
    "R3",
    "up",
    "down",
    "left",
    "right",
]

# Like a real pad, it is still held after the page changes, and each page lists it only once it is in use.
_PAD = """
const held = () => JSON.parse(sessionStorage.pad ?? '{"buttons": [], "axes": [0, 0, 0, 0]}');
window.polls = 0;
navigator.getGamepads = () => {
  window.polls++;
  const { buttons, axes, unplugged } = held();
  const states = Array.from({ length: 17 }, (_, index) => ({ pressed: buttons.includes(index) }));
  const pad = { index: 1, mapping: window.padMapping ?? "standard", axes, buttons: states };
  window.listed ||= buttons.length > 0 || axes.some((axis) => Math.abs(axis) > 0.5);
  return [null, unplugged || !listed ? null : pad];
};
// Each state lasts exactly one poll, so that a slow machine cannot make a press repeat.
window.padScript = async (states) => {
  for (const state of states) {
    sessionStorage.pad = JSON.stringify({ buttons: [], axes: [0, 0, 0, 0], ...state });
    for (const before = polls; polls === before; ) await new Promise(requestAnimationFrame);
  }
};
"""


class Pad:
    def __init__(self, player):
        self._player = player
        player.page.context.add_init_script(_PAD)

    def script(self, *states):
        self._player.page.evaluate("states => padScript(states)", list(states))

    def holding(self, *names):
        return {"buttons": [BUTTONS.index(name) for name in names]}

    def press(self, *names):
        self.script({}, *(state for name in names for state in (self.holding(name), {})))

    def leave_by(self, name):
        """Presses a button that leads to another page, and keeps it held there."""
        page = self._player.page
        self.script({})
        with page.expect_navigation():
            page.evaluate("state => { padScript([state]); }", self.holding(name))
        page.wait_for_function("() => polls > 2")

    def walk_to(self, cell, width):
        (row, column), (to_row, to_column) = divmod(self._player.cursor(), width), divmod(cell, width)
        down, right = to_row - row, to_column - column
        self.press(
            *["down" if down > 0 else "up"] * abs(down), *["right" if right > 0 else "left"] * abs(right)
        )

    def steer_to(self, control):
        """Reaches a control as a person would: by pressing towards it."""
        towards = """target => {
          if (document.activeElement === target) return null;
          const [to, from] = [target, document.activeElement].map((e) => e.getBoundingClientRect());
          if (document.activeElement === document.body || to.top >= from.bottom - 4) return "down";
          return to.bottom <= from.top + 4 ? "up" : to.left > from.left ? "right" : "left";
        }"""
        for _ in range(60):
            if not (direction := control.evaluate(towards)):
                return
            self.press(direction)
        raise AssertionError(f"The controller cannot reach {control}")

    def choose(self, name):
        self.steer_to(self._player.button(name))
        self.press("A")
