// The page's HTML holds the board. Until the modules arrive, this sizes it and shows the taps made on it,
// each with its time in `data-tapped`. play/early-taps.js then makes them moves.
{
  const frame = /** @type {HTMLElement} */ (document.querySelector(".viewport .board"));
  const grid = /** @type {HTMLElement} */ (frame.children[0]);
  const stage = /** @type {HTMLElement} */ (frame.closest(".stage"));
  // As view/viewport.js will have it, so that nothing moves.
  const fitting = Math.min(
    (stage.clientWidth - 8) / grid.children[0].children.length,
    (stage.clientHeight - 8) / grid.children.length,
  );
  frame.style.setProperty("--cell", `${Math.floor(Math.max(32, Math.min(fitting, 112)))}px`);

  /** @param {string} name */
  const stored = (name) => {
    try {
      return JSON.parse(localStorage.getItem(`atlas:${name}`) ?? "{}");
    } catch {
      return {};
    }
  };
  // The picture has none of the player's marks, so it must not pass for their board.
  const { key } = JSON.parse(document.querySelector("main")?.dataset.chart ?? "");
  if (stored(`v2:chart:${key}`).journal) frame.dataset.early = "marked";
  if (stored(`v2:attempt:${key}`).phase === "paused") frame.dataset.early = "paused";
  // The clock counts from this frame, even if the modules come only on a later visit.
  requestAnimationFrame(() => {
    const name = `atlas:shown:${key}`;
    try {
      if (!frame.dataset.joined && !Number(sessionStorage.getItem(name)))
        sessionStorage.setItem(name, `${Date.now()}`);
    } catch {}
  });
  /** @type {Record<string, string>} */
  const afterTap = stored("settings:").cycle
    ? { unknown: "filled", filled: "blank", blank: "unknown" }
    : { unknown: "filled", filled: "unknown", blank: "filled" };

  /** @type {{cell: HTMLElement, before: string, down: PointerEvent, hold: number} | null} */
  let press = null;

  /** @param {HTMLElement} cell @param {string} mark */
  const show = (cell, mark) => Object.assign(cell.dataset, { mark, tapped: Date.now() });

  const lift = () => {
    clearTimeout(press?.hold);
    press = null;
    delete grid.dataset.pressed;
  };

  /** A pan or a pinch is no tap. */
  const takeBack = () => {
    if (press) show(press.cell, press.before);
    lift();
  };

  addEventListener("pointerdown", (down) => {
    const cell = /** @type {Element} */ (down.target).closest(".cell:not([data-given])");
    if (!down.isPrimary) return takeBack();
    if (!(cell instanceof HTMLElement) || !grid.contains(cell) || down.button === 1) return;
    const before = cell.dataset.mark ?? "";
    const cross = () => show(cell, before === "blank" ? "unknown" : "blank");
    press = { cell, before, down, hold: down.pointerType === "mouse" ? 0 : setTimeout(cross, 350) };
    grid.dataset.pressed = "";
    if (down.button === 2 || down.ctrlKey) cross();
    else show(cell, afterTap[before]);
  });
  grid.addEventListener("pointermove", ({ x, y }) => {
    if (press && Math.hypot(x - press.down.x, y - press.down.y) > 8) takeBack();
  });
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", takeBack);
  // A finger that lifts after the modules have come would otherwise click on their board as well.
  for (const type of ["touchstart", "contextmenu"])
    grid.addEventListener(type, (event) => event.preventDefault());
}
