// The page's HTML holds the board. Until the modules arrive, this sizes it and shows the taps made on it,
// each with its time in `data-tapped`. play/early-taps.js then makes them moves.
{
  const frame = /** @type {HTMLElement} */ (document.querySelector(".viewport .board"));
  const grid = frame.children[0];
  const stage = /** @type {HTMLElement} */ (frame.closest(".stage"));
  // As view/viewport.js will have it, so that nothing moves.
  const fitting = Math.min(
    (stage.clientWidth - 8) / grid.children[0].children.length,
    (stage.clientHeight - 8) / grid.children.length,
  );
  frame.style.setProperty("--cell", `${Math.floor(Math.max(32, Math.min(fitting, 112)))}px`);

  /** @type {{cell: HTMLElement, before: string, down: PointerEvent} | null} */
  let press = null;

  /** @param {HTMLElement} cell @param {string} mark */
  const show = (cell, mark) => Object.assign(cell.dataset, { mark, tapped: Date.now() });

  /** A pan or a pinch is no tap. */
  const takeBack = () => {
    if (press) show(press.cell, press.before);
    press = null;
  };

  addEventListener("pointerdown", (down) => {
    const cell = /** @type {Element} */ (down.target).closest(".cell:not([data-given])");
    if (!down.isPrimary) return takeBack();
    if (!(cell instanceof HTMLElement) || !grid.contains(cell) || down.button === 1) return;
    press = { cell, before: cell.dataset.mark ?? "", down };
    const mark = down.button === 2 || down.ctrlKey ? "blank" : "filled";
    show(cell, mark === press.before ? "unknown" : mark);
  });
  grid.addEventListener("pointermove", (event) => {
    const { x, y } = /** @type {PointerEvent} */ (event);
    if (press && Math.hypot(x - press.down.x, y - press.down.y) > 8) takeBack();
  });
  addEventListener("pointerup", ({ pointerType, timeStamp }) => {
    if (press && pointerType !== "mouse" && timeStamp - press.down.timeStamp > 350) show(press.cell, "blank");
    press = null;
  });
  // A finger that lifts after the modules have come would otherwise click on their board as well.
  for (const type of ["touchstart", "contextmenu"])
    grid.addEventListener(type, (event) => event.preventDefault());
}
